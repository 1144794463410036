# The story game's rules, for the back of a character sheet.
box:
  let:
    rules: "{{ kit.rules.story }}"
    words: "{{ kit.words.sheet.rules }}"
    story: "{{ kit.words.reference.story }}"
    narrow: "{{ kit.piece.width < 180 }}"
  font_size: 10pt
  min_font_size: 8.5pt
  line_height: 1.15
  gap: "{{ 3 if kit.piece.height <= 260 or (rules.difficulties and kit.piece.height <= 275) else 5 }}"
  column:
    - {when: "{{ rules.difficulties }}", use: story-scale}
    - grow: "{{ 1 if rules.levels | length > 4 else 0 }}"
      min_height: 70mm
      per_row: "{{ 1 if narrow or not rules.order else 2 }}"
      gap: 7mm
      row_gap: 3.6mm
      row:
        - gap: 2mm
          column:
            - use: heading
              with: {label: "{{ story.levels.title }}", icon: gauge,
                     note: "{{ words.levels_total if rules.levels_by == 'total' else words.levels }}"}
            - {use: story-levels, grow: 1, with: {zoom: 1.2}}
        - when: "{{ rules.order }}"
          gap: 2mm
          column:
            - {use: heading, with: {label: "{{ story.extended.title }}", icon: list-ordered, note: "{{ words.extended }}"}}
            - {use: story-extended, grow: 1, with: {zoom: 1.2}}
    - when: "{{ rules.uses }}"
      column:
        - {use: heading, with: {label: "{{ story.points.title }}", icon: star, note: "{{ words.points }}"}}
        - per_row: "{{ 1 if narrow else 3 }}"
          gap: 4.5mm
          row_gap: 0
          font_size: "{{ 9.5 if kit.piece.width > 200 else 9 }}"
          min_font_size: 8.5pt
          row:
            - {each: "{{ rules.uses }}", use: story-use, style: ruled, align: start,
               padding: ["{{ 3 if kit.piece.height > 275 else 2 }}", 0],
               with: {spending: "{{ item }}", zoom: 1.05}}
    - when: "{{ rules.attributes or rules.skills }}"
      gap: 1.8mm
      let:
        both: "{{ rules.attributes and rules.skills }}"
        only: "{{ 'attribute' if rules.attributes else 'skill' }}"
        only_terms: "{{ rules.attributes or rules.skills }}"
      column:
        - use: heading
          with:
            label: "{{ words.terms if both else kit.words.sheet[only ~ 's'].label }}"
            icon: user-round
            note: >-
              {{ words.ranges | fill(attribute_min=rules.attribute_range.min, attribute_max=rules.attribute_range.max,
              skill_min=rules.skill_range.min, skill_max=rules.skill_range.max) if both
              else words.range | fill(min=rules[only ~ '_range'].min, max=rules[only ~ '_range'].max) }}
        - column:
            - {use: sheet-budget, padding: [0, 0, 1.2mm]}
            - per_row: "{{ 1 if narrow else 3 }}"
              gap: 4.5mm
              row_gap: 1mm
              font_size: "{{ 9 if kit.piece.width > 200 else 8.5 }}"
              min_font_size: 8.5pt
              row:
                - each: >-
                    {{ [rules.attributes] + rules.skills | batch((rules.skills | length + 1) // 2) | list if both
                       else only_terms | batch((only_terms | length + 2) // 3) | list }}
                  as: terms
                  let: {color: "{{ 'ink' if loop.first or not both else 'role' }}"}
                  gap: 1mm
                  column:
                    - each: "{{ terms }}"
                      gap: 1.8mm
                      align: center
                      row:
                        - {icon: "{{ item.icon or 'circle-dot' }}", size: 3.9mm, color: "{{ color }}"}
                        - {text: "<b>{{ item.name }}</b>\u2002{{ item.text }}", grow: 1}
