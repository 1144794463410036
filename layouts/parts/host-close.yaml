# The host's part in the game, the two endings, and the debrief.
box:
  gap: 4mm
  column:
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.during.heading }}", icon: timer, note: "{{ words.during.note }}", color: role}}
        - {text: "{{ words.during.steps if several else words.during.alone }}"}
        - let: {lose: "{{ kit.words.reference.crisis.lose }}"}
          use: reference-note
          font_size: 9pt
          with:
            icon: siren
            color: crisis
            label: "{{ lose.label }}"
            text: |-
              - {{ lose.time | fill(n=rules.minutes) }}
              - {{ lose.stressed }}
              - {{ lose.overrun | fill(ratio=rules.overrun_ratio) }}
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.endings.heading }}", icon: flag, note: "{{ words.endings.note }}", color: event}}
        - per_row: 2
          gap: 2.5mm
          row:
            - each: [[win, milestone], [loss, crisis]]
              use: host-aloud
              font_size: 10.5pt
              with:
                color: "{{ item[1] }}"
                text: "**{{ words.endings['if_' ~ item[0]] }}**\n{{ words.endings[item[0]] | fill(title=kit.title) }}"
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.debrief.heading }}", icon: messages-square, note: "{{ words.debrief.note }}"}}
        - use: numbered-steps
          font_size: 10.5pt
          with: {steps: "{{ words.debrief.questions.splitlines() }}"}
