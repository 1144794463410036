# A column chart of a figure's `bars`, with its average and median below.
params: {field: {}, tall: 20, color: role}
box:
  gap: 0.8mm
  font: display
  text_align: center
  let:
    tallest: "{{ field.bars | map(attribute='copies') | max }}"
    beside: "{{ (5 - field.bars | length) / 2 }}"  # a few columns are as wide as five would be
  column:
    - height: "{{ tall + 4.2 }}"
      border_bottom: 0.3mm slate
      gap: 0.7mm
      row:
        - {when: "{{ beside > 0 }}", grow: "{{ beside }}"}
        - each: "{{ field.bars }}"
          grow: 1
          justify: end
          column:
            - {when: "{{ item.copies }}", use: stats-label, with: {label: "{{ item.copies }}"}}
            - when: "{{ item.copies }}"
              height: "{{ item.copies / tallest * tall }}"
              radius: [0.6mm, 0.6mm, 0, 0]
              background: "{{ color }} {{ 100 if item.copies == tallest else 55 }}%"
        - {when: "{{ beside > 0 }}", grow: "{{ beside }}"}
    - gap: 0.7mm
      row:
        - {when: "{{ beside > 0 }}", grow: "{{ beside }}"}
        - {each: "{{ field.bars }}", grow: 1, use: stats-label, with: {label: "{{ item.label }}"}}
        - {when: "{{ beside > 0 }}", grow: "{{ beside }}"}
    - style: aside
      font_size: 8pt
      text: >-
        {{ kit.words.stats.summary | fill(mean='%.1f' | format(field.summary.mean), median=field.summary.median | round(2))
        }}{% if field.blank %} · {{ kit.words.stats.blanks | fill(n=field.blank) }}{% endif %}
