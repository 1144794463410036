# A spruce. Give it a height.
params: {color: ink}
box:
  view: [6.6, 11]
  fill: "{{ color }}"
  shape: M3.3 0L5.2 4.2L1.4 4.2Z M3.3 2.2L5.85 6.6L0.75 6.6Z M3.3 4.4L6.5 9L0.1 9Z M2.9 8.8h0.8v2.2h-0.8Z
