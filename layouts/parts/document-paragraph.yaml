# A document's paragraph. One that ends in a colon stays with the list or table that it leads in to.
box:
  keep: "{{ 'with-next' if block.leads_in else '' }}"
  column:
    - {text: "{{ block.text }}", keep: two-lines}
