# The built-in hex tile, with other faces: the beach, and on the back the sea that floods it.
extends: hex-tile
boxes:
  front:
    stack:
      - {image: "art/tile-{{ id }}.svg", fit: stretch}
      - {icon: "{{ id }}", anchor: top, offset: [0, 3.2mm], size: 10.5mm}
      - {shape: "M21 0 L42 12.1 V36.4 L21 48.5 L0 36.4 V12.1 Z", view: [42, 48.5], stroke: panel, stroke_width: 2.4}
back:
  essential: true  # play needs the sea, so --sides fronts prints it as further tiles
  background: sea
  stack:
    - {image: art/tile-sea.svg, fit: stretch}
