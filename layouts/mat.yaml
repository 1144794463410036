# A table's mat: a slot for each Ready resource, a place for Stressed Out ones, and the mode of communication.
extends: room-page
boxes:
  body:
    gap: 2mm
    let:
      words: "{{ kit.words.mat }}"
      slot: "{{ [token.width + 1.2, token.height + 1.2] }}"
      across: "{{ [((kit.piece.width - 5) // (token.width + 2.2)) | int, 1] | max }}"
      lines: "{{ range(1, table.maximum + 1) | batch(across, 0) | list }}"
      # What the banner, the headings, the slots and the footer leave for the two areas at the foot.
      spare: "{{ kit.piece.height - 50 - (lines | length) * (slot[1] + 1.4) }}"
      roomy: "{{ (spare >= card.width + 2 or spare < 14) and kit.piece.width > card.height + 66 }}"
      reminder: "{{ spare >= card.width + 82 and kit.piece.width > 180 }}"
    column:
      - id: header
        height: 24mm
        stack:
          - {view: [145, 17.6], fit: cover, focus: bottom-right, radius: [3mm, 3mm, 0, 0], clip: true,
             stack: [{use: scenery, with: {scene: reference, color: "{{ table.color }}"}}]}
          - {use: ground}
          - padding: 0 34mm 2.5mm 4mm
            gap: 3.5mm
            align: center
            row:
              - {use: disc, with: {label: "{{ table.code }}", color: "{{ table.color }}", across: 15}}
              - {text: "{{ table.name }}", style: page-title, font_size: 28pt, min_font_size: 10pt, height: 16mm, justify: center, grow: 1}
              - background: white
                radius: 2mm
                padding: 1.6mm 3mm
                column:
                  - {text: "{{ table.maximum }}", style: figure}
                  - {text: "{{ words.maximum }}", style: label, font_size: 7pt, text_align: center}
      - use: heading
        with:
          label: "{{ words.ready }}"
          icon: package
          note: "{{ words.spare_note | fill(n=table.players) if most > table.maximum else words.ready_note }}"
          color: role
      - id: ready
        gap: 1.4mm
        column:
          - each: "{{ lines }}"
            as: line
            justify: space-between
            row:
              - each: "{{ line }}"
                as: number
                width: "{{ slot[0] }}"
                height: "{{ slot[1] }}"
                stack:
                  - when: "{{ number }}"
                    radius: 1.8mm
                    background: "{{ 'role 14%' if number % 5 == 0 else 'role 6%' }}"
                    border: 0.3mm role 45%
                    text: "{{ number }}"
                    style: figure
                    font_size: "{{ [slot[0], slot[1], 26] | min }}"
                    min_font_size: 6pt
                    justify: center
                    color: role 70%
                  - when: "{{ number and number + table.maximum <= most }}"
                    text: "{{ number + table.maximum }}"
                    style: name
                    font_size: 9pt
                    color: slate
                    anchor: bottom-right
                    offset: [-1.6mm, -1.2mm]
      - keep: together
        gap: 4mm
        let: {deep: "{{ spare - (80 if reminder else 0) if spare >= 14 else card.width + 2 }}"}
        row:
          - id: stressed
            grow: 1
            gap: 2mm
            column:
              - {use: heading, with: {label: "{{ words.stressed }}", icon: package-x, note: "{{ words.stressed_note }}", color: crisis}}
              - height: "{{ deep }}"
                radius: 1.8mm
                background: crisis 8%
                border: 0.35mm dashed crisis 60%
                stack:
                  - {icon: package-x, size: "{{ [deep * 0.6, 26] | min }}", anchor: center, color: crisis 35%, stroke_width: 1.4}
          - id: mode
            width: "{{ card.height + 2 if roomy else '50%' }}"
            gap: 2mm
            column:
              - {use: heading, with: {label: "{{ words.mode }}", icon: radio-tower, color: ink}}
              - min_height: "{{ deep }}"
                radius: 1.8mm
                background: panel
                border: 0.35mm dashed slate
                padding: "{{ '3mm 10mm' if roomy else '0.5mm 5mm' }}"
                gap: "{{ 2 if roomy else 0.4 }}"
                justify: center
                column:
                  - {when: "{{ roomy }}", text: "{{ words.mode_slot }}", style: aside, text_align: center}
                  - each: "{{ kit.rules.crisis.communication }}"
                    as: mode
                    gap: 2mm
                    align: center
                    row:
                      - {use: tick-box, when: "{{ not roomy }}", with: {across: 3.4}}
                      - {icon: "{{ mode.icon or 'radio-tower' }}", when: "{{ roomy }}", size: 5.5mm, color: ink}
                      - {text: "{{ mode.name }}", style: name, grow: 1}
                      - {when: "{{ mode.carries }}", text: "{{ kit.words.slip.carries | fill(n=mode.carries) }}", color: slate, font_size: 9pt}
                      - {text: "{{ words.tn | fill(tn=mode.tn) }}", style: name, bold: true}
      - {id: actions, use: guide-actions, when: "{{ reminder }}", margin: 2mm 0 0}
