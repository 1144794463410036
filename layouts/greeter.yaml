# The Greeter's sheet: who to seat first, and how the room stands at each head count.
extends: room-page
boxes:
  body:
    let:
      words: "{{ kit.words.greeter }}"
      # A large room has no space for a column for each table, so a line shows the table that its player joins.
      few: "{{ tables | length <= 4 }}"
    column:
      - use: page-header
        with: {label: "{{ words.label }}", icon: door-open, title: "{{ kit.piece.name }}", subtitle: "{{ words.subtitle | fill(n=players) }}"}
      - use: numbered-steps
        with: {steps: "{{ [words.steps.offer_no_tent if 'tents' in kit.without else words.steps.offer, words.steps.seat, words.steps.tell] }}"}
      - style: section
        column:
          - {use: heading, with: {label: "{{ words.seats }}", icon: armchair, note: "{{ words.seats_note }}"}}
          - wrap: true
            gap: 5mm
            row_gap: 1mm
            padding: 0 2mm
            row:
              - each: "{{ tables }}"
                gap: 1.5mm
                align: center
                row:
                  - {use: pill, with: {label: "{{ item.code }}", color: "{{ item.color }}", tall: 5}}
                  - {text: "{{ item.name }}", style: entry}
          - columns: [13mm, 52fr, 11fr, 17fr, "{{ [19 * (tables | length), 30] | max if few else 30 }}fr", 14fr, 13fr, 12fr]
            gap: 1.5mm
            header: 1
            align: center
            table:
              - style: head
                text_align: center
                row:
                  - {text: "{{ words.player }}", text_align: left}
                  - {text: "{{ words.role }}", text_align: left}
                  - {text: "{{ words.table }}"}
                  - {text: "{{ words.traits }}"}
                  - column:
                      - {text: "{{ words.maximum }}"}
                      - when: "{{ few and tables | length > 1 }}"
                        per_row: "{{ tables | length }}"
                        row:
                          - {each: "{{ tables }}", text: "{{ item.code }}", grow: 1, bold: true}
                  - {text: "{{ words.rest }}"}
                  - {text: "{{ words.rounds }}"}
                  - {text: "{{ words.crises }}"}
              - each: "{{ seats }}"
                as: seat
                style: line
                padding: "{{ [0.6 if seats | length > 14 else 1, 2] }}"
                background: "{{ 'accent 25%' if seat.players == players else 'none' }}"
                row:
                  - gap: 1.5mm
                    align: center
                    row:
                      - {use: tick-box}
                      - {text: "{{ seat.players }}", style: number, text_align: left}
                  - {text: "{{ seat.role.name }}{% if seat.role.spare %}  ({{ words.spare }}){% endif %}", style: entry}
                  - {use: pill,
                     with: {label: "{{ seat.role.table.code }}", color: "{{ seat.role.table.color }}", tall: 5}}
                  - {text: "{{ seat.role.skill }} · {{ seat.role.resource }}", text_align: center}
                  - per_row: "{{ tables | length if few else 1 }}"
                    row:
                      - each: "{{ seat.tables if few else [seat.table] }}"
                        when: "{{ seat.playable }}"
                        grow: 1
                        column:
                          - {text: "{{ item.maximum }}", style: number}
                          - {when: "{{ item.share != item.maximum }}", text: "{{ words.share | fill(n=item.share) }}",
                             font_size: 7pt, line_height: 1, color: slate, text_align: center}
                  - each: "{{ [seat.rest, seat.rounds, seat.starting] }}"
                    text: "{{ item if seat.playable else '' }}"
                    text_align: center
          - {text: "{{ words.legend }} {{ words.spare_legend if seats | selectattr('role.spare') | list }}", font_size: 8.5pt, color: slate}
          - {text: "{{ words.more }}", font_size: 8.5pt, color: slate}
      - when: "{{ by_head_count }}"
        style: section
        column:
          - {use: heading, with: {label: "{{ words.head_count }}", icon: triangle-alert, color: crisis}}
          - per_row: 2
            gap: 4mm
            row_gap: 0.6mm
            font_size: 9pt
            row:
              - {each: "{{ by_head_count }}", text: "{{ words.from | fill(n=item.min_players, name=item.name, map=item.map.code) }}"}
