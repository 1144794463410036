# What is in the box: each deck with its count and its first piece, and then what play needs besides.
box:
  space_before: "{{ em }}"
  margin: "0 0 {{ em * 0.4 }}"
  gap: "{{ em }}"
  column:
    - let: {count: "{{ [components | length, 1] | max }}", most: "{{ 3 if kit.piece.width < 120 else 5 }}"}
      per_row: "{{ [(count / ((count / most) | round(0, 'ceil'))) | round(0, 'ceil') | int, 2] | max }}"
      gap: "{{ em * 0.6 }}"
      row:
        - each: "{{ components }}"
          as: component
          background: panel
          radius: 1.6mm
          padding: "{{ em * 0.6 }} {{ em * 0.4 }}"
          gap: "{{ em * 0.4 }}"
          column:
            - height: "{{ em * 6.5 }}"
              justify: center
              align: center
              row:
                - {piece: "{{ component.piece }}", give_way: true, max_height: "{{ em * 6.5 }}", stroke: slate 60%,
                   stroke_width: 0.15mm, radius: 0.6mm}
            - {text: "{{ kit.words.document.component | fill(n=component.count, name=component.name) }}",
               font_size: "{{ em * 0.94 }}mm", line_height: 1.12, text_align: center}
    - when: "{{ supplies }}"
      text: >-
        {{ kit.words.document.supplies }}
        {% for supply in supplies %}{{ kit.words.document.component | fill(n=supply.count, name=supply.name) }}{{ '' if loop.last else ', ' }}{% endfor %}
