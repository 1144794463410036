# One picture of a document: a file or a piece. `tallest` holds unless the Markdown gives it a size.
params: {tallest: 60, place: center, fills: false}
box:
  let:
    wide: "{{ picture.width if picture.width and not fills else '100%' if fills or picture.height else '' }}"
    limit: "{{ picture.height or (kit.piece.height * 0.62 if picture.width else tallest) }}"
    edge: "{{ {'start': 'left', 'end': 'right'}.get(place, 'center') }}"
  justify: "{{ place }}"
  align: start
  row:
    - {when: "{{ picture.image != '' }}", image: "{{ picture.image }}", dpi: 150,
       width: "{{ wide }}", give_way: true, max_height: "{{ limit }}", focus: "{{ edge }}"}
    - {when: "{{ picture.piece != '' }}", piece: "{{ picture.piece }}", side: "{{ picture.side }}", stroke: slate 60%, radius: 1mm,
       width: "{{ wide }}", give_way: true, max_height: "{{ limit }}", focus: "{{ edge }}"}
