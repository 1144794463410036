# Where the levels go by total: the chance of each, for each bonus.
box:
  let: {levels: "{{ kit.rules.story.levels }}"}
  text_align: center
  column:
    - keep: with-next
      per_row: "{{ levels | length + 1 }}"
      gap: 0.6mm
      align: end
      padding: [1mm, 0]
      font: display
      bold: true
      font_size: 9pt
      min_font_size: 6pt
      line_height: 1
      row:
        - {text: "{{ kit.words.reference.story.levels.bonus }}", color: slate}
        - {each: "{{ levels }}", text: "{{ item.name }}", color: "{{ 'role' if item.works else 'crisis' }}", max_lines: 3,
           overflow: ellipsis}
    - each: "{{ kit.rules.story.odds }}"
      as: odds
      grow: 1
      keep: together
      per_row: "{{ levels | length + 1 }}"
      gap: 0.6mm
      align: center
      radius: 1.1mm
      background: "{{ 'panel' if loop.index is odd else '' }}"
      font_size: 10.5pt
      min_font_size: 8pt
      row:
        - {text: "{{ odds.bonus | signed }}", font: display, bold: true}
        - {each: "{{ odds.chances }}", text: "{{ item }}"}
