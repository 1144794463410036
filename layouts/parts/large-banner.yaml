# The top of a large-print sheet: a band that says whose or what it is.
params: {label: "", icon: "", color: ink}
box:
  keep: with-next
  background: "{{ color }}"
  color: "{{ color | legible('ink') }}"
  radius: 2.5mm
  padding: 2.5mm 4mm
  gap: 3mm
  align: center
  row:
    - {icon: "{{ icon }}", size: 10mm}
    - {text: "{{ label }}", style: large-heading, grow: 1}
