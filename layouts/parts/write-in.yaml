# A word, and a line to write on after it.
params: {label: "", value: ""}
box:
  gap: 1.5mm
  align: end
  row:
    - {text: "{{ label }}", style: label, font_size: 7.5pt, color: slate}
    - {text: "{{ value }}", style: name, font_size: 9.5pt, min_font_size: 6pt, grow: 1, min_height: 4mm, border_bottom: 0.25mm slate}
