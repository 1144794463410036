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
      - {icon: shell, anchor: center, size: 12mm, color: panel}
