# One cell of a document's table: its pictures, small, above its words.
box:
  text_align: "{{ cell.align }}"
  gap: 1mm
  column:
    - each: "{{ cell.pictures }}"
      as: picture
      use: document-picture
      with: {tallest: "{{ em * 6 }}", place: "{{ {'center': 'center', 'right': 'end'}.get(cell.align, 'start') }}"}
      min_width: "{{ picture.width if picture.width and '%' not in picture.width else em * 4 }}"
    - {each: "{{ cell.pictures | selectattr('caption') | list }}", as: picture, text: "{{ picture.caption }}",
       style: document-caption, text_align: "{{ cell.align }}"}
    - {when: "{{ cell.text != '' }}", text: "{{ cell.text }}", keep: two-lines}
