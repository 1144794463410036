# An event card. Events are drawn face down, so all their backs are alike.
size: poker
drawn_for: poker
front:
  style: base
  let: {words: "{{ kit.words.cards.event }}"}
  column:
    - {use: card-header, with: {scene: event, icon: megaphone, color: event, form: hexagon, emblem: "{{ icon or 'zap' }}"}}
    - grow: 1
      padding: [1mm, 4mm, 3.2mm]
      gap: 1.6mm
      justify: end
      column:
        # First, so that it is seen before the story is read aloud.
        - id: prerequisite
          when: "{{ prerequisite }}"
          use: card-bar
          with: {icon: link, label: "{{ words.prerequisite }}", words: "{{ prerequisite.name }}"}
        - id: story
          when: "{{ text }}"
          grow: 1
          gap: 0.8mm
          column:
            # The heading is left out only if the story has no room beside it. Its gap then goes too.
            - first_fit:
                - gap: 1.2mm
                  align: center
                  row:
                    - {text: "{{ words.read }}", style: label, bold: true, color: event}
                    - {grow: 1, border_top: 0.25mm event 30%}
                - {margin: [-0.8mm, 0, 0]}
            - grow: 1
              let: {quote: "{{ words.quote | fill(text=text | trim) }}"}
              first_fit:
                - {text: "{{ quote }}", style: story, justify: center, font_size: 11.5pt, min_font_size: 11.5pt, max_lines: 2}
                - {text: "{{ quote }}", style: story, justify: center, font_size: 9.5pt}
        - id: effect
          grow: 1
          style: panel
          background: event 10%
          gap: 1mm
          column:
            - justify: space-between
              style: label
              row:
                - {text: "{{ words.effect }}", bold: true, color: event}
                - {text: "{{ kit.words.cards.map | fill(code=map.code) if map else kit.words.cards.every_map }}", color: slate}
            - {use: card-changes, grow: 1, with: {effect: "{{ effect }}", color: event}}
            - {when: "{{ not (effect and (effect.text or effect.changes)) }}", text: "{{ words.no_effect }}", style: body}
        - {id: footer, use: footer}
back:
  use: card-back
  with: {kind: "{{ kit.words.cards.event.kind }}", icon: "{{ kit.theme.icon }}", color: event, form: hexagon,
         label: "{{ kit.words.cards.event.back }}"}
