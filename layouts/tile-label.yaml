# On the strip of a tile that its neighbor will cover.
safe: 0
front:
  style: base
  padding: 0.4mm
  stack:
    - text: "{{ kit.words.printing.caption.join | fill(tile=tile) }}"
      background: white
      border: 0.2mm ink
      radius: 100
      padding: [0, 2mm]
      font_size: 8pt
      min_font_size: 6pt
      max_lines: 1
      justify: center
      text_align: center
