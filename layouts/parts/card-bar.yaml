# The rounded bar at the foot of a game card, which says where or when it comes into play.
params: {icon: "", number: "", color: ink, label: "", words: "", after: ""}
box:
  background: panel
  radius: 3.1mm
  padding: [0, 2.4mm, 0, 0]
  gap: 1.5mm
  align: center
  row:
    - {use: disc, with: {icon: "{{ icon }}", label: "{{ number }}", color: "{{ color }}"}}
    - {when: "{{ label }}", text: "{{ label }}", style: label, font_size: 7.5pt, color: slate, max_lines: 1}
    - {text: "{{ words }}", style: name, font_size: 9.5pt, grow: 1, padding: 0.8mm 0}
    - {when: "{{ after }}", text: "{{ after }}", style: label, font_size: 7.5pt, color: slate, max_lines: 1}
