# The story game's levels of success, and on the back the extended action, or else the odds.
extends: reference-card
front:
  style: base
  let: {words: "{{ kit.words.reference.story.levels }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}", story: true}}
    - style: reference-body
      gap: 0.9mm
      column:
        - {use: story-roll, keep: with-next}
        - {text: "{{ words.compare_total if kit.rules.story.levels_by == 'total' else words.compare }}", keep: with-next}
        - {use: story-levels, grow: 1, margin: [0.3mm, 0, 0]}
    - {use: footer, style: reference-footer}
back:
  when: "{{ kit.rules.story.order or (0 < kit.rules.story.odds | length <= 10 and kit.rules.story.levels | length <= 4) }}"
  essential: true
  style: base
  let: {words: "{{ kit.words.reference.story }}", order: "{{ kit.rules.story.order }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.extended.title if order else words.levels.odds }}", story: true}}
    - {when: "{{ order }}", use: story-extended, style: reference-body}
    - {when: "{{ not order }}", use: story-odds, style: reference-body}
    - {use: footer, style: reference-footer}
