# A numbered step. A line runs down from it to the next.
params: {number: 1, text: "", last: false, zoom: 1}
box:
  keep: together
  min_height: "{{ 0 if last else 5.6 * zoom }}"
  gap: "{{ 1.8 * zoom }}"
  row:
    - align: center
      column:
        - {use: disc, with: {label: "{{ number }}", across: "{{ 4.8 * zoom }}"}}
        - {when: "{{ not last }}", grow: 1, width: 0.5mm, background: rule}
    - {text: "{{ text }}", grow: 1, padding: ["{{ 0.7 * zoom }}", 0, "{{ 0 if last else zoom }}"]}
