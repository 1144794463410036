# A document's table. Its header is repeated on each page that it goes on to.
box:
  space_before: "{{ em * 0.9 }}"
  margin: "0 0 {{ em * 0.4 }}"
  font_size: "{{ em * 0.94 }}mm"
  line_height: 1.22
  keep: two-lines
  header: "{{ 1 if block.header and block.rows else 0 }}"
  gap: "{{ em }}"
  table:
    - when: "{{ block.header }}"
      style: document-table-header
      padding: "{{ em * 0.36 }} {{ em * 0.6 }}"
      align: end
      row: [{each: "{{ block.header }}", as: cell, use: document-cell}]
    - each: "{{ block.rows }}"
      as: cells
      padding: "{{ em * 0.34 }} {{ em * 0.6 }}"
      background: "{{ 'panel' if loop.index is even else '' }}"
      border_bottom: 0.25mm rule
      align: "{{ 'center' if cells | selectattr('pictures') | list else 'start' }}"
      row: [{each: "{{ cells }}", as: cell, use: document-cell}]
