# The GM guide. Each of its chapters is a part. With one table, its reader is also the host, and it begins with the host's guide.
extends: room-page
boxes:
  body:
    let:
      words: "{{ kit.words.guide }}"
      rules: "{{ kit.rules.crisis }}"
      events: "{{ [] if 'events' in kit.without else events }}"
      milestones: "{{ [] if 'milestones' in kit.without else milestones }}"
    column:
      - {when: "{{ timeline }}", use: host-chapters}
      - use: page-header
        new_page: "{{ timeline | length > 0 }}"
        with:
          label: "{{ words.label }}"
          icon: clipboard-list
          title: "{{ kit.words.decks.pieces.guide }}"
          subtitle: "{{ words.subtitle | fill(n=players, minutes=rules.minutes) }}"
      - {use: guide-edition}
      - {id: setup, use: guide-setup}
      - {id: roles, use: guide-roles}
      - {id: round, use: guide-round}
      - {id: room, use: guide-room}
      - {id: rulings, use: guide-rulings}
      - {id: events, use: guide-events}
      - {id: odds, use: guide-odds}
      - {id: index, use: guide-index}
      - {when: "{{ kit.rules.story and 'story' not in kit.without and not timeline }}", use: guide-story-note}
