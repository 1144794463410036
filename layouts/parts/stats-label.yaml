# A short label in a narrow place: on one line, or else as a range on two, or else cut short.
params: {label: ""}
box:
  font: display
  text_align: center
  line_height: 1.05
  first_fit:
    - {text: "{{ label }}", font_size: 8pt, min_font_size: 6pt, max_lines: 1}
    - {text: "{{ label | replace('–', '–<br>') }}", font_size: 6pt, max_lines: 3, overflow: ellipsis}
