# How to make a box, for the cutting guide and the reprint slip.
box:
  let: {steps: "{{ kit.words.printing.guide }}"}
  keep: together
  gap: 2mm
  column:
    - use: heading
      margin: [2.5mm, 0, 0]
      with: {label: "{{ steps.box }}", icon: package-open, note: "{{ steps.box_note }}"}
    - gap: 2mm
      row:
        - each: [box_walls, box_bottom, box_lid]
          use: print-tip
          with: {words: "{{ steps[item] }}", number: "{{ loop.index }}", color: milestone}
