# yaml-language-server: $schema=../schemas/layout.schema.json
# A card is boxes inside boxes. A "column" stacks its boxes downward, a "row" sets them side by side,
# and a "stack" lays them over one another. {{ name }} stands for that column of cards.csv.
size: poker

# Keys that several boxes share.
styles:
  heading: {font: display, bold: true, text_align: center}
  small: {font: display, font_size: 7pt, uppercase: true, letter_spacing: 0.1em}

front:
  color: night
  column:
    # The awning: seven stripes with round ends. "each" repeats a box.
    - background: "{{ suit }} 14%"  # the suit's color from kit.yaml, at 14% strength
      row:
        - each: [100%, 45%, 100%, 45%, 100%, 45%, 100%]
          background: "{{ suit }} {{ item }}"
          grow: 1
          height: 10mm
          radius: 0 0 4.5mm 4.5mm

    # The picture, with the price in its corner. For art of your own, swap the icon for  image: "{{ picture }}"
    - background: "{{ suit }} 14%"
      height: 31mm
      stack:
        - {shape: circle, fill: white, size: 25mm, anchor: center}
        - {icon: "{{ icon }}", color: "{{ suit }}", size: 15mm, stroke_width: 1.6, anchor: center}
        - anchor: top-left
          offset: [4mm, 3mm]
          size: 10mm
          stack:
            - {shape: circle, fill: lantern, stroke: night, stroke_width: 0.4mm}
            - {text: "{{ cost }}", style: heading, font_size: 16pt, anchor: center}

    # A long name shrinks as far as min_font_size. If it still does not fit, kitgen tells you.
    - text: "{{ name }}"
      style: heading
      font_size: 15pt
      min_font_size: 10pt
      max_lines: 1
      color: white
      background: "{{ suit }}"
      padding: 1.6mm 4mm

    # "grow" takes the room that is left. In the text, **this** is bold and :coins: is an icon.
    - grow: 1
      padding: 2mm 8mm 0
      gap: 2mm
      justify: center
      text_align: center
      column:
        - {text: "{{ text }}", font_size: 11pt, min_font_size: 8pt}
        - {text: "{{ flavor }}", font_size: 8.5pt, italic: true, color: night 70%, when: "{{ flavor }}"}

    - padding: 1mm 4mm 4mm
      align: center
      color: "{{ suit }}"
      row:
        - {text: "{{ suit }}", style: small, grow: 1}
        - {each: "{{ stars }}", icon: star, size: 4.5mm, fill: lantern, color: night, stroke_width: 1.6}
        - {text: "{{ kit.piece.number }}/{{ kit.deck.count }}", style: small, text_align: right, grow: 1}

# Delete all of "back" for one-sided cards.
back:
  background: night
  color: lantern
  padding: 5mm
  column:
    - grow: 1
      border: 0.4mm lantern
      radius: 3mm
      gap: 5mm
      align: center
      justify: center
      column:
        - {text: ":sparkle:  :sparkle:  :sparkle:", font_size: 9pt}
        - {icon: "{{ kit.theme.icon }}", size: 26mm, stroke_width: 1.2}
        - {text: "{{ kit.title }}", style: heading, font_size: 20pt, min_font_size: 10pt, color: white}
        - {text: ":sparkle:  :sparkle:  :sparkle:", font_size: 9pt}
