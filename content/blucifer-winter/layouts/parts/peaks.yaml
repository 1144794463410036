# The two highest peaks of the ridge, for a small corner. Give it a width.
params: {color: role, strength: 1}
box:
  view: [24, 13]
  stack:
    - {shape: M6 13L24 .3V13Z, fill: "{{ color | tint(32 * strength) }}"}
    - {shape: M24 .3L17.4 4.95L18.8 6L20.9 4.4L22.9 6.3L24 5.3Z, fill: white}
    - {shape: M0 13L12.5 3.6L25 13Z, fill: "{{ color | tint(36 * strength) }}"}
    - {shape: M12.5 3.6L25 13H15L12 9.6L13.8 7.4Z, fill: "{{ color | tint(50 * strength) }}"}
    - {shape: M12.5 3.6L17 7L14.6 6.3L13.4 7.7L11.5 6.2L9.8 7.4L8.5 6.6Z, fill: white}
