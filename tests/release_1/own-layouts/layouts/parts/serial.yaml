params: {place: "{{ kit.piece.number }}"}
box:
  let: {total: "{{ kit.deck.count }}"}
  style: caption
  justify: space-between
  row:
    - {text: "{{ kit.title }}"}
    - {text: "{{ '%03d' | format(place) }}/{{ total }}"}
