# The built-in round token, with other faces. All the backs are alike, so that a shell is a surprise.
extends: round-token
boxes:
  front:
    background: panel
    stack:
      - {image: "art/{{ id }}.svg", anchor: center, offset: [-1.2mm, -1.4mm], size: 14.5mm}
      - {use: disc, with: {label: "{{ value }}", color: ink, across: 7.4}, anchor: center, offset: [3.9mm, 4mm]}
  back:
    background: coral
    stack:
      - {shape: circle, anchor: center, size: 17.5mm, stroke: panel, stroke_width: 0.5mm, dash: 0.01 1.5, cap: round}
      - {icon: shell, anchor: center, size: 11mm, color: panel}
