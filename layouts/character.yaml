# A character sheet, with the rules on its back. Every name, figure, note and circle is a form field.
size: page
drawn_for: 198x267mm
styles:
  sheet-page: {padding: [1mm, 4mm, 0], gap: 1mm}
  sheet-label: {font: display, font_size: 8.5pt, min_font_size: 7pt, uppercase: true, letter_spacing: 0.06em, color: slate}
  sheet-pair: {per_row: "{{ 1 if kit.piece.width < 180 else 2 }}", gap: 7mm, row_gap: 3.6mm}
front:
  style: [base, sheet-page]
  let:
    words: "{{ kit.words.sheet }}"
    dice: "{{ kit.words.reference.dice | fill(count=kit.rules.story.dice.count, sides=kit.rules.story.dice.sides) }}"
    game: "{{ kit.words.reference.story.label | fill(dice=dice) }}"
    longest: "{{ [traits | length, stuff | length] | max }}"
    # The first page holds seven traits at most. The rest follow on further pages.
    lines: "{{ 6 if longest <= 6 else 7 }}"
    lists:
      - {key: trait, entries: "{{ traits }}", words: "{{ words.traits }}", icon: fingerprint-pattern}
      - {key: stuff, entries: "{{ stuff }}", words: "{{ words.stuff }}", icon: backpack}
  column:
    - {when: "{{ kit.piece.leaf > 1 }}", text: "{{ name }}", style: title, padding: [0, 0, 2mm]}
    - grow: 1
      overflow: continue
      gap: "{{ 4.4 if lines == 6 and kit.piece.height > 260 else 2.6 }}"
      column:
        - {use: sheet-header, with: {label: "{{ words.label | fill(game=game) }}"}}
        - style: sheet-pair
          row:
            - gap: 1.2mm
              column:
                - {use: heading, margin: [0, 0, 1mm],
                   with: {label: "{{ words.attributes.label }}", icon: user-round, note: "{{ words.attributes.note }}"}}
                - {each: "{{ attributes }}", use: sheet-score, with: {score: "{{ item }}", circles: "{{ kit.rules.story.circles }}"}}
            - when: "{{ skills }}"
              gap: 2.2mm
              column:
                - {use: heading, with: {label: "{{ words.skills.label }}", icon: graduation-cap, note: "{{ words.skills.note }}"}}
                - per_row: 2
                  gap: 2mm
                  row:
                    - each: "{{ skills | batch((skills | length + 1) // 2) | list }}"
                      as: half
                      gap: 1.2mm
                      column:
                        - {each: "{{ half }}", use: sheet-score, with: {score: "{{ item }}"}}
        - style: sheet-pair
          grow: 1
          row:
            - each: "{{ lists }}"
              as: list
              column:
                - {use: heading, with: {label: "{{ list.words.label }}", icon: "{{ list.icon }}", note: "{{ list.words.note }}"}}
                - each: "{{ lines }}"
                  use: sheet-line
                  grow: 1
                  min_height: 9.2mm
                  with: {key: "{{ list.key }}", number: "{{ item }}",
                         entry: "{{ list.entries[item - 1] if item <= list.entries | length else '' }}"}
        - style: sheet-pair
          row:
            - column:
                - {use: heading, with: {label: "{{ words.biodata.label }}", icon: id-card}}
                - {use: sheet-biodata, grow: 1}
            - gap: 2.2mm
              column:
                - {use: heading, with: {label: "{{ words.story_points.label }}", icon: star, note: "{{ words.story_points.note }}"}}
                - {use: sheet-story-points, grow: 1}
        - style: panel
          keep: together
          padding: [1.4mm, 4mm]
          gap: 4mm
          align: center
          row:
            - {text: "{{ words.roll.label }}", style: label, bold: true, font_size: 10.5pt}
            - {use: story-roll, with: {zoom: 1.15}}
            - {text: "{{ words.roll.note }}", grow: 1, text_align: right, font_size: 9.5pt, min_font_size: 8.5pt}
        - each: "{{ lists }}"
          as: list
          when: "{{ list.entries | length > lines }}"
          column:
            - {use: heading, with: {label: "{{ list.words.label }}", icon: "{{ list.icon }}", note: "{{ words.continued }}"}}
            - style: sheet-pair
              row_gap: 0
              row:
                - each: "{{ list.entries[lines:] }}"
                  use: sheet-line
                  min_height: 11.6mm
                  with: {key: "{{ list.key }}", number: "{{ lines + loop.index }}", entry: "{{ item }}"}
    - {use: page-footer}
back:
  essential: true
  style: [base, sheet-page]
  let:
    words: "{{ kit.words.sheet }}"
    dice: "{{ kit.words.reference.dice | fill(count=kit.rules.story.dice.count, sides=kit.rules.story.dice.sides) }}"
    game: "{{ kit.words.reference.story.label | fill(dice=dice) }}"
  column:
    - when: "{{ kit.piece.leaf == 1 }}"
      margin: [0, 0, 3mm]
      stack:
        - radius: [3mm, 3mm, 0, 0]
          clip: true
          stack: [{use: scenery, margin: [0, "{{ -50 if kit.piece.width < 180 else 0 }}", 0, 0], with: {scene: page, color: role}}]
        - {use: ground}
        - padding: [4mm, 0, 5.5mm]
          gap: 2mm
          align: start
          column:
            - {use: tab, with: {label: "{{ words.rules.label | fill(game=game) }}", icon: dices, color: accent, tall: 6.4, indent: 5}}
            - {text: "{{ words.rules.title }}", style: page-title, max_lines: 1, margin: [0.5mm, 0, 0, 5mm]}
            - {use: story-roll, margin: [0, 0, 0, 5mm], with: {zoom: 1.3}}
            - {text: "{{ words.rules.roll | fill(dice=dice) }}", font_size: 10.5pt, margin: [0, 5mm]}
    - {use: sheet-rules, grow: 1, overflow: continue}
    - {use: page-footer}
