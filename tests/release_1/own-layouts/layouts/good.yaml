size: poker
drawn_for: poker
styles:
  heading: {font: display, bold: true, font_size: 15pt, min_font_size: 9pt, max_lines: 1}
  ruled-top: {border_top: 0.2mm dotted slate}
front:
  let: {light: "{{ color | legible }}", number: "{{ kit.piece.number }}"}
  column:
    - id: head
      background: "{{ color }}"
      color: "{{ light }}"
      padding: [4mm, 4mm, 2mm]
      gap: 2mm
      align: center
      row:
        - {icon: "{{ icon }}", size: 6mm, stroke_width: 1.5}
        - {id: title, text: "{{ name }}", style: heading, grow: 1}
        - {when: "{{ base_price > 0 }}", text: "{{ kit.item['Base Price'] }}", style: heading}
    - id: art
      height: 28%
      background: "{{ color | tint(20) }}"
      clip: true
      stack:
        - {when: "{{ picture }}", image: "{{ picture }}", fit: cover, focus: top}
        - {when: "{{ not picture }}", icon: "{{ icon }}", anchor: center, size: 14mm, color: "{{ color | shade(60) }}", fill: white}
        - each: 3
          shape: star
          sides: 4
          inner: 0.4
          size: "{{ item | vary(2, 4) }}"
          anchor: top-left
          offset: ["{{ ('x' ~ item) | vary(4, 30) }}", "{{ loop.index0 * 4 + 1 }}"]
          fill: white
          opacity: 0.7
        - {anchor: bottom-left, width: 60%, background: "#ffffffcc", padding: 0.6mm 4mm, text: "Lot {{ lot }}", font_size: 7pt}
        - {when: "{{ rare }}", use: chip, with: {label: Rare, color: rust}, anchor: top-right, offset: [-4, 2]}
    - grow: 1
      padding: 2mm 4mm 4mm
      gap: 1.5mm
      column:
        - grow: 1
          gap: 1.5mm
          row:
            - {text: "{{ kind }}", rotate: 90, style: caption, text_align: center, background: sand 40%, width: 4mm, justify: center}
            - {id: rules, text: "{{ text }}", grow: 1, font_size: 9pt, min_font_size: 7pt, line_height: 1.15,
               border_left: "0.5mm {{ color }}", padding: 0 0 0 1.5mm}
        - columns: [auto, 1fr, 2fr, 10mm]
          gap: 1mm
          row_gap: 0.4mm
          font_size: 7.5pt
          table:
            - [Buy, "{{ stats.buy }}", "{{ (stats.sell - stats.buy) | signed }}", "{{ (stats.buy / 10) | percent }}"]
            - border_top: 0.2mm rule
              row:
                - {text: Sell, bold: true}
                - {text: "{{ stats.sell }}"}
                - {text: "{{ kit.words.custom.crates | fill(n=weight | int) }}", italic: true}
                - {text: "{{ kit.piece.width | round | int }}", text_align: right}
        - {pips: "{{ weight }}", of: 5, mark: square, mark_size: 2.5mm, gap: 0.8mm, fill: "{{ color }}", stroke: ink}
        - gap: 0.6mm
          row:
            - each: "{{ kit.deck.count }}"
              size: 1.6mm
              radius: 0.8mm
              background: "{{ 'ink' if item == number else 'rule' }}"
        - {id: serial, use: serial, style: [caption, ruled-top], padding: 0.6mm 0 0}
back:
  background: "{{ color }} 30%"
  padding: 5mm
  column:
    - grow: 1
      border: "0.6mm dashed {{ color | shade(70) }}"
      radius: 3mm
      justify: space-evenly
      align: center
      column:
        - {size: 30mm, clip: M15 0L30 15L15 30L0 15Z, stack: [{image: art/sail.svg, fit: cover}]}
        - {text: "{{ 'motto' | vary(kit.theme.mottoes) }}", font: display, font_size: 12pt, rotate: -8}
        - {text: "No. {{ kit.piece.number }} of {{ kit.deck.count }}", style: caption}
