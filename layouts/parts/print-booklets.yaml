# How to make the booklets, for the print plan.
box:
  let: {steps: "{{ kit.words.printing.booklet }}"}
  keep: together
  gap: 2mm
  column:
    - use: heading
      margin: [1.5mm, 0, 0]
      with:
        label: "{{ steps.heading | fill(n=booklets | sum(attribute='copies')) }}"
        icon: book-open
        note: >-
          {% for booklet in booklets[:3] %}{{ steps.each | fill(name=booklet.name, sheets=kit.words.printing.sheets | fill(n=booklet.sheets))
          }}{{ '' if loop.last else ' · ' }}{% endfor %}
    - gap: 2mm
      row:
        - use: print-tip
          with:
            words: "{{ steps.stack }}"
            number: 1
            color: milestone
            text: >-
              {% if booklets | selectattr('is_cut_out') | list %}{{ steps.cut_first }} {% endif %}{%
              if booklets | selectattr('is_one_sided') | list %}{{ steps.back_to_back }} {% endif %}{{ steps.stack.text }}
        - {use: print-tip, with: {words: "{{ steps.fold }}", number: 2, color: milestone}}
        - {use: print-tip, with: {words: "{{ steps.staple }}", number: 3, color: milestone}}
