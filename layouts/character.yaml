# A character sheet, with the rules on its back unless the front holds them all.
# Every name, figure, note and circle is a form field.
size: page
drawn_for: 198x267mm
styles:
  sheet-page: {padding: "{{ '3mm 4mm 2.5mm' if kit.deck.size not in ('', 'page') else '1mm 4mm 0' }}", gap: 1mm}
  sheet-label: {font: display, font_size: 8.5pt, min_font_size: 7pt, uppercase: true, letter_spacing: 0.06em, color: slate}
  # Sections side by side, each with grow; one that is left alone takes the whole width.
  sheet-pair: {per_row: "{{ 1 if kit.piece.width < 180 else '' }}", gap: 7mm, row_gap: 3.6mm}
front:
  style: [base, sheet-page]
  let:
    words: "{{ kit.words.sheet }}"
    dice: "{{ kit.words.reference.dice | fill(count=kit.rules.story.dice.count, sides=kit.rules.story.dice.sides) }}"
    game: "{{ kit.words.reference.story.label | fill(dice=dice) }}"
    longest: "{{ [traits | length, stuff | length] | max }}"
    # The first page holds seven traits at most. The rest follow on further pages.
    lines: "{{ 6 if longest <= 6 else 7 }}"
    rules: "{{ kit.rules.story }}"
    has_back: "{{ rules.skills or rules.uses or rules.order }}"
  column:
    - {when: "{{ kit.piece.leaf > 1 }}", text: "{{ name }}", style: title, padding: [0, 0, 2mm]}
    - grow: 1
      overflow: continue
      gap: "{{ 4.4 if lines == 6 and kit.piece.height > 260 else 2.6 }}"
      column:
        - {id: header, use: sheet-header, with: {label: "{{ words.label | fill(game=game) }}"}}
        - style: sheet-pair
          row:
            - id: attributes
              when: "{{ attributes }}"
              grow: 1
              gap: 1.2mm
              column:
                - use: heading
                  margin: [0, 0, 1mm]
                  with:
                    label: "{{ words.attributes.label }}"
                    icon: user-round
                    note: >-
                      {{ words.attributes.note if rules.circles else words.rules.range | fill(
                         min=rules.attribute_range.min | signed if rules.attribute_range.min < 0 else rules.attribute_range.min,
                         max=rules.attribute_range.max | signed if rules.attribute_range.min < 0 else rules.attribute_range.max) }}
                - each: "{{ attributes }}"
                  use: sheet-score
                  grow: "{{ 0 if skills else 1 }}"
                  with: {score: "{{ item }}", circles: "{{ rules.circles }}", range: "{{ rules.attribute_range }}",
                         explained: "{{ not has_back }}"}
                - {when: "{{ not has_back }}", use: sheet-budget, font_size: 9pt}
            - id: levels
              when: "{{ not skills }}"
              grow: 1
              gap: 2mm
              font_size: 10pt
              min_font_size: 8.5pt
              line_height: 1.15
              column:
                - use: heading
                  with: {label: "{{ kit.words.reference.story.levels.title }}", icon: gauge,
                         note: "{{ words.rules.levels_total if rules.levels_by == 'total' else words.rules.levels }}"}
                - {use: story-levels, grow: 1, with: {zoom: 1.2}}
            - id: skills
              when: "{{ skills }}"
              grow: 1
              gap: 2.2mm
              column:
                - {use: heading, with: {label: "{{ words.skills.label }}", icon: graduation-cap,
                                        note: "{{ words.skills.note if attributes }}"}}
                - per_row: 2
                  gap: 2mm
                  row:
                    - each: "{{ skills | batch((skills | length + 1) // 2) | list }}"
                      as: half
                      gap: 1.2mm
                      column:
                        - {each: "{{ half }}", use: sheet-score, with: {score: "{{ item }}", range: "{{ rules.skill_range }}"}}
        - style: sheet-pair
          grow: 1
          row:
            - id: traits
              use: sheet-list
              with: &traits {key: trait, entries: "{{ traits }}", words: "{{ words.traits }}", icon: fingerprint-pattern,
                             lines: "{{ lines }}"}
            - id: stuff
              use: sheet-list
              with: &stuff {key: stuff, entries: "{{ stuff }}", words: "{{ words.stuff }}", icon: backpack, lines: "{{ lines }}"}
        - style: sheet-pair
          row:
            - id: biodata
              grow: 1
              column:
                - {use: heading, with: {label: "{{ words.biodata.label }}", icon: id-card}}
                - {use: sheet-biodata, grow: 1}
            - id: story-points
              when: "{{ rules.uses or story_points != '' }}"
              grow: 1
              gap: 2.2mm
              column:
                - {use: heading, with: {label: "{{ words.story_points.label }}", icon: star, note: "{{ words.story_points.note }}"}}
                - {use: sheet-story-points, grow: 1}
        - id: roll
          style: panel
          keep: together
          padding: [1.4mm, 4mm]
          gap: 4mm
          align: center
          row:
            - {text: "{{ words.roll.label }}", style: label, bold: true, font_size: 10.5pt}
            - {use: story-roll, with: {zoom: 1.15}}
            - {text: "{{ words.roll.by_total if rules.levels_by == 'total' else words.roll.note if has_back else words.roll.by_margin }}",
               grow: 1, text_align: right, font_size: 9.5pt, min_font_size: 8.5pt}
        - {id: traits, use: sheet-list-continued, with: *traits}
        - {id: stuff, use: sheet-list-continued, with: *stuff}
    - {id: footer, use: page-footer}
back:
  id: back
  when: "{{ kit.rules.story.skills or kit.rules.story.uses or kit.rules.story.order }}"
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
            - {text: "{{ words.rules['roll_total' if kit.rules.story.levels_by == 'total' else 'roll'] | fill(dice=dice) }}",
               font_size: 10.5pt, margin: [0, 5mm]}
    - {use: sheet-rules, grow: 1, overflow: continue}
    - {id: footer, use: page-footer}
