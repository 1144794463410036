# Lays tiles, shells and figures on the board, for the rulebook's pictures. boards.yaml says where.
box:
  stack:
    - cells: hex
      rows: "{{ tiles }}"
      cell_size: 42mm
      gap: 2mm
      anchor: top-left
      offset: [7, 57.15]
      stroke: none
      cell:
        let: {tile: "{{ cell.value.rstrip('*') }}"}
        stack:
          - {piece: "tiles/{{ 'sand' if tile == 'sea' else tile }}", side: "{{ 'back' if tile == 'sea' else 'front' }}"}
          - {when: "{{ tile != cell.value }}", piece: shells, side: back, anchor: center, offset: [0, 2], size: 20mm}
    - each: [{color: white, width: 7}, {color: ink, width: 3.5}]
      when: "{{ route }}"
      shape: "{{ route }}"
      stroke: "{{ item.color }}"
      stroke_width: "{{ item.width }}"
      cap: round
    - each: "{{ figures }}"
      let: {figure: "{{ kit.lists.figures | selectattr('id', 'eq', item.id) | first }}"}
      anchor: top-left
      offset: ["{{ item.at[0] - 17 }}", "{{ item.at[1] - 17 }}"]
      size: 34mm
      color: "{{ figure.color }}"
      stack:
        - {icon: "{{ figure.icon }}"}
