# The automatic layout, for a data file that has none of its own. kitgen/kit/automatic/ gives each card its `kit.auto`.
# `kitgen new --from` writes out all from `size` on, comments too, with the data file's own columns in place of those:
# see kitgen/scaffold/card_layout.py for the forms that it knows.
size: poker
drawn_for: poker  # on a larger card, everything grows to match

front:
  style: base
  let:
    small_card: "{{ kit.piece.width < 50 or kit.piece.height < 75 }}"
  column:
    # The top of the card. It takes the room that the text leaves, and shows the image there, or else the icon.
    - id: header
      use: auto-header
      background: "{{ kit.auto.color }} 14%"
      font_size: "{{ 12 if small_card else 17 }}pt"  # of the name
      with:
        name: "{{ kit.auto.name }}"
        type: "{{ kit.auto.type }}"
        image: "{{ kit.auto.image }}"
        icon: "{{ kit.auto.icon }}"
        color: "{{ kit.auto.color }}"

    # The middle. Its text shrinks as far as min_font_size, and what still does not fit goes on to a further card.
    - id: text
      overflow: continue
      grow: 1
      padding: 0.5mm {{ 3.2 if small_card else 4 }}mm 1.4mm
      gap: 1.4mm
      font_size: "{{ 7.5 if small_card else 8.5 }}pt"
      min_font_size: "{{ 6.5 if small_card else 8 }}pt"
      column:
        # Large figures, side by side. A blank one is left out.
        - use: auto-figures
          with:
            color: "{{ kit.auto.color }}"
            figures: "{{ kit.auto.figures }}"

        - when: "{{ kit.auto.text != '' and kit.auto.name != '' }}"
          text: "{{ kit.auto.text }}"
          font_size: "{{ 8 if small_card else 9.5 }}pt"
          min_font_size: "{{ 6.5 if small_card else 8 }}pt"

        # A card with no name, such as a question, has its text in the middle, and large unless it is long.
        - when: "{{ kit.auto.text != '' and kit.auto.name == '' }}"
          grow: 1
          font: display
          bold: true
          text_align: center
          first_fit:
            - text: "{{ kit.auto.text }}"
              font_size: "{{ 11 if small_card else 15 }}pt"
              min_font_size: "{{ 8 if small_card else 9.5 }}pt"
              max_lines: 11
              justify: center
            - text: "{{ kit.auto.text }}"
              font_size: "{{ 8 if small_card else 9.5 }}pt"
              min_font_size: "{{ 6.5 if small_card else 8 }}pt"
              justify: center

        # Labelled lines, one below another. A blank one is left out.
        - use: auto-lines
          with:
            lines: "{{ kit.auto.lines }}"

        - when: "{{ kit.auto.flavor != '' }}"
          text: "{{ kit.auto.flavor }}"
          italic: true
          color: slate

    # The foot. Its right side says "3/20", or "Card 1 of 2" where the text goes on.
    - id: footer
      style: fine
      padding: 0.6mm {{ 3.2 if small_card else 4 }}mm 3.4mm
      gap: 2mm
      row:
        - when: "{{ kit.auto.id != '' }}"
          text: "{{ kit.auto.id }}"
          grow: 1
        - when: "{{ kit.auto.id == '' }}"
          text: "{{ kit.title }}"
          uppercase: true
          max_lines: 1
          overflow: ellipsis
          grow: 1
        - use: auto-number
