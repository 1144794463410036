# One thing to gather, with a box to tick.
params: {count: 1, label: ""}
box:
  style: panel
  padding: [0.9mm, 2mm]
  gap: 1.8mm
  align: center
  row:
    - {size: 3.6mm, radius: 0.7mm, border: 0.3mm ink, background: white}
    - {text: "{{ kit.words.printing.plan.times | fill(n=count) }}", style: subhead, color: role, text_align: right,
       min_width: 8mm, max_lines: 1}
    - {text: "{{ label }}", grow: 1, style: body, font_size: 8.5pt}
