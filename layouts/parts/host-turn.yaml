# One worked turn beside the real cards, the tips, and the start of the game.
box:
  let: {say: "{{ words.turn }}"}
  gap: 4mm
  column:
    - when: "{{ turn }}"
      style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ say.heading }}", icon: dices, note: "{{ say.note }}", color: crisis}}
        - per_row: "{{ 1 if kit.piece.width < 170 else '' }}"
          gap: 4mm
          row:
            - grow: 10
              justify: space-between
              align: start
              row:
                - each: ["roles/{{ turn.role.id }}", "crises/{{ turn.crisis.id }}"]
                  width: 49%
                  height: 70mm
                  piece: "{{ item }}"
                  focus: top
                  radius: 1.6mm
                  stroke: slate
            - grow: 9
              gap: 1.6mm
              column:
                - use: reference-step
                  with:
                    number: 1
                    text: "{{ say.choose | fill(role=turn.role.name, crisis=turn.crisis.name, minimum=turn.crisis.minimum, staged=turn.staged) }}"
                  margin: 0 0 -1.6mm
                - use: reference-step
                  with:
                    number: 2
                    text: >-
                      {{ say.skill | fill(n=turn.role.skill) }}
                      {{ say.specialty | fill(n=turn.specialty) ~ ' ' if turn.specialty }}{{ say.extra | fill(n=turn.extra) ~ ' ' if turn.extra }}{{
                      say.odds | fill(n=turn.roll.dice, tn=turn.crisis.tn, chance=turn.chance) }}
                      {{ say.at_minimum | fill(chance=turn.chance_at_minimum) if turn.extra }}
                  margin: 0 0 -1.6mm
                - use: reference-step
                  with:
                    number: 3
                    last: true
                    text: "{{ say.count | fill(n=turn.roll.successes, lowest=rules.dice.success_from, tn=turn.crisis.tn) }} {{ say.resolved | fill(n=turn.staged) }}"
                - {use: example-roll, margin: 0 0 0 6.6mm, with: {faces: "{{ turn.roll.faces }}", across: 6}}
                - use: reference-note
                  with: {icon: package-x, color: crisis, text: "{{ say[rules.on_failure] | fill(n=turn.staged) }}"}
                - when: "{{ turn.recover }}"
                  let: {next: "{{ turn.recover }}"}
                  use: reference-note
                  with:
                    icon: rotate-ccw
                    text: >-
                      {{ say.recover | fill(role=next.name, dice=next.roll.dice, n=next.roll.successes, tn=next.tn, extra=next.extra,
                      moved=next.moved) }}
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.tips.heading }}", icon: lightbulb, note: "{{ words.aloud }}", color: milestone}}
        - gap: 2.5mm
          row:
            - each: "{{ ['own_map' if several else 'one_map', 'even_odds', 'best_dice'] }}"
              style: card
              background: milestone 9%
              grow: 1
              gap: 0.8mm
              column:
                - {text: "{{ words.tips[item].name }}", style: subhead}
                - {text: "{{ words.tips[item].text }}", font_size: 10pt}
        - use: host-aloud
          with:
            color: role
            text: >-
              {{ words.start | fill(n=free_stage_minutes) }}{{ ' ' ~ words.start_shared if maps | selectattr('shared') | list }}
              {{ words.start_first_round }}
