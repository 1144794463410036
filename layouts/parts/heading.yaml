# A section's heading on a page: a tab, a rule and an aside.
params: {label: "", icon: "", note: "", color: ink}
box:
  keep: with-next
  border_bottom: "0.4mm {{ color }}"
  gap: 2mm
  align: center
  row:
    - {use: tab, margin: [0, 0, -0.1mm], with: {label: "{{ label }}", icon: "{{ icon }}", color: "{{ color }}", tall: 6, indent: 2.2}}
    - {text: "{{ note }}", style: aside, grow: 1, text_align: right}
