# Which preset was printed, and which pieces that the game cannot do without were not.
box:
  let:
    edition: "{{ kit.words.guide.edition }}"
    needed: "{{ ['roles', 'crises', 'maps', 'mats', 'modes', 'tokens', 'reference'] | select('in', kit.without) | list }}"
  when: "{{ kit.preset or ['roles', 'crises', 'maps', 'mats', 'modes', 'tokens', 'reference'] | select('in', kit.without) | list }}"
  use: reference-note
  font_size: 9.5pt
  with:
    icon: sliders-horizontal
    color: event
    text: >-
      {{ edition.preset | fill(name=kit.preset.name, text=kit.preset.text) if kit.preset }}
      {% if needed %}{{ edition.bring }} {% for deck in needed %}{{ kit.words.decks.names[deck] }}{{ '' if loop.last else
      kit.words.guide.separator }}{% endfor %}{% endif %}
