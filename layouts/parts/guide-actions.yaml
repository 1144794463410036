# The roll and the four actions, for the GM guide and for a mat with room to spare.
box:
  let: {words: "{{ kit.words.guide }}", rules: "{{ kit.rules.crisis }}"}
  style: section
  keep: together
  column:
    - {use: heading, with: {label: "{{ words.round.heading }}", icon: dices, note: "{{ words.round.note }}", color: role}}
    - let:
        named: >-
          {% for each in rules.difficulties %}{{ words.round.difficulty | fill(name=each.name, tn=each.tn) }}{{
          '' if loop.last else words.separator }}{% endfor %}
      text: "{{ words.round.roll | fill(sides=rules.dice.sides, lowest=rules.dice.success_from, difficulties=named) }}"
    - columns: [8mm, 34mm, 2.2fr, 1fr]
      gap: 2.5mm
      align: center
      font_size: 9pt
      table:
        - {style: head, row: [{}, {}, {text: "{{ words.round.success }}"}, {text: "{{ words.round.failure }}"}]}
        - each:
            - {id: stage, icon: package-plus, tn: ""}
            - {id: resolve, icon: circle-check, tn: ""}
            - {id: communicate, icon: radio-tower, tn: "{{ rules.communication[0].tn if rules.communication | length == 1 else '' }}"}
            - {id: recover, icon: rotate-ccw, tn: "{{ rules.recover_tn }}"}
          as: action
          style: line
          padding: 1.1mm 2mm
          row:
            - {use: disc, with: {icon: "{{ action.icon }}", color: role, across: 8}}
            - column:
                - {text: "{{ words.round[action.id].name }}", style: subhead}
                - text: "{{ words.tn | fill(tn=action.tn) if action.tn else words.round['on_mode' if action.id == 'communicate' else 'on_card'] }}"
                  color: slate
            - {text: "{{ words.round[action.id].success }} {{ words.round.specialty if action.id == 'resolve' and rules.has_specialties }}"}
            - {text: "{{ words.round[action.id][rules.on_failure] }}"}
