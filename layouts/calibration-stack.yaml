# One of the two sheets that show how a stack goes back into a printer that does one side at a time.
# The front's steps lie where the back is bare whichever way up it comes, so that they survive being printed over.
size: page
front:
  style: base
  padding: 1mm 3mm 0
  let: {words: "{{ kit.words.printing.calibration }}", stack: "{{ kit.words.printing.calibration.stack }}"}
  stack:
    - use: calibration-side
      with: {title: "{{ stack.front | fill(n=sheet) }}", subtitle: "{{ stack.front_summary }}", color: role}
    - anchor: center
      width: 100%
      gap: 2mm
      row:
        - {use: print-tip, with: {words: "{{ stack.put_back }}", number: 1, color: role}}
        - {use: print-tip, with: {words: "{{ stack.print_backs }}", number: 2, color: role}}
        - {use: print-tip, with: {words: "{{ stack.same_side }}", icon: triangle-alert, color: crisis}}
back:
  style: base
  padding: 1mm 3mm 0
  let: {words: "{{ kit.words.printing.calibration }}", stack: "{{ kit.words.printing.calibration.stack }}"}
  stack:
    - use: calibration-side
      with: {title: "{{ stack.back | fill(n=sheet) }}", subtitle: "{{ stack.back_summary | fill(n=sheet) }}", color: milestone}
    - anchor: bottom
      width: 100%
      gap: 2mm
      column:
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ stack.arrows }}", number: 3, color: milestone}}
            - use: print-tip
              with:
                words: "{{ stack.numbers }}"
                number: 4
                color: milestone
                text: "{{ (stack.reversed if reversed else stack.numbers.text) | fill(n=sheet) }}"
            - {use: print-tip, with: {words: "{{ stack.line_up }}", number: 5, color: milestone}}
        - {use: heading, margin: [2.5mm, 0, 0], with: {label: "{{ stack.answers }}", icon: check}}
        - each: [side, edge, order]
          padding: 3mm
          radius: 1.6mm
          background: accent 20%
          gap: 2.5mm
          align: center
          font_size: 12pt
          row:
            - {text: "{{ stack[item].name }}", style: subhead, font_size: 13pt, width: 24%}
            - {size: 5mm, radius: 0.9mm, border: 0.3mm ink, background: white}
            - {text: "{{ stack[item].usual }}", width: 22%}
            - {size: 5mm, radius: 0.9mm, border: 0.3mm ink, background: white}
            - {text: "{{ stack[item]['else'] }}", grow: 1}
