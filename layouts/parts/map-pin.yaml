# Marks a `location` on a map.
box:
  size: 14
  stack:
    - {shape: circle, fill: ink, stroke: white, stroke_width: 0.6, size: 12.6, anchor: center}
    - {icon: "{{ location.icon or 'map-pin' }}", color: white, size: 6.6, anchor: center}
    - anchor: top-right
      offset: [0.9, -0.9]
      size: 6.4
      stack:
        - {shape: circle, fill: accent, stroke: white, stroke_width: 0.5}
        - {text: "{{ location.number }}", font: display, bold: true, font_size: 10pt, anchor: center,
           color: "{{ 'accent' | legible('ink') }}"}
