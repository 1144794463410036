size: 30x30mm
safe: 2mm
front:
  view: [20, 20]
  stack:
    - {shape: "{{ form }}", sides: 6, inner: 0.75, size: 18, anchor: center, fill: sand, stroke: rust, stroke_width: 0.4}
    - {shape: M2 8Q6 11 10 8, view: [12, 12], size: 12, anchor: center, fill: none, stroke: ink, dash: [0.6, 0.8], cap: round, stroke_width: 0.3}
    - {text: "{{ value }}", anchor: center, offset: [0, -1], font: display, bold: true, font_size: "{{ 14 if value < 10 else 11 }}"}
back:
  background: sea
  stack:
    - {icon: coin, anchor: center, width: "{{ kit.piece.width / 2 }}", height: 50%, color: white}
    - {shape: polygon, points: [[0, 3], [2, 0], [4, 3]], view: [4, 3], width: 4mm, height: 3mm, anchor: top, offset: [0, 3], fill: sand}
