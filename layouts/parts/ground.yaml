# The white edge at the foot of a scene, drawn over it.
box: {shape: M0 2.4C16 0 29 4 44.5 2.4S58 1 63.5 1.6V4.2H0Z, view: [63.5, 4], fit: stretch, width: 100%, height: 4mm,
      anchor: bottom, fill: white}
