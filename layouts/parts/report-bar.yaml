# One line of a bar chart: a label, a bar for a share from 0 to 1, and its figure.
params: {label: "", share: 0, color: role}
box:
  gap: 2mm
  align: center
  keep: together
  row:
    - {text: "{{ label }}", width: 41mm, font_size: 8.5pt, line_height: 1.05, max_lines: 2, overflow: ellipsis}
    - grow: 1
      height: 3.2mm
      background: panel
      row:
        - {when: "{{ share > 0 }}", width: "{{ (share * 100) | round(2) }}%", background: "{{ color }}"}
    - {text: "{{ share | percent }}", width: 9mm, font: display, font_size: 8.5pt, text_align: right}
