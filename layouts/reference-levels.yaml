# The story game's levels of success, and on the back the extended action.
size: poker
drawn_for: poker
styles:
  reference-body: {grow: 1, overflow: continue, font_size: 8.5pt, min_font_size: 8pt, line_height: 1.1,
                   padding: [0.4mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 0]}
  reference-footer: {margin: [0.9mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 3mm]}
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
