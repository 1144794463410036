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
    - grow: 1
      wrap: true
      gap: 1.4mm
      row_gap: 0.2mm
      align: baseline
      padding: 1mm 0
      row:
        - {when: "{{ label }}", text: "{{ label }}", style: label, font_size: 7.5pt, color: slate, max_lines: 1}
        - {text: "{{ words }}", style: name, font_size: 9.5pt}
    - {when: "{{ after }}", text: "{{ after }}", style: label, font_size: 7.5pt, color: slate, max_lines: 1}
