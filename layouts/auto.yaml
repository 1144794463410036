# The automatic layout, for a data file that has none of its own. kitgen/kit/automatic/ gives each card its title,
# kind, body, flavor, code, picture, emblem, tone, figures and lines. `kitgen new --from` copies all from `size` on,
# and sets those variables at the top of `let`.
size: poker
drawn_for: poker  # on a larger card, everything grows to match

front:
  style: base
  let:
    # Lengths in millimetres and type sizes in points, for small cards and for all others.
    compact: {edge: 3.2, tab: 4.2, badge: 13, head: 25, title: 12, long_title: 9, question: 11, body: 8, note: 7.5,
              least: 6.5, label: 6, figure: 12, footer_letters: 13}
    regular: {edge: 4, tab: 5, badge: 16, head: 29, title: 17, long_title: 13, question: 15, body: 9.5, note: 8.5,
              least: 8, label: 7.5, figure: 17, footer_letters: 28}
    # Worked out for each card.
    sizes: "{{ compact if kit.piece.width < 50 or kit.piece.height < 75 else regular }}"
    light: "{{ tone | legible('ink') }}"
    tiles: "{{ figures | selectattr('value', 'ne', '') | list }}"
    notes: "{{ lines | selectattr('value', 'ne', '') | list }}"
    # Where the picture goes: below the title, or beside it if the text would leave it too little room.
    # Text with few spaces is taken to be Chinese or Japanese, whose letters are twice as wide.
    spot: >-
      {% set wide, tall = kit.piece.width, kit.piece.height %}{% set zoom = wide / 63.5 if wide > 63.5 and tall > 89 else 1 -%}
      {% set letters = (body ~ flavor) | length * (1 if body | length < 15 * body.split() | length else 2) -%}
      {% set taken = (notes | length) * 4.7 + ((tiles | length) + 4) // 5 * 12 + letters * 6 * zoom / wide -%}
      {% if kit.piece.leaf > 1 %}none{% elif tall / zoom - sizes.head - taken > (wide / zoom / 4 if picture else 15) and (title != '' or picture) %}below
      {%- elif picture or (wide > 50 and kind | length < 15) %}beside{% else %}none{% endif %}
    below: "{{ spot == 'below' }}"
  column:
    # The type, the title and the picture. It takes whatever room the text leaves.
    - id: header
      grow: "{{ below * 100 }}"
      stack:
        - background: "{{ tone }} 14%"
          clip: true
          stack:
            - {shape: M0 16C14 16 20 5 32 6S50 1 64 0V16Z, view: [64, 16], anchor: bottom-right, width: 64mm,
               fill: "{{ tone }} 26%"}
            - {shape: M0 10C8 10 12 5 22 6S40 10 50 6S60 3 64 3V10Z, view: [64, 10], anchor: bottom-right, width: 64mm,
               fill: "{{ tone }} 40%"}
        - {use: ground}
        - padding: 3.4mm {{ sizes.edge }} 4mm 0
          gap: 1.6mm
          column:
            - gap: 1mm
              row:
                - grow: 1
                  gap: 1.6mm
                  column:
                    - when: "{{ kind != '' }}"
                      min_height: "{{ sizes.tab }}"
                      align_self: start
                      background: "{{ tone }}"
                      color: "{{ light }}"
                      radius: 0 2.5mm 2.5mm 0
                      padding: 0.5mm 2.6mm 0.5mm {{ sizes.edge }}
                      gap: 1.1mm
                      align: center
                      row:
                        - {icon: "{{ emblem }}", size: 3.1mm, stroke_width: 2.2}
                        - {text: "{{ kind }}", style: label, bold: true, font_size: "{{ sizes.note }}", min_font_size: 6pt}
                    - id: title
                      when: "{{ title != '' }}"
                      text: "{{ title }}"
                      style: title
                      font_size: "{{ sizes.title if kit.piece.leaf == 1 and title | length < 30 else sizes.long_title }}"
                      min_font_size: 7pt
                      padding: 0 0 0 {{ sizes.edge }}
                - when: "{{ spot == 'beside' }}"
                  size: "{{ [kit.piece.width * 0.3, 20 if picture else sizes.badge] | min }}"
                  radius: 1.6mm
                  clip: true
                  stack: &picture
                    - when: "{{ picture }}"
                      image: "{{ picture }}"
                      fit: "{{ 'cover' if picture.lower().endswith(('.jpg', '.jpeg')) else 'contain' }}"
                      anchor: center
                      width: 100%
                      height: 100%
                    - when: "{{ not picture }}"
                      view: [20, 20]
                      anchor: center
                      width: "{{ 55 if below else 100 }}%"
                      height: 100%
                      stack:
                        - {shape: circle, size: 18.6, anchor: center, fill: "{{ tone }}", stroke: white, stroke_width: 1}
                        - {shape: circle, size: 15.6, anchor: center, fill: none, stroke: "{{ light }}", stroke_width: 0.3}
                        - {icon: "{{ emblem }}", size: 9.6, anchor: center, color: "{{ light }}", stroke_width: 1.9}
            - {when: "{{ below }}", stack: *picture, grow: 1, min_height: 10mm, radius: 1.6mm, clip: true,
               margin: "0 0 0.5mm {{ sizes.edge }}"}

    # What does not fit here goes on to a further card.
    - id: text
      overflow: continue
      grow: 1
      padding: 0.5mm {{ sizes.edge }} 1.4mm
      gap: 1.4mm
      font_size: "{{ sizes.note }}"
      min_font_size: "{{ sizes.least }}"
      column:
        - each: "{{ tiles | batch(3 if kit.piece.width < 50 or tiles | length in (6, 9) else 4 if tiles | length > 5 else 5) }}"
          as: some
          keep: together
          per_row: "{{ some | length }}"
          width: "{{ 100 if some | length > 2 else 36 * some | length }}%"
          align_self: center
          gap: 1.2mm
          row:
            - each: "{{ some }}"
              background: "{{ tone }} 12%"
              radius: 1.6mm
              padding: 1.2mm 0.5mm
              gap: 0.3mm
              justify: space-between
              text_align: center
              column:
                - {text: "{{ item.label }}", style: label, font_size: "{{ sizes.label }}", min_font_size: 6pt,
                   letter_spacing: 0}
                - {text: "{{ item.value }}", font: display, bold: true, font_size: "{{ sizes.figure }}",
                   min_font_size: 6pt, line_height: 1}
        - {when: "{{ title != '' and body != '' }}", text: "{{ body }}", font_size: "{{ sizes.body }}",
           min_font_size: "{{ sizes.least }}"}
        # A card with no title, such as a question, has its text large in the middle.
        - {when: "{{ title == '' and body != '' }}", text: "{{ body }}", font: display, bold: true, grow: 1,
           font_size: "{{ sizes.body if body | length > 250 else sizes.question }}", min_font_size: "{{ sizes.least }}",
           justify: center, text_align: center}
        - when: "{{ notes }}"
          column:
            - each: "{{ notes }}"
              text: "<b>{{ kit.words.auto.label | fill(label=item.label) }}</b> {{ item.value }}"
              border_top: 0.2mm rule
              padding: 0.6mm 0
        - {when: "{{ flavor != '' }}", text: "{{ flavor }}", italic: true, color: slate}

    - id: footer
      style: fine
      padding: 0.6mm {{ sizes.edge }} 3.4mm
      gap: 2mm
      row:
        - {text: "{{ code if code != '' else kit.title | truncate(sizes.footer_letters, true, '…', 0) | upper }}", grow: 1}
        - width: 15mm
          text_align: right
          text: >-
            {{ kit.words.auto.part | fill(n=kit.piece.leaf, count=kit.piece.leaves) if kit.piece.leaves > 1
            else kit.piece.number ~ '/' ~ kit.deck.count }}
