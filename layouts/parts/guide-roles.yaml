# The GM guide's index of roles.
box:
  font_size: 9pt
  keep: together
  column:
    - {use: heading, with: {label: "{{ words.index.roles }}", icon: user, note: "{{ words.index['roles_note_specialty' if rules.has_specialties else 'roles_note'] }}", color: role}}
    - each: "{{ roles | batch(3) | list }}"
      as: line
      per_row: 3
      gap: 4mm
      keep: together
      row:
        - each: "{{ line }}"
          as: role
          style: line
          padding: 0.8mm 0
          gap: 1.8mm
          align: center
          row:
            - {use: disc, with: {label: "{{ role.table.code }}", color: "{{ role.table.color }}", across: 4.4}}
            - {text: "{{ role.name }}", style: entry, font_size: 9.5pt, grow: 1}
            - {when: "{{ role.specialty }}", text: "{{ role.specialty.type.name }} +{{ role.specialty.dice }}", color: slate, font_size: 8pt, min_font_size: 6pt}
            - {text: "{{ role.skill }} · {{ role.resource }}"}
