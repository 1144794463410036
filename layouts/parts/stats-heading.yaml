# The heading of a chart. Its label holds a designer's own header, which is cut short if need be.
params: {label: "", icon: ""}
box:
  keep: with-next
  border_bottom: 0.4mm ink
  margin: [0, 0, 0.8mm]
  column:
    - {use: tab, margin: [0, 0, -0.1mm], with: {label: "{{ label }}", icon: "{{ icon }}", tall: 5.4, indent: 2.2, shorten: true}}
