# An envelope's label: whose it is, and a list to tick when packing and when checking back in.
size: 188x126
styles:
  line: {padding: 0.65mm 0, border_bottom: 0.2mm rule, gap: 1.2mm, align: start, keep: together}
  deck: {font: display, font_size: 10pt, line_height: 1.1, width: 36mm, padding: 0 0 0 1mm}
  count: {font: display, bold: true, font_size: 10pt, line_height: 1.1, width: 14mm, padding: 0 4mm 0 0, text_align: right}
front:
  style: base
  let: {words: "{{ kit.words.label }}", color: "{{ table.color if table else 'ink' }}"}
  column:
    - id: header
      height: 26mm
      let: {mark_width: "{{ 58 if kit.event and kit.piece.width > 180 else 44 }}"}
      stack:
        - {view: [125, 17.6], fit: cover, focus: bottom-right, clip: true,
           stack: [{use: scenery, with: {scene: reference, color: "{{ table.color if table else 'role' }}"}}]}
        - {use: ground}
        - anchor: top-right
          offset: [-5mm, 4mm]
          width: "{{ mark_width }}"
          when: "{{ kit.room or kit.event }}"
          gap: 1mm
          align: end
          column:
            - {use: event-mark, with: {tall: 9}}
            - {when: "{{ kit.room }}", text: "{{ kit.room.name }}", font: display, bold: true, font_size: 15pt, line_height: 1,
               min_font_size: 8pt, max_lines: 1, padding: 1mm 2mm, radius: 1.2mm, background: white, border: 0.4mm ink}
        - padding: "{{ [3, mark_width + 7 if kit.room or kit.event else 32, 4, 5] }}"
          gap: 4mm
          align: center
          row:
            - {use: disc, with: {label: "{{ code }}", color: "{{ color }}", across: 18}}
            - grow: 1
              height: 19mm
              justify: center
              column:
                - {text: "{{ name }}", style: page-title, font_size: 26pt, min_font_size: 10pt, max_lines: 1}
                - style: body
                  font_size: 9.5pt
                  text: >-
                    {% if optional %}{{ words.optional }} {% endif %}{{
                    kit.words.envelopes.greeter.without_tents if id == 'greeter' and 'tents' in kit.without else about }}
    - padding: 0.5mm 5mm 0
      column:
        - {use: heading, with: {label: "{{ words.total | fill(n=total) }}", icon: "{{ icon }}", note: "{{ words.note }}", color: "{{ color }}"}}
    - id: contents
      grow: 1
      overflow: continue
      padding: 0.3mm 5mm 0
      column:
        - each: "{{ contents }}"
          as: deck
          style: line
          row:
            - {use: tick-box}
            - {use: tick-box, with: {round: true}}
            - {text: "{{ deck.name }}", style: deck}
            - {text: "{{ deck.count }}", style: count}
            - grow: 1
              per_row: 3
              gap: 1.5mm
              row_gap: 0.3mm
              padding: 0.2mm 0 0
              row:
                - each: "{{ deck.pieces }}"
                  as: entry
                  gap: 1mm
                  align: start
                  row:
                    - {use: tick-box, margin: 0.5mm 0 0, with: {across: 2.4}}
                    - {text: "{{ entry.name if entry.count == 1 else words.copies | fill(name=entry.name, n=entry.count) }}{%
                         if entry.cards > 1 %} {{ words.cards | fill(n=entry.cards) }}{% endif %}",
                       font_size: 8.5pt, line_height: 1.12, grow: 1}
        - when: "{{ supplies }}"
          style: line
          row:
            - {use: tick-box}
            - {use: tick-box, with: {round: true}}
            - {text: "{{ words.supplies }}", style: deck}
            - {style: count}
            - grow: 1
              font_size: 8.5pt
              line_height: 1.12
              padding: 0.2mm 0 0
              text: >-
                {% for supply in supplies %}{{ words.copies | fill(name=supply.name, n=supply.count) }}
                {{ words.borrowed if supply.borrowed }}{{ '' if loop.last else kit.words.printing.plan.separator }}{% endfor %}
        - style: line
          border_bottom: none
          row:
            - {use: tick-box}
            - {use: tick-box, with: {round: true}}
            - {text: "{{ words.itself }}", style: deck}
            - {text: "1", style: count}
            - {text: "{{ words.stick }}", style: aside, font_size: 8pt, grow: 1, padding: 0.2mm 0 0}
    - padding: 2mm 5mm 1mm
      gap: 8mm
      row:
        - {each: [packed_by, checked_by], use: write-in, grow: 1, with: {label: "{{ words[item] }}"}}
    - {id: footer, use: page-footer, padding: 1mm 5mm 3.2mm}
