# The scale of difficulties, as a strip. With `chances`, each row gives them for one bonus.
params: {chances: []}
box:
  let: {steps: "{{ kit.rules.story.difficulties }}", words: "{{ kit.words.scene }}"}
  gap: 0.8mm
  column:
    - each: "{{ range(0, steps | length, 6) | list }}"
      as: first
      keep: together
      gap: 0.6mm
      text_align: center
      column:
        - gap: 1mm
          row:
            - {text: "{{ words.difficulty }}", style: label, bold: true, width: 14%, justify: center, text_align: left}
            - each: "{{ steps[first:first + 6] }}"
              text: "{{ item.name }} **{{ item.value }}**"
              grow: 1
              font: display
              font_size: 10.5pt
              min_font_size: 7pt
              justify: center
              padding: 1mm 0.5mm
              radius: 1.2mm
              background: "{{ 'accent' | tint(15 + 60 * (first + loop.index) / (steps | length)) }}"
        - each: "{{ chances }}"
          as: line
          gap: 1mm
          font_size: 9pt
          row:
            - {text: "{{ words.adding | fill(bonus=line.bonus) }}", width: 14%, text_align: left, color: slate}
            - {each: "{{ line.chances[first:first + 6] }}", text: "{{ item }}", grow: 1}
