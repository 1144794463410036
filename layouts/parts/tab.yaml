# The slanted tab that names a kind of piece. It is as wide as its label.
# With `shorten`, a label that is too long is cut short instead of being an error.
params: {label: "", icon: "", color: ink, tall: 5, indent: 4, shorten: false}
box:
  height: "{{ tall }}"
  align_self: start
  color: "{{ color | legible('ink') }}"
  stack:
    - {shape: M0 0H600L596.2 10H0Z, view: [600, 10], fit: cover, focus: right, clip: true, width: 100%, height: 100%,
       fill: "{{ color }}"}
    - padding: [0, "{{ tall * 0.8 }}", 0, "{{ indent }}"]
      gap: "{{ tall * 0.22 }}"
      align: center
      row:
        - {when: "{{ icon }}", icon: "{{ icon }}", size: "{{ tall * 0.66 }}", stroke_width: 2.2}
        - {text: "{{ label }}", style: label, bold: true, max_lines: 1, font_size: "{{ tall * 1.7 }}",
           min_font_size: "{{ [6, tall] | max if shorten else 6 }}", overflow: "{{ 'ellipsis' if shorten }}"}
