# A GM's card for the crisis game: the order of a round, and on the back the target numbers.
extends: reference-card
front:
  style: base
  let: {rules: "{{ kit.rules.crisis }}", words: "{{ kit.words.reference.crisis.round }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}"}}
    - style: reference-body
      let:
        schedule: "{{ rules.events_per_round }}"
        has_events: "{{ rules.has_events and schedule | max > 0 and 'events' not in kit.without }}"
        varies: "{{ schedule | unique | list | length > 1 }}"
        across: "{{ 8 if schedule | length <= 8 else 6 }}"
        depth: "{{ rules.prerequisite_depth }}"
      column:
        - use: reference-note
          margin: [0, 0, 1.4mm]
          with: {icon: package-plus, text: "{{ words.setup | fill(n=rules.resources.start) }}"}
        - {use: reference-step, grow: 1, with: {number: 1, text: "{{ words.act }} {{ words.complications }}"}}
        - when: "{{ has_events }}"
          use: reference-step
          grow: "{{ 0 if varies else 1 }}"
          with:
            number: 2
            text: >-
              {{ words.events_by_round if varies else words.events | fill(n=schedule[0]) }}
              {{ words.prerequisites | fill(n=depth) if depth else words.no_prerequisites }}
        - each: "{{ schedule | batch(across) | list if has_events and varies else [] }}"
          as: counts
          let: {before: "{{ loop.index0 * across }}"}
          grow: 1
          keep: together
          margin: [0, 0, 0, 2.15mm]
          border_left: 0.5mm rule
          padding: [0, 0, 1.2mm, 3.95mm]
          font: display
          font_size: 8pt
          gap: 0.6mm
          align: start
          row:
            - color: slate
              margin: [0, 0.8mm, 0, 0]
              column:
                - {text: "{{ words.round_row }}", height: 3.5mm, justify: center}
                - {text: "{{ words.events_row }}", height: 4.2mm, justify: center}
            - each: "{{ counts }}"
              let: {round: "{{ before + loop.index }}"}
              grow: 1
              radius: 1mm
              clip: true
              text_align: center
              column:
                - {text: "{{ words.onward | fill(round=round) if round == schedule | length else round }}", height: 3.5mm,
                   justify: center, background: event, color: "{{ 'event' | legible('ink') }}"}
                - {text: "{{ item }}", height: 4.2mm, justify: center, background: event 12%, bold: true, font_size: 10pt}
        - {use: reference-step, with: {number: "{{ 3 if has_events else 2 }}", text: "{{ words[rules.win] | fill(ratio=rules.overrun_ratio) }}", last: true}}
        - when: "{{ rules.has_milestones and 'milestones' not in kit.without }}"
          use: reference-note
          margin: [1.2mm, 0, 0]
          with: {icon: flag, color: milestone, text: "{{ words.milestones }} {{ words['unlocked_ready' if rules.unlocked_arrive == 'ready' else 'unlocked'] if rules.resources.locked else '' }}"}
    - {use: footer, style: reference-footer}
back:
  essential: true
  style: base
  let: {rules: "{{ kit.rules.crisis }}", words: "{{ kit.words.reference.crisis.targets }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}"}}
    - style: reference-body
      column:
        - per_row: "{{ 2 if rules.difficulties | length == 4 else 3 }}"
          gap: 1mm
          row:
            - each: "{{ rules.difficulties }}"
              let: {ground: "{{ 'accent' | tint(20 + 80 * loop.index0 / (loop.length - 1)) }}"}
              background: "{{ ground }}"
              color: "{{ ground | legible('ink') }}"
              radius: 1.6mm
              padding: [0.9mm, 0.5mm, 0.5mm]
              justify: space-between
              column:
                - {text: "{{ item.name }}", style: label, font_size: 8pt, min_font_size: 6.5pt, text_align: center}
                - {text: "{{ item.tn }}", style: figure, font_size: "{{ 20 if loop.length <= 3 else 12 }}", min_font_size: 12pt}
        - use: reference-note
          margin: [1.2mm, 0, 1.4mm]
          with: {icon: "{{ kit.words.terms.icons.complication }}", color: crisis, text: "{{ words.complication }}"}
        - keep: with-next
          gap: 1mm
          align: baseline
          padding: [0, 0, 0.4mm]
          row:
            - {text: "{{ words.modes }}", style: label, bold: true, color: role, font_size: 8pt}
            - {text: "{{ words.modes_note }}", style: aside, font_size: 8pt, grow: 1, text_align: right}
        - each: "{{ rules.communication }}"
          use: reference-entry
          border_top: 0.25mm rule
          grow: "{{ 1 if loop.length > 2 else 0 }}"
          min_height: "{{ 0 if loop.length > 2 else 14 }}"
          with:
            icon: "{{ item.icon or 'radio-tower' }}"
            label: "{{ item.name }}"
            tag: "{{ kit.words.reference.tn | fill(tn=item.tn) }}"
            text: "{{ item.text }} {{ words.carries | fill(n=item.carries) if item.carries }}"
    - {use: footer, style: reference-footer}
