# The story game's levels of success, and on the back the extended action.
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
        - {text: "{{ words.compare }}", keep: with-next}
        - {use: story-levels, grow: 1, margin: [0.3mm, 0, 0]}
    - {use: footer, style: reference-footer}
back:
  essential: true
  style: base
  column:
    - {use: reference-header, with: {title: "{{ kit.words.reference.story.extended.title }}", story: true}}
    - {use: story-extended, style: reference-body}
    - {use: footer, style: reference-footer}
