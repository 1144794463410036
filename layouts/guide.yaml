# The GM guide. Each of its chapters is a part.
extends: room-page
boxes:
  body:
    let: {words: "{{ kit.words.guide }}", rules: "{{ kit.rules.crisis }}"}
    column:
      - use: page-header
        with:
          label: "{{ words.label }}"
          icon: clipboard-list
          title: "{{ kit.piece.name }}"
          subtitle: "{{ words.subtitle | fill(n=players, minutes=rules.minutes) }}"
      - {id: setup, use: guide-setup}
      - {id: round, use: guide-round}
      - {id: rulings, use: guide-rulings}
      - {id: events, use: guide-events}
      - {id: index, use: guide-index}
