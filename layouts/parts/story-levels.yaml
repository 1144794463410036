# The levels of success: those that work above those that fail, deeper in color toward each end.
params: {zoom: 1}
box:
  let:
    words: "{{ kit.words.reference.story.levels }}"
    levels: "{{ kit.rules.story.levels }}"
    side: "{{ (4.6 if kit.piece.width > 60 else 3.8) * zoom }}"
    margins: "{{ 29 if zoom > 1 else 18.6 if kit.piece.width > 60 else 17 }}"
  gap: "{{ 0.7 * zoom }}"
  column:
    - style: label
      font_size: "{{ 7.5 * zoom }}"
      color: slate
      keep: with-next
      padding: [0, 1.2mm, 0, "{{ side }}"]
      row:
        - {text: "{{ words[kit.rules.story.levels_by] }}", width: "{{ margins }}", text_align: center}
        - {text: "{{ words.level }}", grow: 1}
        - {when: "{{ levels | selectattr('damage') | list }}", text: "{{ words.damage }}"}
    - each:
        - {label: "{{ words.works }}", color: role, works: true, levels: "{{ levels | selectattr('works') | list }}"}
        - {label: "{{ words.fails }}", color: crisis, works: false, levels: "{{ levels | rejectattr('works') | list }}"}
      as: half
      when: "{{ half.levels }}"
      grow: "{{ half.levels | length }}"
      radius: 1.6mm
      clip: true
      row:
        - width: "{{ side }}"
          background: "{{ half.color }}"
          stack:
            - {text: "{{ half.label }}", rotate: -90, style: label, bold: true, font_size: "{{ 8 * zoom }}", max_lines: 1,
               padding: [0, 1mm], letter_spacing: 0.14em, color: "{{ half.color | legible('ink') }}", text_align: center,
               justify: center}
        - grow: 1
          column:
            - each: "{{ half.levels }}"
              as: level
              let:
                depth: "{{ (loop.length - loop.index if half.works else loop.index0) / ([loop.length - 1, 1] | max) }}"
                damage: "{{ level.damage | string }}"
                figure: "{{ {'1/2': '½', '1/4': '¼', '3/4': '¾'}.get(damage, damage) }}"
                harm: "{{ words.times | fill(damage=figure) if damage and damage[0] in '0123456789½¼¾' else damage }}"
              grow: 1
              keep: together
              background: "{{ half.color | tint(6 + 18 * depth) }}"
              padding: [0.4mm, "{{ 1.2 * zoom }}", 0.4mm, 0]
              align: center
              row:
                - width: "{{ margins }}"
                  padding: [0, 1.2mm, 0, 0.6mm]
                  text_align: center
                  font: display
                  bold: true
                  font_size: "{{ 9 * zoom * zoom }}"
                  min_font_size: 8pt
                  line_height: 1
                  first_fit:
                    - {text: "{{ level.margin }}", max_lines: 1}
                    - {text: "{{ level.margin }}", max_lines: 2}
                - grow: 1
                  column:
                    - font: display
                      bold: true
                      line_height: 1.05
                      font_size: "{{ 10.5 * zoom }}"
                      min_font_size: 9pt
                      gap: 1mm
                      row:
                        - {when: "{{ level.icon }}", icon: "{{ level.icon }}", size: "{{ 3.6 * zoom }}"}
                        - {text: "{{ level.name }}", grow: 1}
                        - {when: "{{ harm and zoom == 1 }}", text: "{{ harm }}", color: "{{ half.color | shade(75) }}",
                           text_align: right}
                    - {when: "{{ level.text }}", text: "{{ level.text }}"}
                # Only a page has the width for damage in a column of its own.
                - {when: "{{ harm and zoom > 1 }}", text: "{{ harm }}", color: "{{ half.color | shade(75) }}", style: subhead,
                   font_size: 14pt, min_font_size: 9pt, text_align: right, padding: [0, 1mm]}
