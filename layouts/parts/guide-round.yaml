# The GM guide's rules of play: the four actions, the end of a round, winning and losing, and communication.
box:
  gap: 4mm
  column:
    - {use: guide-actions}
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.end.heading }}", icon: hourglass, note: "{{ words.end.note }}", color: event}}
        - let: {counts: "{{ rules.events_per_round }}"}
          use: numbered-steps
          with:
            steps:
              - "{{ words.end.complications }}"
              - >-
                {% if events and counts | length > 1 %}{{ words.end.events_by_round | fill(counts=counts[:-1] | join(words.separator),
                last=counts[-1]) }}{% for run in schedule %} **{{ words.end.schedule['onward' if loop.last else 'round' if run.first == run.last
                else 'rounds'] | fill(first=run.first, last=run.last) }}** {{ words.end.schedule.events | fill(n=run.events) if run.events
                else words.end.schedule.none }}{% endfor %}{% elif events and counts[0] %}{{ words.end.events | fill(n=counts[0]) }}{% endif %}
              - "{{ words.end.tally }} {{ words.end.milestone if milestones | selectattr('when.round') | list }}"
        - gap: 2.5mm
          row:
            - each:
                - {name: "{{ words.end.win }}", icon: trophy, color: milestone, share: 2, text: "{{ words.end[rules.win] }}"}
                - {name: "{{ words.end.lose }}", icon: triangle-alert, color: crisis, share: 3,
                   text: "{{ words.end.losses | fill(minutes=rules.minutes, ratio=rules.overrun_ratio) }}"}
              as: end
              grow: "{{ end.share }}"
              radius: 1.8mm
              background: "{{ end.color }} 10%"
              row:
                - width: 16mm
                  radius: [1.8mm, 0, 0, 1.8mm]
                  background: "{{ end.color }}"
                  color: "{{ end.color | legible('ink') }}"
                  justify: center
                  align: center
                  gap: 1mm
                  column:
                    - {icon: "{{ end.icon }}", size: 6mm}
                    - {text: "{{ end.name }}", style: label, bold: true, text_align: center}
                - {text: "{{ end.text }}", grow: 1, padding: 2mm 3mm, font_size: 9pt, justify: center}
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.modes.heading }}", icon: radio-tower, note: "{{ words.modes.note }}", color: milestone}}
        - each: "{{ rules.communication | batch(3) | list }}"
          as: line
          per_row: "{{ [rules.communication | length, 3] | min }}"
          gap: 2.5mm
          row:
            - each: "{{ line }}"
              as: mode
              style: card
              gap: 0.8mm
              column:
                - gap: 1.8mm
                  align: center
                  row:
                    - {icon: "{{ mode.icon or 'radio-tower' }}", size: 4.6mm, color: milestone}
                    - {text: "{{ mode.name }}", style: subhead, grow: 1}
                    - {use: pill, with: {label: "{{ words.tn | fill(tn=mode.tn) }}", color: accent 45%}}
                - {text: "{{ mode.text }} {{ words.modes.carries | fill(n=mode.carries) if mode.carries }}", font_size: 9pt}
                - {when: "{{ mode.number == 1 and rules.communication | length > 1 }}", text: "{{ words.modes.open }}", style: aside, font_size: 8.5pt}
