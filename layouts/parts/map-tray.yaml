# Hangs under a slot, for the resources that are Staged on its card.
box:
  stack:
    - {margin: -0.6, radius: 2.8, background: white}
    - {use: map-staged, radius: 2.2, border: 0.45 ink}
