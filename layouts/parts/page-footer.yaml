# The line at the foot of a page. Its middle is empty, since the sheet's caption lies just below.
params: {note: ""}
box:
  style: fine
  font_size: 7pt
  gap: 4mm
  padding: [1.5mm, 0, 0.5mm]
  row:
    - {use: piece-id}
    - {text: "{{ kit.title }}", uppercase: true, letter_spacing: 0.06em, grow: 1, min_width: 20mm, max_lines: 1, overflow: ellipsis}
    - text_align: right
      text: >-
        {% if note %}{{ note }}{% elif kit.piece.leaves > 1 %}{{ kit.words.cards.page | fill(n=kit.piece.leaf,
        count=kit.piece.leaves) }}{% endif %}{% if kit.piece.envelope.code %}  :mail: <b>{{ kit.piece.envelope.code }}</b>{% endif %}
    - {use: room-mark, with: {size: 7.5}}
