# The room tracker: rounds against the clock, the three ways to lose, and progress toward the milestones.
extends: room-page
boxes:
  body:
    gap: 3mm
    let:
      words: "{{ kit.words.tracker }}"
      rules: "{{ kit.rules.crisis }}"
      has_events: "{{ rules.has_events and 'events' not in kit.without }}"
      all_rounds: "{{ rounds + spare_rounds }}"
      # As few rows as hold a marker for each round, all about equally long.
      across: >-
        {% set most = [(kit.piece.width - 4) // ([token.width, 25] | max + 3), 1] | max
        %}{% set count = rounds | length + spare_rounds | length
        %}{{ (count / (count / most) | round(0, 'ceil')) | round(0, 'ceil') | int }}
    column:
      - use: page-header
        with:
          label: "{{ words.label }}"
          icon: hourglass
          title: "{{ kit.piece.name }}"
          subtitle: "{{ words.subtitle | fill(n=round_count, minutes=rules.minutes) }}"
      - style: section
        column:
          - {use: heading, with: {label: "{{ words.rounds }}", icon: timer, note: "{{ words.rounds_note }}", color: event}}
          - gap: 8mm
            padding: 2mm 0 1mm
            row:
              - {each: [started, ends], use: write-in, width: 60mm, with: {label: "{{ words[item] }}"}}
          - each: "{{ all_rounds | batch(across | int) | list }}"
            as: line
            per_row: "{{ across }}"
            gap: 2mm
            row:
              - each: "{{ line }}"
                as: round
                let: {is_spare: "{{ round.number > rounds | length }}"}
                color: "{{ 'slate' if is_spare else 'event' }}"
                background: "{{ 'panel' if is_spare else 'event 7%' }}"
                radius: 1.8mm
                padding: 0 0 0.8mm
                text_align: center
                font_size: 8.5pt
                min_font_size: 6.5pt
                line_height: 1.1
                column:
                  - height: "{{ token.height + 1 }}"
                    margin: 0 0 0.6mm
                    background: white
                    border: "{{ '0.3mm dashed slate 60%' if is_spare else '0.3mm event 45%' }}"
                    radius: 1.8mm
                    justify: center
                    column:
                      - {text: "{{ words.round | fill(n=round.number) }}", style: subhead, font_size: 15pt, min_font_size: 6pt}
                  - {text: "{{ words.spare if is_spare else words.clock | fill(begins=round.begins, ends=round.ends) }}", color: ink}
                  - {when: "{{ has_events }}", bold: "{{ round.events > 0 }}",
                     text: "{{ words.events | fill(n=round.events) if round.events else words.no_events }}"}
          - {when: "{{ spare_rounds }}", text: "{{ words.spare_note | fill(n=players) }}", style: aside}
      - style: section
        column:
          - use: heading
            with:
              label: "{{ words.tally }}"
              icon: pencil
              note: "{{ words.tally_note | fill(crises=starting, resources=rules.resources.start) }}"
          # A line has room for 14 columns, so a short game gets a few more to spare.
          - each: "{{ range(1, [all_rounds | length, [rounds | length + 4, 14] | min] | max + 1) | batch(14) | list }}"
            as: line
            keep: together
            gap: 0.8mm
            column:
              - gap: 0.8mm
                style: label
                color: slate
                row:
                  - {text: "{{ words.round_column }}", width: 57mm, text_align: right, padding: 0 2mm}
                  - {each: "{{ line }}", text: "{{ item }}", grow: 1, text_align: center, bold: true}
              - each:
                  - "{{ words.with_events if has_events else words.crises }}"
                  - "{{ words.resources }}"
                  - "{{ words.limit | fill(ratio=rules.overrun_ratio) }}"
                as: caption
                gap: 0.8mm
                row:
                  - width: 57mm
                    gap: 1.8mm
                    align: center
                    row:
                      - {use: disc, with: {label: "{{ loop.index }}", across: 5}}
                      - {text: "{{ caption }}", style: entry, grow: 1}
                  - {each: "{{ line }}", grow: 1, height: 7.2mm, radius: 1mm, border: 0.3mm rule}
          - font_size: 9pt
            color: slate
            text: "{{ words.tally_help | fill(n=rules.resources.start + rules.resources.locked) }} {{ words.tally_ask if tables | length > 1 }}"
      - style: section
        keep: together
        column:
          - {use: heading, with: {label: "{{ words.lose }}", icon: triangle-alert, color: crisis}}
          - gap: 2mm
            row:
              - each: [[exhausted, package-x], [time, hourglass], [overrun, siren]]
                grow: 1
                style: card
                background: crisis 9%
                padding: 1.8mm 2.5mm
                gap: 2.2mm
                align: center
                row:
                  - {use: disc, with: {icon: "{{ item[1] }}", color: crisis, across: 9}}
                  - grow: 1
                    column:
                      - {text: "{{ words[item[0]].name }}", style: subhead}
                      - {text: "{{ words[item[0]].text | fill(minutes=rules.minutes) }}", font_size: 9pt}
      - when: "{{ milestones and 'milestones' not in kit.without }}"
        style: section
        column:
          - {use: heading, with: {label: "{{ words.milestones }}", icon: flag, note: "{{ words.milestones_note }}", color: milestone}}
          - each: [resolved, messages]
            as: kind
            when: "{{ milestones | selectattr('when.' ~ kind) | list }}"
            let: {goals: "{{ milestones | map(attribute='when.' ~ kind) | select | list }}"}
            gap: 2mm
            align: center
            row:
              - {text: "{{ words[kind] }}", style: entry, width: 34mm}
              - grow: 1
                wrap: true
                gap: 1.2mm
                row:
                  - {each: "{{ goals | max }}", text: "{{ item }}", size: 6.2mm, radius: 4mm, style: number, font_size: 8pt, min_font_size: 6pt,
                     justify: center, color: "{{ 'milestone' if item in goals else 'slate 70%' }}",
                     border: "{{ '0.6mm milestone' if item in goals else '0.25mm rule' }}"}
          - columns: [4mm, 1fr, 1.7fr, 1.8fr]
            gap: 2mm
            align: center
            font_size: 9pt
            table:
              - each: "{{ milestones }}"
                style: line
                padding: 0.8mm 0
                row:
                  - {use: tick-box}
                  - {text: "{{ item.name }}", style: entry}
                  - {text: "{{ item.when.text }}"}
                  - {text: "{{ item.effect.changes | map(attribute='text') | join(' ') or item.effect.text }}"}
