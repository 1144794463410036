# The top of a card: its type on a tab, its name, and its image or else its icon, over waves in its color.
params: {name: "", type: "", image: "", icon: sparkles, color: accent}
box:
  let:
    small_card: "{{ kit.piece.width < 50 or kit.piece.height < 75 }}"
    side_margin: "{{ 3.2 if small_card else 4 }}"
    on_color: "{{ color | legible('ink') }}"
    first_leaf: "{{ kit.piece.leaf == 1 }}"
    has_name: "{{ name != '' }}"
    has_image: "{{ image != '' }}"
    art_may_fill: "{{ first_leaf and (has_name or has_image) }}"
  font_size: 17pt
  grow: "{{ 100 if art_may_fill else 0 }}"
  clip: true
  stack:
    - {shape: M0 16C14 16 20 5 32 6S50 1 64 0V16Z, view: [64, 16], anchor: bottom-right, width: 64mm,
       fill: "{{ color }} 26%"}
    - {shape: M0 10C8 10 12 5 22 6S40 10 50 6S60 3 64 3V10Z, view: [64, 10], anchor: bottom-right, width: 64mm,
       fill: "{{ color }} 40%"}
    - {use: ground}
    - padding: 3.4mm {{ side_margin }} 4mm 0
      first_fit:
        # The art below the name. With `height: 0` it asks for no room, so this fits only if the text leaves enough.
        - when: "{{ art_may_fill }}"
          gap: 1.6mm
          column:
            - &tab
              when: "{{ type != '' }}"
              min_height: "{{ 4.2 if small_card else 5 }}"
              align_self: start
              background: "{{ color }}"
              color: "{{ on_color }}"
              radius: 0 2.5mm 2.5mm 0
              padding: 0.5mm 2.6mm 0.5mm {{ side_margin }}
              gap: 1.1mm
              align: center
              row:
                - {icon: "{{ icon }}", size: 3.1mm, stroke_width: 2.2}
                - {text: "{{ type }}", style: label, bold: true, font_size: "{{ 7.5 if small_card else 8.5 }}",
                   min_font_size: 6pt}
            - &name
              when: "{{ has_name }}"
              padding: 0 0 0 {{ side_margin }}
              first_fit:
                # A blank font_size takes the header's in place of the style's.
                - {id: title, when: "{{ first_leaf }}", text: "{{ name }}", style: title, font_size: "",
                   min_font_size: "{{ 9 if small_card else 13 }}", max_lines: 2}
                - {id: title, text: "{{ name }}", style: title, font_size: "{{ 9 if small_card else 13 }}",
                   min_font_size: 7pt}
            - height: 0
              grow: 1
              margin: 0 0 0.5mm {{ side_margin }}
              column:
                - grow: 1
                  min_height: "{{ 13 if has_image and not small_card else 10 }}"
                  radius: 1.6mm
                  clip: true
                  stack:
                    - &image
                      when: "{{ has_image }}"
                      image: "{{ image }}"
                      fit: "{{ 'cover' if image.lower().endswith(('.jpg', '.jpeg')) else 'contain' }}"
                      anchor: center
                      width: 100%
                      height: 100%
                    - &emblem
                      when: "{{ not has_image }}"
                      view: [20, 20]
                      anchor: center
                      width: 55%
                      height: 100%
                      stack:
                        - {shape: circle, size: 18.6, anchor: center, fill: "{{ color }}", stroke: white, stroke_width: 1}
                        - {icon: "{{ icon }}", size: 15.6, padding: 2.7, radius: 8, border: "0.3 {{ on_color }}",
                           anchor: center, color: "{{ on_color }}", stroke_width: 1.9}

        # The art beside the name. It gets narrower before a word of the type or the name would break.
        - gap: 1mm
          row:
            - {grow: 1, gap: 1.6mm, column: [*tab, *name]}
            - when: "{{ first_leaf and (has_image or kit.piece.width > 50) }}"
              let: {across: "{{ [kit.piece.width * 0.3, 20 if has_image else 13 if small_card else 16] | min }}"}
              size: "{{ across }}"
              min_height: "{{ across }}"
              min_width: 10mm
              give_way: true
              radius: 1.6mm
              clip: true
              stack: [*image, {<<: *emblem, width: 100%}]
