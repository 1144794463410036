# The chance of each target number on each number of dice.
box:
  style: section
  keep: together
  column:
    - {use: heading, with: {label: "{{ words.odds.heading }}", icon: percent, note: "{{ words.odds.note }}"}}
    - gap: 0.5mm
      text_align: center
      column:
        - gap: 0.5mm
          row:
            - {text: "{{ words.odds.dice }}", style: label, color: slate, width: 16mm, justify: center}
            - {each: "{{ odds.dice }}", text: "{{ item }}", style: number, grow: 1}
        - each: "{{ odds.rows }}"
          as: line
          gap: 0.5mm
          row:
            - {text: "{{ words.tn | fill(tn=line.tn) }}", style: number, font_size: 9.5pt, width: 16mm, justify: center}
            - each: "{{ line.chances }}"
              text: "{{ item.text }}"
              grow: 1
              padding: 0.8mm 0
              radius: 0.8mm
              font_size: 9pt
              bold: "{{ item.value >= 0.75 }}"
              background: "{{ 'milestone 24%' if item.value >= 0.75 else 'milestone 10%' if item.value >= 0.5 else 'accent 16%' if item.value >= 0.25 else 'crisis 11%' }}"
