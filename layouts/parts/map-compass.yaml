box:
  anchor: bottom-left
  size: 28
  font: display
  bold: true
  font_size: 8pt
  stack:
    - {shape: circle, fill: white, stroke: rule, stroke_width: 0.35}
    - {shape: circle, size: 16, anchor: center, stroke: rule, stroke_width: 0.35}
    - {shape: star, sides: 4, inner: 0.3, size: 12, anchor: center, rotate: 45, fill: rule}
    - {shape: M14 5.2L15.8 12.2L22.8 14L15.8 15.8L14 22.8L12.2 15.8L5.2 14L12.2 12.2Z, fill: slate 55%}
    - {shape: M14 14H22.8L15.8 15.8ZM14 14V22.8L12.2 15.8ZM14 14H5.2L12.2 12.2Z, fill: ink}
    - {shape: M14 14V5.2L12.2 12.2Z, fill: crisis 55%}
    - {shape: M14 14V5.2L15.8 12.2Z, fill: crisis}
    - {text: "{{ kit.words.map.compass.north }}", anchor: top, offset: [0, 1.2], color: crisis}
    - {text: "{{ kit.words.map.compass.east }}", anchor: right, offset: [-2, 0]}
    - {text: "{{ kit.words.map.compass.south }}", anchor: bottom, offset: [0, -1.2]}
    - {text: "{{ kit.words.map.compass.west }}", anchor: left, offset: [1.6, 0]}
