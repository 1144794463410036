# A passage to read aloud.
params: {text: "", color: event}
box: {text: "{{ text }}", font_size: 11.5pt, line_height: 1.25, padding: 2.4mm 4mm, background: "{{ color }} 8%",
      border_left: "1mm {{ color }}"}
