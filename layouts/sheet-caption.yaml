# The line in the margin of each sheet. kitgen sets its size to the room that there is.
safe: 0
front:
  style: base
  let:
    words: "{{ kit.words.printing.caption }}"
    place: >-
      {% if kit.room %}· <b>{{ kit.room.name }}</b> {% endif %}{% if tile %}· <b>{{ words.tile | fill(tile=tile) }}</b> {% endif
      %}· {{ words.sheet | fill(n=sheet, count=sheets) }} · {{ words[side] }} · {{ words[sides] }}
  font_size: 7pt
  min_font_size: 6pt
  first_fit:
    - {text: "<b>{{ decks }}</b> {{ place }}", max_lines: 1, justify: center, text_align: center}
    # The names are cut short, and never the sheet's number or side.
    - font_size: 6pt
      gap: 0.5mm
      align: center
      justify: center
      row:
        - {text: "{{ decks }}", bold: true, max_lines: 1, overflow: ellipsis}
        - {text: "{{ place }}", max_lines: 1}
