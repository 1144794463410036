# A card's place in its deck, or which of several cards this is where its text goes on.
box:
  text: >-
    {% if kit.piece.number > kit.deck.count %}{% elif kit.piece.leaves == 1 %}{{ kit.piece.number }}/{{ kit.deck.count }}
    {%- else %}{{ kit.words.auto.part | fill(n=kit.piece.leaf, count=kit.piece.leaves) }}{% endif %}
  width: 15mm
  text_align: right
