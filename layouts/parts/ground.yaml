# The white edge at the foot of a scene, drawn over it. It overhangs, so that no hairline of the scene shows around it.
box: {shape: M-.15 2.4C16 0 29 4 44.5 2.4S58 1 63.65 1.6V4.3H-.15Z, view: [63.5, 4], fit: stretch, width: 100%, height: 4mm,
      anchor: bottom, fill: white}
