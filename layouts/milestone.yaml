# A milestone card.
size: poker
drawn_for: poker
front:
  style: base
  column:
    - {use: card-header, with: {scene: milestone, icon: flag, color: milestone, form: seal, emblem: "{{ icon or 'flag' }}"}}
    - grow: 1
      padding: [1.4mm, 4mm, 3.2mm]
      gap: 1.6mm
      column:
        - {id: story, when: "{{ text }}", text: "{{ text }}", style: story, font_size: 9.5pt, grow: 1, justify: center}
        - {id: effect, use: card-changes, with: {effect: "{{ effect }}", color: milestone}, grow: 2, style: panel,
           background: milestone 11%}
        - id: when
          use: card-bar
          with:
            icon: lock-open
            label: "{{ kit.words.cards.milestone.when }}"
            words: "{{ when.conditions | join('<br><i>' ~ kit.words.cards.milestone.or ~ '</i> ') }}"
        - {id: footer, use: footer}
back:
  use: card-back
  with: {kind: "{{ kit.words.cards.milestone.kind }}", icon: flag, color: milestone, form: seal,
         label: "{{ kit.words.cards.milestone.back }}"}
