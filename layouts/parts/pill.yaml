# A word or two on a rounded ground, as wide as it needs.
params: {label: "", icon: "", color: ink, tall: 4.8}
box:
  height: "{{ tall }}"
  radius: 100
  background: "{{ color }}"
  color: "{{ color | legible('ink') }}"
  padding: [0, "{{ tall * 0.42 }}"]
  gap: "{{ tall * 0.16 }}"
  align: center
  justify: center
  row:
    - {when: "{{ icon }}", icon: "{{ icon }}", size: "{{ tall * 0.55 }}", stroke_width: 2.8}
    - {text: "{{ label }}", style: label, bold: true, max_lines: 1, font_size: "{{ tall * 1.7 }}", min_font_size: 6pt}
