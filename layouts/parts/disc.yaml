# A small circle that holds an icon or a figure.
params: {icon: "", label: "", color: ink, across: 6.2}
box:
  size: "{{ across }}"
  radius: 100
  background: "{{ color }}"
  color: "{{ color | legible('ink') }}"
  stack:
    - {when: "{{ icon }}", icon: "{{ icon }}", anchor: center, size: "{{ across * 0.6 }}", stroke_width: 2.4}
    - {when: "{{ not icon }}", text: "{{ label }}", style: figure, justify: center, font_size: "{{ across * 1.75 }}",
       min_font_size: 6pt}
