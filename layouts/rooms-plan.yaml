# The first thing to read for an event of several rooms: one shopping list, each room's folder, and who goes where.
size: page
styles:
  page-title: {min_font_size: 12pt}
front:
  style: base
  padding: 1mm 3mm 0
  let:
    printing: "{{ kit.words.printing }}"
    plan: "{{ kit.words.printing.plan }}"
    words: "{{ kit.words.printing.rooms }}"
    paper_name: "{{ paper.name or kit.words.printing.size | fill(width=paper.width, height=paper.height) }}"
  column:
    - grow: 1
      overflow: continue
      gap: 2mm
      column:
        - use: page-header
          with:
            label: "{{ words.tab }}"
            icon: printer
            title: "{{ title }}"
            shorten: true
            subtitle: >-
              {{ words.summary | fill(n=rooms | length, sheets=printing.sheets | fill(n=sheets), paper=paper_name) }}
              {% if players %}{{ plan.players | fill(n=players) }}{% endif %}
        - {use: print-facts}
        - {use: print-gather, margin: [1.5mm, 0, 0], with: {note: "{{ words.gather_note }}"}}

        - {use: heading, margin: [2.5mm, 0, -1mm], with: {label: "{{ plan.files }}", icon: printer, note: "{{ words.files_note }}"}}
        - columns: [3.6mm, 30mm, 1fr, 17mm, 17mm, 17mm, 17mm, 17mm]
          header: 1
          gap: 3.5mm
          align: center
          table:
            - style: label
              font_size: 7.5pt
              color: slate
              padding: [1.2mm, 2mm]
              row:
                - {}
                - {each: [room, plan], text: "{{ words.columns[item] }}"}
                - {text: "{{ words.columns.players if players }}", text_align: right}
                - {text: "{{ printing.columns.pieces }}", text_align: right}
                - {each: [cuts, minutes], text: "{{ words.columns[item] }}", text_align: right}
                - {text: "{{ printing.columns.sheets }}", text_align: right}
            - each: "{{ rooms }}"
              as: room
              keep: together
              padding: [1.2mm, 2mm]
              radius: 1.2mm
              background: "{{ 'panel' if loop.index is odd else 'none' }}"
              row:
                - {size: 3.6mm, radius: 0.7mm, border: 0.3mm ink, background: white}
                - {text: "{{ room.name }}", style: name, font_size: 10pt}
                - {text: "{{ room.folder }}/print-plan.pdf"}
                - {each: [players, pieces, cuts, minutes], text: "{{ room[item] or '' }}", text_align: right}
                - {text: "{{ room.sheets }}", style: subhead, text_align: right}
            - padding: [1.2mm, 2mm]
              border_top: 0.25mm rule
              row:
                - {}
                - {text: "{{ printing.columns.total }}", style: label, bold: true}
                - {}
                - {each: "{{ [players, pieces, effort.cuts, effort.minutes] }}", text: "{{ item or '' }}", text_align: right}
                - {text: "{{ sheets }}", style: subhead, text_align: right}
        - {text: "{{ words.apart }}", style: aside, padding: [0, 2mm]}

        - when: "{{ attendees }}"
          use: heading
          margin: [2.5mm, 0, 0]
          with: {label: "{{ words.door }}", icon: door-open, note: "{{ words.door_note }}", color: role}
        - each: "{{ attendees | batch(3) | list }}"
          as: line
          keep: together
          per_row: 3
          gap: 5mm
          padding: [0, 2mm]
          margin: [0, 0, -1.2mm]
          row:
            - each: "{{ line }}"
              gap: 1.8mm
              align: center
              padding: [0, 0, 0.8mm]
              border_bottom: 0.2mm rule
              row:
                - {use: tick-box, with: {across: 3}}
                - {text: "{{ item.name }}", grow: 1, font_size: 9.5pt, min_font_size: 7pt, max_lines: 2, overflow: ellipsis}
                - {text: "{{ item.room.name }}", style: name, bold: true, font_size: 9pt, max_lines: 1}
    - {use: print-footer, with: {label: "{{ words.tab }}"}}
