# The Front Range, rising to the right. Give it a width.
params: {color: role, strength: 1}
box:
  view: [64, 20]
  fit: stretch
  stack:
    - fill: "{{ color | tint(32 * strength) }}"
      shape: >-
        M0 20L9 10.5L18 20Z M21.75 20L33 11L44.25 20Z M35.62 20L60 0.5L84.38 20Z
    - fill: "{{ color | tint(44 * strength) }}"
      shape: >-
        M9 10.5L18 20L10.8 20L8.64 16.39L9.9 14.3Z M33 11L44.25 20L35.25 20L32.55 16.58L34.12 14.6Z M60 0.5L84.38
        20L64.88 20L59.02 12.59L62.44 8.3Z
    - fill: white
      shape: >-
        M9 10.5L12.24 13.92L10.53 13.25L9.63 14.59L8.28 13.16L7.02 14.3L6.12 13.54Z M33 11L37.05 14.24L34.91
        13.61L33.79 14.87L32.1 13.52L30.52 14.6L29.4 13.88Z M60 0.5L68.78 7.52L64.14 6.15L61.71 8.88L58.05 5.96L54.64
        8.3L52.2 6.74Z
    - fill: "{{ color | tint(32 * strength) }}"
      shape: >-
        M6 20L21 8L36 20Z M27.5 20L45 6L62.5 20Z
    - fill: "{{ color | tint(44 * strength) }}"
      shape: >-
        M21 8L36 20L24 20L20.4 15.44L22.5 12.8Z M45 6L62.5 20L48.5 20L44.3 14.68L46.75 11.6Z
    - fill: white
      shape: >-
        M21 8L26.4 12.32L23.55 11.48L22.05 13.16L19.8 11.36L17.7 12.8L16.2 11.84Z M45 6L51.3 11.04L47.98 10.06L46.23
        12.02L43.6 9.92L41.15 11.6L39.4 10.48Z
