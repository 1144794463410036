# The picture on the backs of the cards and the front of the box. It is drawn for 64 x 90 mm, and scaled to its box.
box:
  view: [64, 90]
  fit: cover
  clip: true
  color: coral
  stack:
    - {background: "sea 28%"}
    - {shape: circle, anchor: top, offset: [0, 33], size: 46, fill: accent}
    - {anchor: bottom, width: 100%, height: 28, background: sea}
    - {use: surf, with: {color: sea, crests: 5}, anchor: bottom, width: 100%, height: 9, offset: [0, -26]}
    - {use: surf, with: {color: wave, crests: 4}, anchor: bottom, width: 100%, height: 10, offset: [0, -17]}
    - {anchor: bottom, width: 100%, height: 19, background: wave}
    - {shape: "M0 75 Q16 68 32 70 T64 74 V90 H0 Z", fill: white}
    - {shape: "M0 77 Q16 70 32 72 T64 76 V90 H0 Z", fill: beach}
    - {shape: "M14 79 a18 2.6 0 0 0 36 0 a18 2.6 0 0 0 -36 0", fill: dune}
    - {icon: crab, anchor: top, offset: [0, 41], size: 42}
    - {image: art/cockle.svg, anchor: bottom-left, offset: [4, -4], size: 9, rotate: -15}
    - {image: art/whelk.svg, anchor: bottom-right, offset: [-4, -4], size: 9}
    - {use: logo, with: {points: 36}, anchor: top, offset: [0, 11], width: 46, height: 27, justify: center}
