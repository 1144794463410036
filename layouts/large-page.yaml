# The frame and styles of a large-print sheet: dark upright type of 18 pt or more, on white, and no capitals for emphasis.
# A sheet extends it and fills the box `body`.
size: page
styles:
  large: {color: ink, font: body, font_size: 18pt, line_height: 1.2}
  large-title: {font: display, bold: true, font_size: 40pt, line_height: 1.05}
  large-heading: {font: display, bold: true, font_size: 24pt, line_height: 1.1}
  large-figure: {font: display, bold: true, font_size: 32pt, min_font_size: 18pt, line_height: 1, max_lines: 1, text_align: center}
  large-panel: {border: 0.6mm ink, radius: 2.5mm, padding: 2mm 4mm}
front:
  style: large
  padding: 3mm 5mm 0
  column:
    - {id: body, grow: 1, overflow: continue, gap: 4mm, column: []}
    - id: footer
      margin: 3mm 0 0
      border_top: 0.4mm ink
      padding: 1mm 0
      gap: 6mm
      font: display
      row:
        - {text: "{{ kit.piece.name }}", grow: 1, max_lines: 1, overflow: ellipsis}
        - {when: "{{ kit.piece.leaves > 1 }}", text: "{{ kit.words.cards.page | fill(n=kit.piece.leaf, count=kit.piece.leaves) }}"}
        - {when: "{{ kit.piece.envelope.code }}", text: ":mail: <b>{{ kit.piece.envelope.code }}</b>"}
        - {use: room-mark, with: {size: 18}}
