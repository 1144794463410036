# A crisis card.
size: poker
drawn_for: poker
front:
  style: base
  let: {words: "{{ kit.words.cards.crisis }}"}
  column:
    # Its height never depends on the texts below, so that the figures of neighboring cards line up.
    - use: card-header
      grow: 0
      min_height: >-
        {% set enlarged = [[kit.piece.width / 63.5, kit.piece.height / 88.9] | min, 1] | max
        %}{{ 34 + 0.6 * ([kit.piece.height / enlarged - 88.9, 0] | max) }}
      with:
        scene: crisis
        icon: triangle-alert
        color: crisis
        sky: "{{ type.color }}"
        form: diamond
        emblem: "{{ icon or type.icon }}"
        type: "{{ type.id }}"
        aside: "{{ type.name }}"
        flag: "{{ (words.start_from | fill(n=min_players) if min_players else words.start) if starting }}"
        flag_icon: "{{ 'users' if min_players else 'play' }}"
    - grow: 1
      padding: [0.2mm, 4mm, 3.2mm]
      gap: 1.3mm
      column:
        - id: figures
          per_row: 3
          gap: 1.5mm
          row:
            - each:
                - {label: "{{ words.minimum }}", figure: "{{ minimum }}"}
                - {label: "{{ words.stage }}", figure: "{{ stage_tn }}"}
                - {label: "{{ words.resolve }}", figure: "{{ resolve_tn }}"}
              background: "{{ 'ink' if loop.last else type.color | tint(14) }}"
              color: "{{ 'white' if loop.last else 'ink' }}"
              radius: 1.6mm
              padding: [1.2mm, 0.6mm, 0.8mm]
              gap: 0.3mm
              column:
                - {text: "{{ item.label }}", style: label, text_align: center, max_lines: 1}
                - gap: 1mm
                  align: center
                  justify: center
                  row:
                    - {when: "{{ loop.first }}", icon: package, size: 5.4mm}
                    - {when: "{{ not loop.first }}", text: "{{ words.tn }}", style: figure, bold: false, font_size: 7.5pt,
                       min_font_size: 6pt, size: 5.8mm, radius: 3mm, justify: center,
                       border: "0.3mm {{ 'white' if loop.last else 'ink' }}"}
                    - {text: "{{ item.figure }}", style: figure, font_size: 23pt, line_height: 0.92}
        - {id: story, when: "{{ text }}", text: "{{ text }}", style: story, line_height: 1.1}
        - grow: 1
          gap: 0.8mm
          justify: space-evenly
          column:
            - id: outcome
              use: card-result
              with:
                label: "{{ words.outcome }}"
                effect: "{{ outcome }}"
                icon: "{{ 'flag' if milestones else 'check' }}"
                color: milestone
                further: "{{ words.milestone | fill(n=milestones | length, names=milestones | map(attribute='name') | list) if milestones }}"
                briefly: "{{ words.milestone_briefly }}"
            - {border_top: 0.25mm rule, margin: [0, 0, 0, 6.6mm]}
            - {id: consequence, use: card-result, with: {label: "{{ words.consequence }}", effect: "{{ consequence }}", icon: x, color: crisis}}
        - id: location
          use: card-bar
          with: {number: "{{ location.number }}", color: accent, words: "{{ location.name }}",
                 after: "{{ kit.words.cards.map | fill(code=map.code) }}"}
        - {id: footer, use: footer}
back:
  use: card-back
  with: {kind: "{{ kit.words.cards.crisis.kind }}", icon: siren, color: crisis, form: diamond,
         label: "{{ kit.words.cards.map | fill(code=map.code) if not kit.deck.face_down }}"}
