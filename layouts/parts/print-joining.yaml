# The steps of joining tiles, for the cutting guide and the reprint slip.
box:
  gap: 2mm
  column:
    - each: [trim, lay, match]
      gap: 2mm
      align: center
      row:
        - {use: disc, with: {label: "{{ loop.index }}", color: milestone, across: 5.6}}
        - {text: "{{ kit.words.printing.guide[item] }}", grow: 1, font_size: 9.5pt}
