# The bar that names a `location` on its slot.
box:
  height: 8.2
  background: ink
  radius: 2.2 2.2 0 0
  padding: 0 2.6 0 2
  gap: 2
  align: center
  row:
    - size: 6
      stack:
        - {shape: circle, fill: accent}
        - {text: "{{ location.number }}", font: display, bold: true, font_size: 11pt, anchor: center,
           color: "{{ 'accent' | legible('ink') }}"}
    - {text: "{{ location.name }}", grow: 1, font: display, bold: true, color: white, font_size: 13pt,
       min_font_size: 7pt, line_height: 1}
    - {icon: "{{ location.icon }}", when: "{{ location.icon }}", color: white, size: 4.8}
