# A `feature`'s route number.
box:
  min_width: 8.6
  height: 9.4
  stack:
    - shape: M.4 1.2Q2.4 1.6 4.3 .4Q6.2 1.6 8.2 1.2C8.8 5.4 7.2 7.8 4.3 9C1.4 7.8 -.2 5.4 .4 1.2Z
      view: [8.6, 9.4]
      fit: stretch
      fill: ink
      stroke: white
      stroke_width: 0.5
      cap: round
    - {text: "{{ feature.shield }}", font: display, bold: true, font_size: 9pt, color: white, anchor: center,
       offset: [0, -0.2], padding: [0, 2.4], max_lines: 1}
