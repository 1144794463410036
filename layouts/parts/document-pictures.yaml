# A document's pictures side by side, each above its caption. More than four are shared out among rows.
box:
  let:
    count: "{{ block.pictures | length }}"
    across: "{{ (count / ((count / 4) | round(0, 'ceil'))) | round(0, 'ceil') | int }}"
  give_way: true
  space_before: "{{ em }}"
  margin: "0 0 {{ em * 0.4 }}"
  gap: "{{ em }}"
  column:
    - each: "{{ block.pictures | batch(across) | list }}"
      as: pictures
      keep: together
      gap: "{{ em * 0.45 }}"
      column:
        - per_row: "{{ across }}"
          gap: "{{ em }}"
          align: end
          row:
            - each: "{{ pictures }}"
              as: picture
              use: document-picture
              with: {tallest: "{{ kit.piece.height * (0.45 if picture.image and count == 1 else 0.34) }}"}
        - when: "{{ pictures | selectattr('caption') | list }}"
          per_row: "{{ across }}"
          gap: "{{ em }}"
          row:
            - {each: "{{ pictures }}", as: picture, text: "{{ picture.caption }}", style: document-caption}
