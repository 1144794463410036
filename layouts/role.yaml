# A role card.
size: poker
drawn_for: poker
front:
  style: base
  let:
    words: "{{ kit.words.cards.role }}"
    has_neighbors: "{{ table and kit.rules.crisis.tables | length > 1 }}"
    own_color: "{{ table.color if has_neighbors else 'role' }}"
  column:
    - use: card-header
      min_height: "{{ 33 if specialty else 38 }}"
      with:
        scene: role
        icon: user
        color: "{{ own_color }}"
        emblem: "{{ icon or 'user' }}"
        flag: "{{ words.spare if spare }}"
        aside: "{{ table.name if table }}"
        code: "{{ table.code if has_neighbors }}"
    - padding: [0.8mm, 4mm, 3.2mm]
      gap: 1.6mm
      column:
        - {id: story, when: "{{ text }}", text: "{{ text }}", style: story, margin: [0, 0, 0.4mm]}
        - id: traits
          gap: 1.5mm
          column:
            - each:
                - {label: "{{ words.skill }}", note: "{{ words.skill_note }}", figure: "{{ skill }}", color: "{{ own_color }}"}
                - {label: "{{ words.resource }}", note: "{{ words.resource_note }}", figure: "{{ resource }}", color: ink}
              as: trait
              let:
                dice: "{{ loop.first }}"
                marks: "{{ trait.figure if trait.figure <= 12 else 0 }}"
                across: "{{ [5.6, ([kit.piece.width, 63.5] | min - 22.5) / (marks or 1) - 0.8] | min }}"
              height: "{{ 11 if specialty else 12 }}"
              background: panel
              radius: 1.6mm
              row:
                - {text: "{{ trait.figure }}", style: figure, justify: center, width: 11mm, color: "{{ trait.color | legible('ink') }}",
                   background: "{{ trait.color }}", radius: [1.6mm, 0, 0, 1.6mm]}
                - grow: 1
                  padding: 0 1.8mm
                  gap: "{{ 0.5 if specialty else 0.9 }}"
                  justify: center
                  column:
                    - gap: 1.3mm
                      align: baseline
                      row:
                        - {text: "{{ trait.label }}", style: label, bold: true, max_lines: 1}
                        - {text: "{{ trait.note }}", color: slate, font_size: 8.5pt, min_font_size: 6.5pt, line_height: 1, max_lines: 1}
                    - gap: 0.8mm
                      row:
                        - {each: "{{ marks if dice }}", use: die,
                           with: {value: "{{ (item - 1) % 6 + 1 }}", color: "{{ own_color }}", across: "{{ across }}"}}
                        - {each: "{{ marks if not dice }}", icon: package, size: "{{ across }}", padding: "{{ across * 0.12 }}",
                           background: white, border: 0.25mm ink, radius: "{{ across * 0.2 }}"}
            - id: specialty
              when: "{{ specialty }}"
              min_height: 7.4mm
              background: "{{ specialty.type.color | tint(14) }}"
              radius: 1.6mm
              row:
                - {icon: "{{ specialty.type.icon }}", width: 11mm, min_height: 7.4mm, padding: 1.2mm 3mm, radius: [1.6mm, 0, 0, 1.6mm],
                   background: "{{ specialty.type.color }}", color: "{{ specialty.type.color | legible('ink') }}"}
                - grow: 1
                  padding: 0.4mm 1.8mm
                  justify: center
                  column:
                    - {text: "{{ words.specialty }}", style: label, bold: true, font_size: 7pt, max_lines: 1}
                    - {text: "{{ words.specialty_note | fill(n=specialty.dice, type=specialty.type.name) }}", font_size: 8.5pt,
                       min_font_size: 7pt, line_height: 1}
        # The back of the card says this too, so a full front can do without it.
        - when: "{{ spare }}"
          margin: -0.6mm 0
          first_fit:
            - {text: "{{ words.spare_note }}", font_size: 7pt, line_height: 1, color: slate, text_align: center}
            - {margin: -0.2mm 0}
        - {id: footer, use: footer}
back:
  use: card-back
  let:
    shows_table: "{{ table and not kit.deck.face_down }}"
    has_neighbors: "{{ shows_table and kit.rules.crisis.tables | length > 1 }}"
  with:
    kind: "{{ kit.words.cards.role.kind }}"
    icon: users
    color: "{{ table.color if has_neighbors else 'role' }}"
    code: "{{ table.code if has_neighbors }}"
    label: "{{ table.name if shows_table }}"
    note: "{{ kit.words.cards.role.spare_note if spare and not kit.deck.face_down }}"
