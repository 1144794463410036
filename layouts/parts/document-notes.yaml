# A document's footnotes, after its last block.
box:
  space_before: "{{ em * 1.6 }}"
  border_top: 0.25mm rule
  padding: "{{ em * 0.6 }} 0 0"
  font_size: "{{ em * 0.88 }}mm"
  keep: two-lines
  gap: "{{ em * 0.25 }}"
  column:
    - each: "{{ block.entries }}"
      as: entry
      keep: two-lines
      gap: "{{ em * 0.5 }}"
      row:
        - {text: "{{ entry.number }}", bold: true, min_width: "{{ em }}", text_align: right}
        - grow: 1
          gap: "{{ em * 0.25 }}"
          column:
            - {each: "{{ entry.blocks }}", as: block, use: "document-{{ block.kind }}"}
