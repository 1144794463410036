# The head of one side of a test sheet: which side it is, and an arrow to its top edge.
params: {title: "", subtitle: "", color: ink}
box:
  gap: 3mm
  column:
    - use: page-header
      with: {label: "{{ kit.words.printing.calibration.tab }}", icon: printer, title: "{{ title }}", subtitle: "{{ subtitle }}"}
    - gap: 8mm
      align: center
      justify: center
      color: "{{ color }}"
      row:
        - align: center
          column:
            - {icon: arrow-big-up, size: 42mm, stroke_width: 1.2}
            - {text: "{{ kit.words.printing.calibration.stack.top }}", style: subhead, font_size: 16pt, color: "{{ color }}"}
        - {text: "{{ title }}", font: display, bold: true, font_size: 72pt, min_font_size: 24pt, max_lines: 1}
