# The size and styles that the reference cards share. Each extends it, and gives its own front and back.
size: poker
drawn_for: poker
styles:
  reference-body: {grow: 1, overflow: continue, font_size: 8.5pt, min_font_size: 8pt, line_height: 1.1,
                   padding: [0.4mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 0]}
  reference-footer: {margin: [0.9mm, "{{ 4 if kit.piece.width > 60 else 3.2 }}", 3mm]}
front: {}
