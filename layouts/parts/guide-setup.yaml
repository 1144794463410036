# The GM guide's set-up: the steps, each table's share, and each map's starting crises.
box:
  gap: 3.4mm
  column:
    - style: section
      column:
        - {use: heading, with: {label: "{{ words.setup.heading }}", icon: list-checks, note: "{{ words.setup.note }}"}}
        - use: numbered-steps
          with:
            steps:
              - "{{ words.setup.table | fill(mode=rules.communication[0].name) }} {{ words.setup.beads if rules.resources.counters == 'beads' }}"
              - "{{ words.setup.crises }}"
              - "{{ words.setup.lead }} {{ words.setup.locked if rules.resources.locked }} {{ words.setup.milestones if milestones }}"
              - "{{ words.setup.events if events else '' }}"
              - "{{ words.setup['no_greeter' if 'greeter' in kit.without else 'seat'] | fill(players=players) }}"
              - "{{ words.setup.free_stage }} {{ words.setup.free_stage_time | fill(n=free_stage_minutes) }}"
        - each: "{{ (tables + [none]) | batch(3) | list }}"
          as: line
          per_row: "{{ [tables | length + 1, 3] | min }}"
          gap: 2.5mm
          row:
            - each: "{{ line }}"
              as: table
              style: card
              gap: 2.5mm
              align: center
              row:
                - use: disc
                  with: {label: "{{ table.code if table else kit.words.envelopes.lead_gm.code }}", color: "{{ table.color if table else 'ink' }}", across: 9}
                - when: "{{ table }}"
                  grow: 1
                  column:
                    - {text: "{{ table.name }}", style: subhead}
                    - {text: "{{ words.shares.players | fill(n=table.players) }} · {{ words.shares.maximum | fill(n=table.maximum) }}", font_size: 9pt}
                    - {text: "{{ words.shares.share | fill(n=table.share) }}", font_size: 9pt}
                - when: "{{ not table }}"
                  grow: 1
                  column:
                    - {text: "{{ words.shares.lead }}", style: subhead}
                    - each: {shared: "{{ shared }}", spent: "{{ spent }}", locked: "{{ rules.resources.locked }}"}
                      when: "{{ item.value }}"
                      text: "{{ words.shares[item.key] | fill(n=item.value) }}"
                      font_size: 9pt
    - style: section
      column:
        - {use: heading, with: {label: "{{ words.maps.heading }}", icon: map, note: "{{ words.maps.note }}", color: crisis}}
        - each: "{{ maps | batch(3) | list }}"
          as: line
          per_row: "{{ [maps | length, 3] | min }}"
          gap: 2.5mm
          row:
            - each: "{{ line }}"
              as: map
              let: {first: "{{ map.crises | selectattr('starting') | list }}"}
              style: card
              background: crisis 7%
              gap: 1.3mm
              column:
                - border_bottom: 0.25mm crisis 35%
                  padding: 0 0 1.4mm
                  column:
                    - {text: "{{ words.map | fill(code=map.code) }} · {{ map.name }}", style: subhead}
                    - {text: "{{ map.tables | map(attribute='name') | join(words.separator) }}", style: aside, font_size: 8.5pt,
                       max_lines: 2, overflow: ellipsis}
                - {when: "{{ not first }}", text: "{{ words.maps.none }}"}
                - per_row: "{{ {1: 3, 2: 2}.get(maps | length, 1) }}"
                  gap: 1.2mm
                  row:
                    - each: "{{ first }}"
                      as: crisis
                      gap: 2mm
                      align: center
                      row:
                        - {use: disc, with: {label: "{{ crisis.location.number }}", color: "{{ 'accent' if crisis.set_out else 'rule' }}", across: 5.8}}
                        - grow: 1
                          column:
                            - {text: "{{ crisis.name }}", style: entry, color: "{{ 'ink' if crisis.set_out else 'slate 75%' }}"}
                            - text: "{{ crisis.location.name }}{% if crisis.min_players %} · **{{ words.maps.from | fill(n=crisis.min_players) }}**{% endif %}"
                              font_size: 8.5pt
                              color: slate
        - when: "{{ by_head_count }}"
          text: "{{ words.head_count }} {{ words.left_out | fill(players=players) if by_head_count | rejectattr('set_out') | list }}"
          font_size: 9pt
