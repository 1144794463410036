# What a token, a tile or a standee shows: its picture, or else its icon, or else its label. Give it a size.
params: {image: "", icon: "", label: "", across: 10}
box:
  size: "{{ across }}"
  stack:
    - {when: "{{ image != '' }}", image: "{{ image }}"}
    - {when: "{{ image == '' and icon != '' }}", icon: "{{ icon }}"}
    - {when: "{{ image == '' and icon == '' }}", text: "{{ label }}", style: figure, justify: center,
       font_size: "{{ [6, across * 2.7] | max }}", min_font_size: 6pt}
