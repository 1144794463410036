# A role's name tent. With an `attendee`, that name heads it and the role's goes below.
# It folds across the middle, so its upper half is upside down.
size: 92x126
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
            - height: "{{ 37 if kit.event else 42 }}"
              stack:
                - {use: scenery, with: {scene: role, color: "{{ table.color }}"}}
                - {use: portrait, anchor: bottom-right, offset: [-3, 0],
                   with: {icon: "{{ icon }}", image: "{{ image }}", art: "{{ art }}", color: "{{ table.color }}"}}
                - {use: ground}
                - padding: [4mm, 35mm, "{{ 9.5 if kit.event else 13 }}", 0]
                  gap: 2mm
                  column:
                    # A name that is cut short may be the same as another table's, so it has the code before it.
                    - first_fit:
                        - each: ["{{ table.name }}", "{{ table.code }} · {{ table.name }}"]
                          row:
                            - use: tab
                              with: {label: "{{ item }}", icon: "{{ table.icon or 'users' }}", color: "{{ table.color }}",
                                     shorten: "{{ loop.last }}"}
                    - {when: "{{ not attendee }}", text: "{{ name }}", style: title, font_size: 22pt, min_font_size: 9pt, grow: 1,
                       margin: 0 0 0 4mm}
                    - {when: "{{ attendee }}", text: "{{ attendee }}", style: title, font_size: 22pt, min_font_size: 6pt, grow: 1,
                       margin: 0 0 0 4mm, line_height: 1.12, text_align: left}
                - when: "{{ specialty }}"
                  anchor: bottom-left
                  offset: [4mm, "{{ -3.5 if kit.event else -6.5 }}"]
                  width: 50mm
                  first_fit:
                    - each: ["{{ specialty.type.name }}", ""]
                      row:
                        - use: pill
                          border: 0.4mm white
                          with: {label: "{{ words.specialty | fill(n=specialty.dice, type=item) | trim }}", tall: 5.6,
                                 icon: "{{ specialty.type.icon }}", color: "{{ specialty.type.color }}"}
            - grow: 1
              padding: 1mm 4mm 2mm
              gap: 2mm
              align: end
              row:
                - grow: 1
                  margin: 0 1mm 0 0
                  gap: 0.8mm
                  column:
                    - {when: "{{ not attendee }}", height: 8mm, border_bottom: 0.25mm slate}
                    - {when: "{{ not attendee }}", text: "{{ words.played_by }}", style: label, font_size: 7pt, color: slate}
                    - {when: "{{ attendee }}", text: "{{ name }}", style: title, font_size: 16pt, min_font_size: 7pt,
                       height: 11.8mm, justify: center}
                - each:
                    - {name: "{{ words.skill }}", value: "{{ skill }}", color: "{{ table.color if kit.rules.crisis.tables | length > 1 else 'role' }}"}
                    - {name: "{{ words.resource }}", value: "{{ resource }}", color: ink}
                  as: trait
                  width: 15.5mm
                  padding: 1.4mm 0.6mm
                  radius: 1.6mm
                  background: "{{ trait.color }}"
                  color: "{{ trait.color | legible('ink') }}"
                  column:
                    - {text: "{{ trait.value }}", style: figure, font_size: 21pt}
                    - {text: "{{ trait.name }}", style: label, font_size: 7pt, min_font_size: 6pt, text_align: center}
            - {when: "{{ kit.event }}", margin: -1.2mm 3mm 0, row: [{use: event-mark, with: {tall: 6.2}}]}
            - {use: footer, padding: 0 4mm 3.2mm}
    - {anchor: center, width: 100%, height: 0.25mm, border_top: 0.25mm dashed slate}
