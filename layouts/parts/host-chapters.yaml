# All that the host needs, in the order of the day.
box:
  let:
    words: "{{ kit.words.host }}"
    rules: "{{ kit.rules.crisis }}"
    several: "{{ tables | length > 1 }}"
    has_greeter: "{{ 'greeter' not in kit.without }}"
  gap: 4mm
  column:
    - use: page-header
      with:
        label: "{{ words.label }}"
        icon: mic
        title: "{{ kit.words.decks.pieces.host }}"
        subtitle: "{{ words.subtitle | fill(n=players, total=timeline | sum(attribute='minutes'), minutes=rules.minutes) }}"
    - {use: guide-edition}
    - {text: "{{ words.premise | fill(title=kit.title, minutes=rules.minutes) }}", font_size: 11pt, line_height: 1.25}
    - {use: host-room}
    - {use: host-timeline}
    - {when: "{{ kit.rules.story and 'story' not in kit.without }}", use: guide-story-note}
    - {use: host-script, new_page: true}
    - {use: host-turn}
    - {use: host-close}
