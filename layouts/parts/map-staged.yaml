# Where the resources that are Staged on a crisis lie.
box:
  height: "{{ token.height + 2 }}"
  background: role 9%
  gap: 2
  align: center
  justify: center
  padding: 0 2
  color: role
  row:
    - {icon: package-plus, size: 9, color: role 60%, give_way: true}
    - column:
        - {text: "{{ kit.words.map.staged }}", style: label, bold: true, font_size: 13pt}
        - {text: "{{ kit.words.map.staged_note }}", font_size: 9pt, min_font_size: 6pt, line_height: 1}
