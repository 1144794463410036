# A card's back: its image from edge to edge, or its text in a frame of its color.
params: {text: "", image: "", color: accent}
box:
  style: base
  font_size: 18pt
  background: "{{ color }} 14%"
  stack:
    - {when: "{{ image != '' }}", image: "{{ image }}", fit: cover, focus: top, anchor: center, width: 100%,
       height: 100%}
    - when: "{{ image == '' }}"
      margin: 3.4mm
      border: 0.6mm {{ color }}
      radius: 2.4mm
      background: white
      padding: 2mm
      column:
        - {text: "{{ text }}", overflow: continue, grow: 1, font: display, min_font_size: 7pt, text_align: center,
           justify: center}
