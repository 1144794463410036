size: page
front:
  gap: 4mm
  padding: 4mm
  column:
    - {text: "{{ name }}", font: display, font_size: 24pt, color: sea, border_bottom: 0.5mm sea}
    - overflow: continue
      grow: 1
      gap: 3mm
      column:
        - keep: together
          gap: 4mm
          row:
            - {field: keeper, value: "{{ keeper }}", grow: 2, stroke: slate, height: 8mm, justify: end}
            - {field: remarks, lines: 2, grow: 1, stroke: rule}
            - {pips: 0, of: 4, name: seals, mark: circle, align_self: center}
        - per_row: 3
          gap: 2mm
          row:
            - each: "{{ ports }}"
              background: panel
              padding: 2mm
              min_height: 12mm
              column:
                - {text: "{{ item.key }}", style: caption}
                - {pips: "{{ item.value }}", of: 4, mark: anchor, mark_size: 4mm}
        - {text: Days at sea, bold: true, keep: with-next, margin: 2mm 0 -1mm}
        - columns: [20mm, 1fr, auto]
          header: 1
          row_gap: 1mm
          table:
            - {background: sea, color: white, row: [{text: Day}, {text: Wind}, {text: Miles}]}
            - each: "{{ days }}"
              as: day
              let: {miles: "{{ day * 7 % 23 }}"}
              background: "{{ 'sand 30%' if day is even }}"
              row:
                - {text: "{{ '%02d' | format(day) }}"}
                - {text: "{{ day | vary(['north', 'east', 'south', 'west']) }}"}
                - {text: "{{ miles }}", text_align: right}
        - {when: "{{ days > 10 }}", new_page: true, text: "In all, {{ ports.values() | sum }} calls at {{ ports | length }} ports."}
    - {text: "Page {{ kit.piece.leaf }} of {{ kit.piece.leaves }}", style: caption, text_align: right}
