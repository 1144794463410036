params: {label: "", color: ink, round: 1.5}
box:
  text: "{{ label }}"
  background: "{{ color }}"
  color: "{{ color | legible('ink') }}"
  radius: "{{ round }}"
  padding: 0.6mm 2mm
  font_size: 7pt
  bold: true
