# A role card.
size: poker
drawn_for: poker
front:
  style: base
  let: {words: "{{ kit.words.cards.role }}"}
  column:
    - use: card-header
      min_height: 38mm
      with:
        scene: role
        icon: user
        color: role
        emblem: "{{ icon or 'user' }}"
        flag: "{{ words.spare if spare }}"
        aside: "{{ table.name if table }}"
    - padding: [0.8mm, 4mm, 3.2mm]
      gap: 1.6mm
      column:
        - {id: story, when: "{{ text }}", text: "{{ text }}", style: story, margin: [0, 0, 0.4mm]}
        - id: traits
          gap: 1.5mm
          column:
            - each:
                - {label: "{{ words.skill }}", note: "{{ words.skill_note }}", figure: "{{ skill }}", color: role}
                - {label: "{{ words.resource }}", note: "{{ words.resource_note }}", figure: "{{ resource }}", color: ink}
              as: trait
              let:
                dice: "{{ loop.first }}"
                marks: "{{ trait.figure if trait.figure <= 12 else 0 }}"
                across: "{{ [5.6, ([kit.piece.width, 63.5] | min - 22.5) / (marks or 1) - 0.8] | min }}"
              height: 12mm
              background: panel
              radius: 1.6mm
              row:
                - {text: "{{ trait.figure }}", style: figure, justify: center, width: 11mm, color: white,
                   background: "{{ trait.color }}", radius: [1.6mm, 0, 0, 1.6mm]}
                - grow: 1
                  padding: 0 1.8mm
                  gap: 0.9mm
                  justify: center
                  column:
                    - gap: 1.3mm
                      align: baseline
                      row:
                        - {text: "{{ trait.label }}", style: label, bold: true, max_lines: 1}
                        - {text: "{{ trait.note }}", color: slate, font_size: 8.5pt, min_font_size: 6.5pt, line_height: 1, max_lines: 1}
                    - gap: 0.8mm
                      row:
                        - {each: "{{ marks if dice }}", use: die, with: {value: "{{ (item - 1) % 6 + 1 }}", across: "{{ across }}"}}
                        - {each: "{{ marks if not dice }}", icon: package, size: "{{ across }}", padding: "{{ across * 0.12 }}",
                           background: white, border: 0.25mm ink, radius: "{{ across * 0.2 }}"}
        - {id: footer, use: footer}
back:
  use: card-back
  with: {kind: "{{ kit.words.cards.role.kind }}", icon: users, color: role,
         label: "{{ table.name if table and not kit.deck.face_down }}"}
