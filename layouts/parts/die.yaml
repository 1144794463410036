# One face of a die. Past six it shows the figure.
params: {value: 6, color: role, across: 5.6}
box:
  size: "{{ across }}"
  radius: "{{ across * 0.2 }}"
  background: "{{ color }}"
  stack:
    - when: "{{ value <= 6 }}"
      view: [10, 10]
      fill: white
      shape: >-
        {% for x, y in [[], [[5, 5]], [[2.6, 7.5], [7.4, 2.5]], [[2.6, 7.5], [5, 5], [7.4, 2.5]],
        [[2.6, 2.5], [2.6, 7.5], [7.4, 2.5], [7.4, 7.5]], [[2.6, 2.5], [2.6, 7.5], [5, 5], [7.4, 2.5], [7.4, 7.5]],
        [[2.6, 2.5], [2.6, 5], [2.6, 7.5], [7.4, 2.5], [7.4, 5], [7.4, 7.5]]][value]
        %}M{{ x - 0.9 }} {{ y }}a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0 -1.8 0Z{% endfor %}
    - {when: "{{ value > 6 }}", text: "{{ value }}", style: figure, color: white, justify: center,
       font_size: "{{ across * 1.8 }}", min_font_size: 6pt}
