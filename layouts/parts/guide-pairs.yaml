# Short paragraphs in two ruled columns. Blank ones are left out.
params: {texts: []}
box:
  font_size: 9pt
  column:
    - each: "{{ texts | select | batch(2) | list }}"
      as: pair
      per_row: 2
      gap: 5mm
      keep: together
      row:
        - {each: "{{ pair }}", text: "{{ item }}", style: line, padding: 1mm 0}
