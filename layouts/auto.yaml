# The automatic layout, for a data file that has none of its own. kitgen/kit/automatic/ gives each card its `kit.auto`,
# in which `design` is the same for the whole deck. `kitgen new --from` writes out all from `size` on, comments too,
# with plain values and the file's own columns: see kitgen/scaffold/card_layout.py for the forms that it knows.
size: poker
drawn_for: poker  # on a larger card, everything grows to match

front:
  style: base
  column:
    # The top of the card.
    - id: header
      use: auto-header
      background: "{{ kit.auto.color }} 14%"
      font_size: "{{ kit.auto.design.name_size }}pt"  # of the name
      with:
        name: "{{ kit.auto.title }}"
        name_lines: "{{ kit.auto.design.name_lines }}"  # a longer name shrinks
        name_height: "{{ kit.auto.design.name_height }}mm"
        type: "{{ kit.auto.type }}"
        tab_height: "{{ kit.auto.design.tab_height }}mm"
        color: "{{ kit.auto.color }}"
        icon: "{{ kit.auto.icon }}"
        emblem_size: "{{ kit.auto.design.emblem_size }}"  # in mm. With 0, the icon is on the type's tab
        image: "{{ kit.auto.image }}"
        image_height: "{{ kit.auto.design.image_height }}mm"
        min_image_height: "{{ kit.auto.design.min_image_height }}mm"  # where the text needs the room
        image_fit: ""  # cover or contain. If blank, a JPEG covers its place and other art is shown whole
        image_focus: ""  # the part that cover keeps, such as center. If blank, a JPEG keeps its top

    # The middle. Its text shrinks as far as min_font_size, and what still does not fit goes on to a further card.
    # Of the two sizes in a font_size here, the first is the usual one, and the second is for a card that goes on.
    - id: text
      overflow: continue
      grow: 1
      padding: 0.4mm 3.4mm 0.8mm
      gap: 1mm
      font_size: "{{ kit.auto.design.detail_size if kit.piece.leaves == 1 else kit.auto.design.min_text_size }}pt"
      min_font_size: "{{ kit.auto.design.min_text_size }}pt"
      column:
        # Large figures, each in its own place. A blank one leaves its tile empty.
        - use: auto-figures
          grow: "{{ kit.auto.design.figures_grow }}"
          with:
            color: "{{ kit.auto.color }}"
            per_row: "{{ kit.auto.design.figures_per_row }}"
            all_rows: "{{ kit.auto.design.figures_grow }}"
            label_size: "{{ kit.auto.design.label_size }}"  # in points
            value_size: "{{ kit.auto.design.value_size }}"
            figures: "{{ kit.auto.figures }}"

        # The main text, on a panel that takes the spare room.
        - when: "{{ kit.auto.design.has_body }}"
          text: "{{ kit.auto.body }}"
          grow: 1
          background: "{{ kit.auto.color }} 7%"
          radius: 1.6mm
          padding: "{{ kit.auto.design.panel_padding }}mm"
          font: "{{ kit.auto.design.text_font }}"
          font_size: "{{ kit.auto.design.text_size if kit.piece.leaves == 1 else kit.auto.design.min_text_size }}pt"
          min_font_size: "{{ kit.auto.design.min_text_size }}pt"
          text_align: "{{ kit.auto.design.text_align }}"  # across
          justify: "{{ kit.auto.design.text_align }}"  # and down

        # Labelled lines, one below another. A blank one is left out.
        - use: auto-lines
          with:
            color: "{{ kit.auto.color }}"
            lines: "{{ kit.auto.lines }}"

        - when: "{{ kit.auto.flavor != '' }}"
          text: "{{ kit.auto.flavor }}"
          italic: true
          color: slate
          text_align: "{{ kit.auto.design.text_align }}"

    # The foot. Its right side says "3/20", or "Card 1 of 2" where the text goes on.
    - id: footer
      style: fine
      padding: 0.6mm 3.4mm 3.2mm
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
        - use: room-mark

back:
  when: "{{ kit.auto.design.has_back }}"
  essential: "{{ kit.auto.design.back_has_text }}"
  use: auto-back
  font_size: "{{ kit.auto.design.back_size }}pt"
  with:
    text: "{{ kit.auto.back }}"
    image: "{{ kit.auto.back_image }}"
    color: "{{ kit.auto.color }}"
