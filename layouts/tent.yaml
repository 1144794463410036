# A role's name tent. With an `attendee`, that name heads it and the role's goes below.
# It folds across the middle, so its upper half is upside down.
# Six fit a sheet of Letter or A4.
size: 88x98
drawn_for: 88x98
front:
  style: base
  let: {words: "{{ kit.words.tent }}"}
  stack:
    - column:
        - each: [180, 0]
          as: turn
          rotate: "{{ turn }}"
          height: 50%
          column:
            - height: "{{ 28.4 if kit.event else 31 }}"
              stack:
                # The scenery is lowered, so that a name on two lines stands against the sky.
                - {clip: true, stack: [{use: scenery, margin: [0, 0, -5mm], with: {scene: role, color: "{{ table.color }}"}}]}
                - {use: portrait, anchor: bottom-right, offset: [-2, 0], width: 24mm, height: 26.5mm,
                   with: {icon: "{{ icon }}", image: "{{ image }}", art: "{{ art }}", color: "{{ table.color }}"}}
                - {use: ground}
                - padding: [3mm, 26mm, "{{ 7.6 if specialty else 5 }}", 0]
                  gap: 1mm
                  column:
                    # A name that is cut short may be the same as another table's, so it has the code before it.
                    - first_fit:
                        - each: ["{{ table.name }}", "{{ table.code }} · {{ table.name }}"]
                          row:
                            - use: tab
                              with: {label: "{{ item }}", icon: "{{ table.icon or 'users' }}", color: "{{ table.color }}",
                                     shorten: "{{ loop.last }}"}
                    - {when: "{{ not attendee }}", text: "{{ name }}", style: title, font_size: 22pt, min_font_size: 7pt, grow: 1,
                       margin: 0 0 0 4mm}
                    - {when: "{{ attendee }}", text: "{{ attendee }}", style: title, font_size: 22pt, min_font_size: 6pt, grow: 1,
                       margin: 0 0 0 4mm, line_height: 1.12, text_align: left}
                - when: "{{ specialty }}"
                  anchor: bottom-left
                  offset: [4mm, -2.4mm]
                  width: 50mm
                  first_fit:
                    - each: ["{{ specialty.type.name }}", ""]
                      row:
                        - use: pill
                          border: 0.4mm white
                          with: {label: "{{ words.specialty | fill(n=specialty.dice, type=item) | trim }}", tall: 5,
                                 icon: "{{ specialty.type.icon }}", color: "{{ specialty.type.color }}"}
            - grow: 1
              padding: 0 4mm 1mm
              gap: 2mm
              align: end
              row:
                - grow: 1
                  margin: 0 1mm 0 0
                  gap: 0.8mm
                  column:
                    - {when: "{{ not attendee }}", height: 7mm, border_bottom: 0.25mm slate}
                    - {when: "{{ not attendee }}", text: "{{ words.played_by }}", style: label, font_size: 7pt, color: slate}
                    - {when: "{{ attendee }}", text: "{{ name }}", style: title, font_size: 15pt, min_font_size: 6pt,
                       height: 10.8mm, justify: center}
                - each:
                    - {name: "{{ words.skill }}", value: "{{ skill }}", color: "{{ table.color if kit.rules.crisis.tables | length > 1 else 'role' }}"}
                    - {name: "{{ words.resource }}", value: "{{ resource }}", color: ink}
                  as: trait
                  width: 15.5mm
                  padding: 0.8mm 0.6mm
                  radius: 1.6mm
                  background: "{{ trait.color }}"
                  color: "{{ trait.color | legible('ink') }}"
                  column:
                    - {text: "{{ trait.value }}", style: figure, font_size: 18pt}
                    - {text: "{{ trait.name }}", style: label, font_size: 7pt, min_font_size: 6pt, text_align: center}
            - padding: [0, 4mm, "{{ 2.6 if kit.event else 3.2 }}"]
              align: center
              row:
                - {use: event-mark, width: 48mm, margin: [0, 0, 0, -1.1mm], justify: start, with: {tall: 5.8}}
                - {use: footer, grow: 1, with: {titled: "{{ not kit.event }}"}}
    - {anchor: center, width: 100%, height: 0.25mm, border_top: 0.25mm dashed slate}
