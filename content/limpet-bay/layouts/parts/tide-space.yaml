# A space of the tide's track.
params: {label: "", icon: "", color: wave}
box:
  size: 18mm
  radius: 9mm
  background: "{{ color }}"
  color: "{{ color | legible('ink') }}"
  justify: center
  align: center
  column:
    - {icon: "{{ icon }}", size: 6.5mm, stroke_width: 2.4}
    - {text: "{{ label }}", style: label, bold: true, font_size: 8pt, min_font_size: 6pt, letter_spacing: 0.02em,
       text_align: center, width: 14mm}
