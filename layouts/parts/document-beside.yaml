# A picture that opens a paragraph of a document stands beside its words.
box:
  let:
    picture: "{{ block.picture }}"
    wide: "{{ picture.width or '27%' }}"
  space_before: "{{ em }}"
  margin: "0 0 {{ em * 0.4 }}"
  gap: "{{ em * 1.2 }}"
  align: center
  row:
    - width: "{{ wide }}"
      gap: "{{ em * 0.45 }}"
      column:
        - {use: document-picture, with: {tallest: "{{ kit.piece.height * 0.34 }}", fills: "{{ picture.width != '' }}"}}
        - {when: "{{ picture.caption != '' }}", text: "{{ picture.caption }}", style: document-caption}
    - {text: "{{ block.text }}", grow: 1, keep: two-lines}
