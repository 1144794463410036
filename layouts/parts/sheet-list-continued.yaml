# The traits or stuff that the first page has no lines for.
params: {key: "", entries: [], words: "", icon: "", lines: 6}
box:
  when: "{{ entries | length > lines }}"
  column:
    - {use: heading, with: {label: "{{ words.label }}", icon: "{{ icon }}", note: "{{ kit.words.sheet.continued }}"}}
    - per_row: "{{ 1 if kit.piece.width < 180 else 2 }}"
      gap: 7mm
      row_gap: 0
      row:
        - each: "{{ entries[lines:] }}"
          use: sheet-line
          min_height: 11.6mm
          with: {key: "{{ key }}", number: "{{ lines + loop.index }}", entry: "{{ item }}"}
