# The player's card in large print, in the same words.
extends: large-page
boxes:
  body:
    font_size: 22pt
    let:
      rules: "{{ kit.rules.crisis }}"
      words: "{{ kit.words.reference.crisis }}"
      tn: "{{ kit.words.reference.tn }}"
    column:
      - {use: large-banner, with: {label: "{{ words.how.title }}", icon: dices}}
      - each:
          - "{{ words.actions.roll | fill(sides=rules.dice.sides) }}"
          - "{{ words.how.count | fill(lowest=rules.dice.success_from) }}"
          - "{{ words.how.compare }}"
        gap: 4mm
        row:
          - {use: disc, with: {label: "{{ loop.index }}", across: 12}}
          - {text: "{{ item }}", grow: 1, padding: 1.5mm 0 0}
      - padding: 0 0 0 16mm
        keep: together
        gap: 5mm
        row:
          - {use: example-roll, wrap: false, with: {faces: "{{ example.faces }}", across: 15}}
          - {text: "{{ words.how.example | fill(n=example.successes) }}", bold: true, grow: 1, padding: 3mm 0 0}
      - style: large-panel
        keep: together
        column:
          - each: [tn, even, likely]
            as: line
            padding: 1mm 0
            border_bottom: "{{ '0.4mm ink' if loop.first }}"
            row:
              - {text: "{{ words.how[line] }}", width: 42%, bold: "{{ line == 'tn' }}"}
              - {each: "{{ dice_needed }}", text: "{{ item[line] or '–' }}", grow: 1, text_align: center, bold: true}
      - {text: "{{ words.how.minimum }}"}
      - {use: large-banner, with: {label: "{{ words.win.label }}", icon: trophy, color: milestone}}
      - {text: "{{ words.win[rules.win] | fill(n=rules.map_count) }} {{ words.how.lose | fill(n=rules.minutes) }}"}

      - {use: large-banner, new_page: true, with: {label: "{{ words.actions.title }}", icon: hand}}
      - each:
          - {id: stage, icon: package-plus, tag: "{{ words.actions.on_card }}", text: "{{ words.actions.stage.text }}"}
          - {id: resolve, icon: circle-check-big, tag: "{{ words.actions.on_card }}",
             text: "{{ words.actions.specialty if rules.has_specialties else words.actions.resolve.text }}"}
          - {id: recover, icon: rotate-ccw, tag: "{{ tn | fill(tn=rules.recover_tn) }}", text: "{{ words.actions.recover.text }}"}
          - {id: communicate, icon: radio-tower, tag: "",
             text: "{{ words.actions.communicate.text if rules.tables | length > 1 else words.actions.one_table }}"}
        keep: together
        border_bottom: 0.4mm ink
        padding: 0 0 2.5mm
        gap: 4mm
        row:
          - {use: disc, with: {icon: "{{ item.icon }}", across: 12}}
          - grow: 1
            column:
              - {text: "{{ words.actions[item.id].name }}{% if item.tag %} · {{ item.tag }}{% endif %}", style: large-heading}
              - {text: "{{ item.text }}"}
              - each: "{{ rules.communication if item.id == 'communicate' }}"
                as: mode
                font_size: 18pt
                text: >-
                  <b>{{ mode.name }}</b> · {{ tn | fill(tn=mode.tn) }}{% if mode.carries %}
                  · {{ kit.words.slip.carries | fill(n=mode.carries) }}{% endif %}
      - {text: "{{ words.cycle.limits }}"}
      - {text: "{{ words.actions[rules.on_failure] }}", style: large-panel}
