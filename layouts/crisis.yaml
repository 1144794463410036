# A crisis card.
size: poker
drawn_for: poker
front:
  style: base
  let: {words: "{{ kit.words.cards.crisis }}"}
  column:
    - use: card-header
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
    - padding: [0.6mm, 4mm, 3.2mm]
      gap: 1.6mm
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
              padding: [1.4mm, 0.6mm, 1mm]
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
                    - {text: "{{ item.figure }}", style: figure, line_height: 0.95}
        - {id: story, when: "{{ text }}", text: "{{ text }}", style: story, line_height: 1.1}
        - gap: 1mm
          column:
            - {id: outcome, use: card-result, with: {label: "{{ words.outcome }}", effect: "{{ outcome }}", icon: check, color: milestone}}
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
