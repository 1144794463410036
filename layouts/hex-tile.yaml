# A tile that stands on a point, 40 mm from side to side. It reads name, and any of color, image, icon and value.
size: 40x46.19mm
cut: hexagon
safe: 2mm
front: {id: front, use: piece-face, with: {shape: hexagon}}
back:
  id: back
  background: ink
  stack:
    - {icon: "{{ kit.theme.icon }}", anchor: center, size: "{{ kit.piece.width * 0.4 }}", color: "{{ 'ink' | legible }}"}
