# The top of a reference card. `story` gives it the story game's tab.
params: {title: "", story: false}
box:
  height: 17.6mm
  stack:
    - {use: scenery, with: {scene: reference, color: role}}
    - {use: ground, height: 2.6mm}
    - padding: [3.2mm, 0, 0]
      gap: 1.1mm
      column:
        - when: "{{ not story }}"
          use: tab
          with: {label: "{{ kit.words.reference.crisis.label }}", icon: book-open}
        - when: "{{ story }}"
          let:
            roll: "{{ kit.rules.story.dice }}"
            dice: "{{ kit.words.reference.dice | fill(count=roll.count, sides=roll.sides) }}"
          use: tab
          with: {label: "{{ kit.words.reference.story.label | fill(dice=dice) }}", icon: dices, color: accent}
        - {text: "{{ title }}", style: title, font_size: 15pt, min_font_size: 9pt, max_lines: 1, margin: [0, 10mm, 0, 4mm]}
    - when: "{{ kit.piece.leaves > 1 }}"
      use: pill
      anchor: top-right
      offset: [-3.6, 3.6]
      with: {label: "{{ kit.piece.leaf }}/{{ kit.piece.leaves }}", color: white, tall: 4.2}
