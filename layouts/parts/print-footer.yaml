# The foot of a page of instructions for printing.
params: {label: ""}
box:
  style: fine
  font_size: 7pt
  gap: 4mm
  padding: [1.5mm, 0, 0.5mm]
  row:
    - {text: "<b>{{ label }}{% if kit.room %} · {{ kit.room.name }}{% endif %}</b>"}
    - {text: "{{ title }}", uppercase: true, letter_spacing: 0.06em, grow: 1, max_lines: 1, overflow: ellipsis}
    - text_align: right
      text: "{% if kit.piece.leaves > 1 %}{{ kit.words.cards.page | fill(n=kit.piece.leaf, count=kit.piece.leaves) }}{% endif %}"
