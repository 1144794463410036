# A few low buildings, for where the whole skyline would be too small to read.
box:
  width: 21.4mm
  height: 8mm
  stack:
    - fill: ink
      shape: >-
        M0 8v-4.6h4.2v4.6Z M4.7 8v-6.6h3.2v6.6Z M8.4 8v-4.2h4.4v4.2Z M13.3 8v-5.8h3.2v5.8Z M17 8v-7.2h4.4v7.2Z M6.15
        1.4V.2h.3v1.2Z
    - fill: accent
      shape: >-
        M0.55 4.2h.7v.8h-.7Z M1.75 4.2h.7v.8h-.7Z M2.95 4.2h.7v.8h-.7Z M5.35 2.2h.7v.8h-.7Z M6.55 2.2h.7v.8h-.7Z M6.55
        3.6h.7v.8h-.7Z M5.35 5h.7v.8h-.7Z M6.55 5h.7v.8h-.7Z M9.05 4.6h.7v.8h-.7Z M11.45 4.6h.7v.8h-.7Z M15.15
        3h.7v.8h-.7Z M13.95 4.4h.7v.8h-.7Z M15.15 4.4h.7v.8h-.7Z M17.65 1.6h.7v.8h-.7Z M18.85 1.6h.7v.8h-.7Z M20.05
        1.6h.7v.8h-.7Z M17.65 3h.7v.8h-.7Z M20.05 3h.7v.8h-.7Z M17.65 4.4h.7v.8h-.7Z M18.85 4.4h.7v.8h-.7Z M20.05
        4.4h.7v.8h-.7Z
