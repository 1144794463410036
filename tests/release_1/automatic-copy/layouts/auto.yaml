# The automatic layout, for a data file that has none of its own. kitgen/kit/automatic/ gives each card its title, kind,
# body, flavor, code, picture, emblem, tone, figures, lines and lengths. `kitgen new --from` copies all from `size` on,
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
    # Whether the text leaves room for the picture below the title.
    roomy: >-
      {% set wide, tall = kit.piece.width, kit.piece.height %}{% set zoom = wide / 63.5 if wide > 63.5 and tall > 89 else 1 -%}
      {% set rows = (lengths.figures / (3 if wide < 50 else 5)) | round(0, 'ceil') -%}
      {% set taken = lengths.lines * 4.7 + rows * 12 + lengths.prose * 6 * zoom / wide -%}
      {{ 'yes' if tall / zoom - sizes.head - taken > (wide / zoom / 4 if lengths.picture else 15) }}
    below: "{{ kit.piece.leaf == 1 and roomy != '' and lengths.title + lengths.picture > 0 }}"
  column:
    # The type, the title and the picture. It takes whatever room the text leaves.
    - id: header
      grow: "{{ below * 100 }}"
      background: "{{ tone }} 14%"
      clip: true
      stack:
        - {shape: M0 16C14 16 20 5 32 6S50 1 64 0V16Z, view: [64, 16], anchor: bottom-right, width: 64mm,
           fill: "{{ tone }} 26%"}
        - {shape: M0 10C8 10 12 5 22 6S40 10 50 6S60 3 64 3V10Z, view: [64, 10], anchor: bottom-right, width: 64mm,
           fill: "{{ tone }} 40%"}
        - {use: ground}
        - padding: 3.4mm {{ sizes.edge }} 4mm 0
          gap: 1mm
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
                  when: "{{ lengths.title }}"
                  text: "{{ title }}"
                  style: title
                  font_size: "{{ sizes.title if kit.piece.leaf == 1 and lengths.title < 30 else sizes.long_title }}"
                  min_font_size: 7pt
                  padding: 0 0 0 {{ sizes.edge }}
                - when: "{{ below }}"
                  grow: 1
                  min_height: 10mm
                  margin: 0 0 0.5mm {{ sizes.edge }}
                  radius: 1.6mm
                  clip: true
                  stack: &picture
                    - when: "{{ lengths.picture }}"
                      image: "{{ picture }}"
                      fit: "{{ 'cover' if picture.lower().endswith(('.jpg', '.jpeg')) else 'contain' }}"
                      anchor: center
                      width: 100%
                      height: 100%
                    - when: "{{ not lengths.picture }}"
                      view: [20, 20]
                      anchor: center
                      width: "{{ 55 if below else 100 }}%"
                      height: 100%
                      stack:
                        - {shape: circle, size: 18.6, anchor: center, fill: "{{ tone }}", stroke: white, stroke_width: 1}
                        - {icon: "{{ emblem }}", size: 15.6, padding: 2.7, radius: 8, border: "0.3 {{ light }}",
                           anchor: center, color: "{{ light }}", stroke_width: 1.9}
            - when: "{{ not below and kit.piece.leaf == 1 and (lengths.picture or kit.piece.width > 50 and kind | length < 15) }}"
              size: "{{ [kit.piece.width * 0.3, 20 if lengths.picture else sizes.badge] | min }}"
              radius: 1.6mm
              clip: true
              stack: *picture

    # What does not fit here goes on to a further card.
    - id: text
      overflow: continue
      grow: 1
      padding: 0.5mm {{ sizes.edge }} 1.4mm
      gap: 1.4mm
      font_size: "{{ sizes.note }}"
      min_font_size: "{{ sizes.least }}"
      column:
        - when: "{{ lengths.figures }}"
          per_row: >-
            {{ [lengths.figures, 3 if kit.piece.width < 50 or lengths.figures in (6, 9) else 4 if lengths.figures > 5 else 5] | min }}
          width: "{{ 100 if lengths.figures > 2 else 36 * lengths.figures }}%"
          align_self: center
          gap: 1.2mm
          row:
            - each: "{{ figures }}"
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
        - {when: "{{ lengths.title and lengths.body }}", text: "{{ body }}", font_size: "{{ sizes.body }}",
           min_font_size: "{{ sizes.least }}"}
        # A card with no title, such as a question, has its text large in the middle.
        - {when: "{{ not lengths.title and lengths.body }}", text: "{{ body }}", font: display, bold: true, grow: 1,
           font_size: "{{ sizes.body if body | length > 250 else sizes.question }}", min_font_size: "{{ sizes.least }}",
           justify: center, text_align: center}
        - when: "{{ lengths.lines }}"
          column:
            - each: "{{ lines }}"
              let: {label: "{{ kit.words.auto.label | fill(label=item.label) }}"}
              text: "<b>{{ label }}</b> {{ item.value }}"
              border_top: 0.2mm rule
              padding: 0.6mm 0
        - {when: "{{ flavor != '' }}", text: "{{ flavor }}", italic: true, color: slate}

    - id: footer
      style: fine
      padding: 0.6mm {{ sizes.edge }} 3.4mm
      gap: 2mm
      row:
        - {text: "{{ code if code != '' else kit.title | truncate(sizes.footer_letters, true, '…', 0) | upper }}", grow: 1}
        - {when: "{{ kit.piece.leaves == 1 }}", text: "{{ kit.piece.number }}/{{ kit.deck.count }}", width: 15mm,
           text_align: right}
        - {when: "{{ kit.piece.leaves > 1 }}", text: "{{ kit.words.auto.part | fill(n=kit.piece.leaf, count=kit.piece.leaves) }}",
           width: 15mm, text_align: right}
