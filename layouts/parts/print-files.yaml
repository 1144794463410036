# The files to print, each with a box to tick.
box:
  let: {words: "{{ kit.words.printing }}"}
  columns: [3.6mm, 24%, 29%, 18mm, 1fr, auto, auto]
  header: 1
  gap: 3.5mm
  align: center
  table:
    - style: label
      font_size: 7.5pt
      color: slate
      padding: [1.2mm, 2mm]
      row:
        - {}
        - {each: [file, holds, stock, sides], text: "{{ words.columns[item] }}"}
        - {each: [pieces, sheets], text: "{{ words.columns[item] }}", text_align: right}
    - each: "{{ files }}"
      as: file
      keep: together
      padding: "{{ [0.55 if files | length > 12 else 1.05, 2] }}"
      radius: 1.2mm
      background: "{{ 'panel' if loop.index is odd else 'none' }}"
      row:
        - {size: 3.6mm, radius: 0.7mm, border: 0.3mm ink, background: white}
        - {text: "{{ words.plan.range | fill(file=file.path, first=file.first_page, last=file.last_page, n=file.last_page - file.first_page + 1) if one_file else file.path }}", style: name, font_size: 10pt, max_lines: 4, overflow: ellipsis}
        - {text: "{% if file.envelope %}<b>{{ file.envelope }}:</b> {% endif %}{{ file.decks }}", max_lines: "{{ 10 if one_file else 5 }}", overflow: ellipsis}
        - {text: "{{ words.stocks.get(file.stock, file.stock) }}", max_lines: 4, overflow: ellipsis}
        - {text: "{{ words.sides[file.sides] }}", bold: "{{ file.sides in ['duplex', 'duplex-short', 'manual-backs'] }}"}
        - {text: "{{ file.pieces or '' }}", text_align: right}
        - {text: "{{ file.sheets or '' }}", style: subhead, text_align: right}
    - when: "{{ files | length > 1 }}"
      padding: [1.2mm, 2mm]
      border_top: 0.25mm rule
      row:
        - {}
        - {text: "{{ words.columns.total }}", style: label, bold: true}
        - {each: 3}
        - {text: "{{ pieces }}", text_align: right}
        - {text: "{{ sheets }}", style: subhead, text_align: right}
