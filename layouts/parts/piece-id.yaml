# A piece's id and its place in the deck, on one line. The id may be cut short, but never the figures.
box:
  row:
    - {text: "{{ kit.piece.id.split('/')[-1] }}", bold: true, max_lines: 1, overflow: ellipsis}
    - {when: "{{ kit.piece.number <= kit.deck.count }}",  # a card with 0 copies has no place, but may be pictured
       text: "\u2002{{ kit.piece.number }}/{{ kit.deck.count }}", max_lines: 1}
