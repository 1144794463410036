# One line of a bar chart: a label, a bar for a share from 0 to 1, its figure, and perhaps a second in gray.
params: {label: "", share: 0, figure: "", aside: "", color: role, label_width: 32%}
box:
  gap: 1.2mm
  align: center
  font_size: 8.5pt
  row:
    - {text: "{{ label }}", width: "{{ label_width }}", font_size: 8.5pt, min_font_size: 7pt, max_lines: 1, overflow: ellipsis}
    - grow: 1
      height: 3.2mm
      background: panel
      row:
        - {when: "{{ share > 0 }}", width: "{{ (share * 100) | round(2) }}%", background: "{{ color }}"}
    - {text: "{{ figure }}", min_width: "{{ 5 if aside else 7.5 }}", font: display, text_align: right, max_lines: 1}
    - {when: "{{ aside }}", text: "{{ aside }}", width: 7.5mm, font: display, color: slate, text_align: right, max_lines: 1}
