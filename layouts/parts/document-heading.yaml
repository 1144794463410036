# A document's heading. The highest level that the document uses is 1.
box:
  keep: with-next
  space_before: "{{ em * (2 if block.level == 1 else 1.35) }}"
  margin: "0 0 {{ em * (0.15 if block.level == 1 else -0.25) }}"
  target: "{{ block.target }}"
  stack:  # which is never split
    - {when: "{{ block.level == 1 }}", text: "{{ block.text }}", style: document-heading-1}
    - {when: "{{ block.level == 2 }}", text: "{{ block.text }}", style: document-heading-2}
    - {when: "{{ block.level == 3 }}", text: "{{ block.text }}", style: document-heading-3}
    - {when: "{{ block.level > 3 }}", text: "{{ block.text }}", bold: true, italic: true}
