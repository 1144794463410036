# A role's name tent. It folds across the middle, so its upper half is upside down.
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
            - height: 42mm
              stack:
                - {use: scenery, with: {scene: role, color: "{{ table.color }}"}}
                - {use: portrait, anchor: bottom-right, offset: [-3, 0],
                   with: {icon: "{{ icon }}", image: "{{ image }}", art: "{{ art }}", color: "{{ table.color }}"}}
                - {use: ground}
                - padding: 4mm 35mm 13mm 0
                  gap: 2mm
                  column:
                    # A name that is cut short may be the same as another table's, so it has the code before it.
                    - first_fit:
                        - each: ["{{ table.name }}", "{{ table.code }} · {{ table.name }}"]
                          row:
                            - use: tab
                              with: {label: "{{ item }}", icon: "{{ table.icon or 'users' }}", color: "{{ table.color }}",
                                     shorten: "{{ loop.last }}"}
                    - {text: "{{ name }}", style: title, font_size: 22pt, min_font_size: 9pt, grow: 1, margin: 0 0 0 4mm}
            - grow: 1
              padding: 1mm 4mm 2mm
              gap: 2mm
              align: end
              row:
                - grow: 1
                  margin: 0 1mm 0 0
                  gap: 0.8mm
                  column:
                    - {height: 8mm, border_bottom: 0.25mm slate}
                    - {text: "{{ words.played_by }}", style: label, font_size: 7pt, color: slate}
                - each:
                    - {name: "{{ words.skill }}", value: "{{ skill }}", color: role}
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
            - {use: footer, padding: 0 4mm 3.2mm}
    - {anchor: center, width: 100%, height: 0.25mm, border_top: 0.25mm dashed slate}
