# A Markdown file, typeset. Each kind of block has a part of its own: parts/document-KIND.yaml.
size: page
styles:
  # `em` is the size of the text in millimeters, which the page's width decides.
  document-text: {font: body, font_size: "{{ em }}mm", line_height: 1.32, color: ink}
  document-title: {font: display, bold: true, font_size: "{{ em * (2.1 if kit.piece.width < 120 else 3.1) }}mm", min_font_size: "{{ em * 1.6 }}mm", line_height: 1.02}
  document-heading-1: {font: display, bold: true, font_size: "{{ em * 1.65 }}mm", line_height: 1.1,
                       border_bottom: 0.6mm accent, padding: "0 0 {{ em * 0.3 }}"}
  document-heading-2: {font: display, bold: true, font_size: "{{ em * 1.2 }}mm", line_height: 1.12}
  document-heading-3: {font: display, font_size: "{{ em * 0.92 }}mm", line_height: 1.15, color: slate, uppercase: true,
                       letter_spacing: 0.06em}
  document-caption: {font_size: "{{ em * 0.88 }}mm", line_height: 1.18, italic: true, color: slate, text_align: center}
  document-quote: {background: panel, border_left: 1mm accent, padding: "{{ em * 0.7 }} {{ em }}"}
  document-code: {background: panel, radius: 1.2mm, padding: "{{ em * 0.6 }} {{ em }}", font_size: "{{ em * 0.9 }}mm"}
  document-table-header: {font: display, color: "{{ 'ink' | legible }}", background: ink}
  document-footer: {font: display, font_size: "{{ [em * 0.78, 2.2] | max }}mm", line_height: 1.1, color: slate}
front:
  id: page
  let:
    em: "{{ 2.65 if kit.piece.width < 80 else 3 if kit.piece.width < 120 else 3.45 if kit.piece.width < 170 else 3.9 }}"
    # A page with no size of its own is the printable area, and the paper's margin lies round it.
    paper_margin: "{{ 6 if kit.deck.size | lower in ['', 'page'] else 0 }}"
    outside: "{{ [kit.piece.width * (0.12 if kit.piece.width > 170 else 0.09) - paper_margin, 4 - paper_margin, 0] | max }}"
    inside: "{{ [kit.piece.width * 0.09, 4] | max if kit.deck.binding == 'booklet' else outside }}"
    top: "{{ [outside, 16 - paper_margin] | min }}"
    foot: "{{ [[kit.piece.width * 0.06, 3.5] | max, 8.5] | min if not paper_margin else 2.5 }}"
    on_left: "{{ kit.piece.leaf is even }}"
  style: document-text
  padding: "{{ top }} {{ inside if on_left else outside }} {{ foot }} {{ outside if on_left else inside }}"
  gap: "{{ em }}"
  column:
    - id: body
      grow: 1
      overflow: continue
      keep: two-lines
      gap: "{{ em * 0.62 }}"
      column:
        - id: header
          margin: "0 0 {{ em * 0.6 }}"
          padding: "{{ em * (1.1 if kit.piece.width < 80 else 1.7) }}"
          radius: 2.4mm
          background: ink
          color: "{{ 'ink' | legible }}"
          gap: "{{ em * 1.2 }}"
          align: center
          row:
            - grow: 1
              gap: "{{ em * 0.45 }}"
              column:
                - {id: label, text: "{{ kit.deck.name if not title or title == kit.title else kit.title }}", style: label,
                   font_size: "{{ em * 0.95 }}mm", letter_spacing: 0.1em}
                - {id: title, text: "{{ title or kit.title }}", style: document-title}
                - {id: subtitle, when: "{{ subtitle != '' }}", text: "{{ subtitle }}", italic: true, font_size: "{{ em * 1.1 }}mm",
                   line_height: 1.2}
            - {id: emblem, when: "{{ kit.piece.width >= 80 }}", use: disc, with: {icon: "{{ kit.theme.icon }}", color: accent, across: "{{ em * 4.8 }}"}}
        - {each: "{{ blocks }}", as: block, use: "document-{{ block.kind }}", new_page: "{{ block.new_page }}"}
    - id: footer
      style: document-footer
      border_top: 0.25mm rule
      padding: [1.6mm, 0, 0]
      gap: 3mm
      align: baseline
      row:
        - {when: "{{ on_left }}", text: "{{ kit.piece.leaf }}", bold: true, color: ink, font_size: "{{ em }}mm"}
        - {text: "{{ kit.title }} · {{ kit.deck.name }}", grow: 1, max_lines: 1, overflow: ellipsis,
           text_align: "{{ 'left' if on_left else 'right' }}"}
        - {when: "{{ not on_left }}", text: "{{ kit.piece.leaf }}", bold: true, color: ink, font_size: "{{ em }}mm"}
