# The crises of one map in large print: the starting ones first, each by its location's number.
extends: large-page
boxes:
  body:
    let: {words: "{{ kit.words.cards.crisis }}"}
    column:
      - use: large-banner
        with: {label: "{{ kit.words.sign.map | fill(code=map.code, name=map.name) }}", icon: triangle-alert, color: crisis}
      - each: "{{ crises }}"
        as: crisis
        keep: together
        gap: 1.6mm
        padding: 0 0 2mm
        column:
          - gap: 3mm
            align: center
            row:
              - {text: "{{ crisis.location.number }}", style: large-figure, font_size: 26pt, size: 15mm, radius: 8mm, justify: center,
                 background: accent, color: "{{ 'accent' | legible('ink') }}"}
              - grow: 1
                column:
                  - {text: "{{ crisis.name }}", style: large-heading}
                  - text: >-
                      <b>{{ crisis.type.name }}</b> · {{ crisis.location.name }}{% if crisis.starting %} ·
                      {{ words.start_from | fill(n=crisis.min_players) if crisis.min_players else words.start }}{% endif %}
          - gap: 2mm
            row:
              - each:
                  - {label: "{{ words.minimum }}", figure: "{{ crisis.minimum }}"}
                  - {label: "{{ words.stage }} {{ words.tn }}", figure: "{{ crisis.stage_tn }}"}
                  - {label: "{{ words.resolve }} {{ words.tn }}", figure: "{{ crisis.resolve_tn }}"}
                style: large-panel
                padding: 1mm 3mm
                grow: 1
                gap: 2.5mm
                align: center
                justify: center
                row:
                  - {text: "{{ item.label }}", font: display}
                  - {text: "{{ item.figure }}", style: large-figure, font_size: 28pt}
          - {when: "{{ crisis.text }}", text: "{{ crisis.text }}", line_height: 1.12}
          - each: [outcome, consequence]
            let:
              effect: "{{ crisis[item] }}"
              reached: "{{ crisis.milestones | map(attribute='name') | list if item == 'outcome' else [] }}"
            line_height: 1.12
            text: >-
              <b>{{ words[item] }}</b> {{ effect.text }}{% for change in effect.changes %} {{ change.text }}{% endfor %}
              {{ words.milestone | fill(n=reached | length, names=reached) if reached }}
