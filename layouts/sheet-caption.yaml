# The line in the margin of each sheet. kitgen sets its size to the room that there is.
safe: 0
front:
  style: base
  let: {words: "{{ kit.words.printing.caption }}"}
  font_size: 7pt
  min_font_size: 6pt
  max_lines: 1
  justify: center
  text_align: center
  text: >-
    <b>{{ decks }}</b>{% if tile %} · <b>{{ words.tile | fill(tile=tile) }}</b>{% endif %}
    · {{ words.sheet | fill(n=sheet, count=sheets) }} · {{ words[side] }} · {{ words[sides] }}
