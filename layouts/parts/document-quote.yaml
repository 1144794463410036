# A document's quote, for examples and tips. One that opens with [!NOTE] or the like gets that word as its label.
box:
  style: document-quote
  space_before: "{{ em * 0.9 }}"
  margin: "0 0 {{ em * 0.28 }}"
  keep: two-lines
  gap: "{{ em * 0.5 }}"
  column:
    - {when: "{{ block.alert }}", text: "{{ kit.words.document.alerts[block.alert] }}", style: document-heading-3, keep: with-next,
       margin: "0 0 {{ em * -0.3 }}"}
    - {each: "{{ block.blocks }}", as: block, use: "document-{{ block.kind }}"}
