# The frame and styles of the pages that run a room. A page extends it and fills the box `body`.
size: page
styles:
  section: {gap: 1.8mm}
  head: {font: display, font_size: 7.5pt, uppercase: true, letter_spacing: 0.05em, color: slate, padding: 0.8mm 2mm,
         border_bottom: 0.25mm rule, line_height: 1.1}
  line: {padding: 1mm 2mm, border_bottom: 0.2mm rule}
  entry: {font: display, font_size: 10pt, line_height: 1.1}
  number: {font: display, bold: true, font_size: 10.5pt, text_align: center}
  card: {background: panel, radius: 1.8mm, padding: 2.2mm 3mm}
front:
  id: page
  style: base
  font_size: 9.5pt
  # A size of the kit's own is cut out, and has a safe margin. A whole page lies inside the printer's margins already.
  padding: "{{ '3mm 3mm 2.5mm' if kit.deck.size not in ('', 'page') else '1mm 3mm 0' }}"
  column:
    - {id: body, grow: 1, overflow: continue, gap: 4mm, column: []}
    - {id: footer, use: page-footer}
