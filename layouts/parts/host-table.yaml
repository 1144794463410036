# One table in the diagram of the room, with a dot for each chair. Where `table` is none, it is the lead GM's.
box:
  let:
    color: "{{ table.color if table else 'ink' }}"
    chairs: "{{ [table.players, 16] | min if table else 0 }}"
    own_maps: "{{ table.maps | rejectattr('shared') | map(attribute='code') | list if table else shared_maps }}"
    maps_line: "{{ words.room.maps | fill(n=own_maps | length, codes=own_maps | join(kit.words.guide.separator)) if own_maps else '' }}"
  gap: 0.8mm
  column:
    - height: 4mm
      justify: space-evenly
      row: [{each: "{{ (chairs + 1) // 2 }}", size: 4mm, radius: 2mm, background: "{{ color }}"}]
    - background: "{{ color }} 12%"
      border: "0.4mm {{ color }}"
      radius: 2.5mm
      min_height: "{{ 45 if spots | length == 1 else 25 if spots | length <= 3 else 17 }}"
      padding: 1.5mm 2mm
      justify: center
      text_align: center
      font_size: 8.5pt
      column:
        - {text: "{{ table.name if table else kit.words.envelopes.lead_gm.name }}", style: subhead, max_lines: 2, overflow: ellipsis}
        - {when: "{{ maps_line }}", text: "{{ maps_line }}", bold: true}
        - {text: "{{ words.room.table | fill(n=table.players) if table else words.room.lead }}"}
    - height: 4mm
      justify: space-evenly
      align: center
      row:
        - {each: "{{ chairs // 2 }}", size: 4mm, radius: 2mm, background: "{{ color }}"}
        - {icon: clipboard-list, size: 4mm}
