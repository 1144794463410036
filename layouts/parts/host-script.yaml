# What the host reads aloud before the game: the opening, and the rules in the order that they are needed.
box:
  let:
    say: "{{ words.teach }}"
    first_mode: "{{ rules.communication[0] }}"
    beats:
      - {id: goal, text: "{{ say.goal.say | fill(n=rules.map_count, minutes=rules.minutes) }} {{ say.goal.after_events if rules.win == 'after_events' }}"}
      - {id: role, text: "{{ say.role.say }} {{ say.role.specialty if rules.has_specialties }}"}
      - {id: roll, text: "{{ say.roll.say | fill(lowest=rules.dice.success_from) }} {{ say.roll[rules.on_failure] }}"}
      - {id: resources, text: "{{ say.resources.say }}"}
      - {id: actions, text: "{{ say.actions.say }}"}
      - id: talk
        text: >-
          {% if several %}{{ say.talk.say | fill(mode=first_mode.name, tn=first_mode.tn) }}
          {{ say.talk.later if rules.communication | length > 1 }}
          {{ say.talk.carries if rules.communication | selectattr('carries') | list }}
          {{ say.talk.shared if maps | selectattr('shared') | list }}{% endif %}
      - id: round
        text: >-
          {{ say.round.say }} {{ say.round.events if events and rules.events_per_round | max and 'events' not in kit.without }}
          {{ say.round.milestones if milestones and 'milestones' not in kit.without }}
          {{ say.round.unlock if rules.resources.locked }} {{ say.round.complication if rules.has_complications }}
  gap: 4mm
  column:
    - style: section
      column:
        - {use: heading, with: {label: "{{ words.opening.heading }}", icon: megaphone, note: "{{ words.aloud }}", color: event}}
        - {use: host-aloud, with: {text: "{{ words.opening.text | fill(title=kit.title, minutes=rules.minutes) }}", color: event}}
    - style: section
      column:
        - {use: heading, with: {label: "{{ say.heading }}", icon: graduation-cap, note: "{{ say.note }}", color: role}}
        - column:
            - each: "{{ beats | selectattr('text') | list }}"
              as: beat
              style: line
              padding: 1.8mm 0
              keep: together
              gap: 2.5mm
              row:
                - {use: disc, with: {label: "{{ loop.index }}", color: role, across: 5.4}}
                - width: 19%
                  gap: 0.5mm
                  padding: 0.4mm 0 0
                  column:
                    - {text: "{{ say[beat.id].name }}", style: subhead}
                    - {text: "{{ say[beat.id].show }}", style: aside, font_size: 8.5pt}
                - grow: 1
                  gap: 1.5mm
                  column:
                    - {text: "{{ beat.text }}", font_size: "{{ 11 if several else 12.5 }}"}
                    - when: "{{ beat.id == 'resources' }}"
                      gap: 5mm
                      align: center
                      row:
                        - {use: reference-cycle, grow: 3}
                        - text: "**{{ kit.words.reference.crisis.cycle.title }}**\n{{ kit.words.reference.crisis.cycle.stressed }}"
                          grow: 2
                          font_size: 9pt
                          color: slate
