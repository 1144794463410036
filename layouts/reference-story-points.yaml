# The uses of story points: half on each side, or all on the front if there are few.
extends: reference-card
front:
  style: base
  let: {uses: "{{ kit.rules.story.uses }}"}
  column:
    - {use: reference-header, with: {title: "{{ kit.words.reference.story.points.title }}", story: true}}
    - style: reference-body
      column:
        - each: "{{ uses[:[4, (uses | length + 1) // 2] | max] }}"
          use: story-use
          border_top: "{{ '' if loop.first else '0.25mm rule' }}"
          grow: "{{ 1 if loop.length > 2 else 0 }}"
          with: {spending: "{{ item }}"}
    - {use: footer, style: reference-footer}
back:
  when: "{{ kit.rules.story.uses | length > 4 }}"
  essential: true
  style: base
  let: {uses: "{{ kit.rules.story.uses }}"}
  column:
    - {use: reference-header, with: {title: "{{ kit.words.reference.story.points.more }}", story: true}}
    - style: reference-body
      column:
        - each: "{{ uses[[4, (uses | length + 1) // 2] | max:] }}"
          use: story-use
          border_top: "{{ '' if loop.first else '0.25mm rule' }}"
          grow: "{{ 1 if loop.length > 2 else 0 }}"
          with: {spending: "{{ item }}"}
    - {use: footer, style: reference-footer}
