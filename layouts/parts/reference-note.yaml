# A tinted panel with an icon. With a `label`, the icon and the label stand on a block of the color.
params: {icon: "", label: "", text: "", color: role}
box:
  keep: together
  background: "{{ color }} 12%"
  radius: 1.6mm
  row:
    - when: "{{ label }}"
      width: 9.4mm
      padding: [0.8mm, 0.3mm]
      radius: [1.6mm, 0, 0, 1.6mm]
      background: "{{ color }}"
      color: "{{ color | legible('ink') }}"
      align: center
      justify: center
      gap: 0.3mm
      column:
        - {icon: "{{ icon }}", size: 4.2mm, stroke_width: 2.2}
        - {text: "{{ label }}", style: label, bold: true, font_size: 8pt, min_font_size: 6pt, text_align: center}
    - {when: "{{ not label }}", icon: "{{ icon }}", color: "{{ color }}", size: 4.6mm, align_self: center,
       margin: [0, 0, 0, "{{ 1.5 if kit.piece.width > 60 else 1 }}"]}
    - {text: "{{ text }}", grow: 1, justify: center, padding: [0.9mm, 0.8mm, 0.9mm, 1.7mm]}
