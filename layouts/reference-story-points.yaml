# The uses of story points: half on each side, or all on the front if there are few.
size: poker
drawn_for: poker
styles:
  reference-body: {grow: 1, overflow: continue, font_size: 8.5pt, min_font_size: 8pt, line_height: 1.1,
                   padding: [0.4mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 0]}
  reference-footer: {margin: [0.9mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 3mm]}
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
