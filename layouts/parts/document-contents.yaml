# A document's contents: its headings of the two highest levels, with their pages.
box:
  keep: two-lines
  margin: "0 0 {{ em * 0.4 }}"
  gap: "{{ em * 0.08 }}"
  column:
    - each: "{{ headings | selectattr('level', 'le', 2) | list }}"
      as: heading
      bold: "{{ heading.level == 1 }}"
      padding: "0 0 0 {{ em * 1.2 * (heading.level - 1) }}"
      gap: 1.5mm
      align: end
      row:
        - {text: "{{ heading.text }}"}
        - {grow: 1, border_bottom: 0.3mm dotted slate, margin: "0 0 {{ em * 0.3 }}"}
        - {text: '<page of="{{ heading.target }}">', text_align: right, min_width: "{{ em }}"}
