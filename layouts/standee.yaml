# A figure that stands like a tent: fold it at the top, and glue one foot over the other.
# It reads name, and any of color, image, icon and value.
size: 26x104mm
safe: 1.5mm
folds:
  - M0 {{ kit.piece.height * 0.15 }} H{{ kit.piece.width }}
  - M0 {{ kit.piece.height * 0.5 }} H{{ kit.piece.width }}
  - M0 {{ kit.piece.height * 0.85 }} H{{ kit.piece.width }}
front:
  style: base
  let:
    hue: "{{ color | default('role', true) }}"
    across: "{{ [kit.piece.width, kit.piece.height / 4] | min }}"
  column:
    - height: 15%
      padding: 1.6mm
      first_fit:
        - {each: ["{{ kit.words.box.glue_foot }}", "{{ kit.words.box.glue }}"], text: "{{ item }}", style: fine,
           text_align: center, justify: center}
    - each: [180, 0]
      as: turn
      rotate: "{{ turn }}"
      height: 35%
      stack:
        - id: figure
          background: "{{ hue | tint(16) }}"
          column:
            - grow: 1
              stack:
                - {shape: circle, anchor: center, size: "{{ across * 0.8 }}", fill: "{{ hue }}",
                   when: "{{ image | default('') == '' }}"}
                - use: piece-emblem
                  anchor: center
                  color: "{{ hue | legible('ink') }}"
                  with:
                    image: "{{ image | default('') }}"
                    icon: "{{ icon | default('') or ('user-round' if value | default('') == '' else '') }}"
                    label: "{{ value | default('') }}"
                    across: "{{ across * (0.5 if image | default('') == '' else 0.92) }}"
                - {use: room-mark, anchor: top-left, offset: [1.8mm, 2mm], with: {size: 6}}
                # With a picture or an icon in the middle, the value has a corner.
                - when: "{{ value | default('') != '' and image | default('') ~ icon | default('') != '' }}"
                  text: "{{ value }}"
                  style: figure
                  anchor: bottom-right
                  offset: [-1.6, -0.6]
                  min_width: "{{ across * 0.32 }}"
                  height: "{{ across * 0.32 }}"
                  padding: 0 1mm
                  radius: "{{ across * 0.16 }}"
                  background: white
                  border: "0.3mm {{ hue }}"
                  color: ink
                  font_size: "{{ [6, across * 0.55] | max }}"
                  min_font_size: 6pt
                  text_align: center
                  justify: center
            - id: title
              text: "{{ name }}"
              font: display
              bold: true
              font_size: "{{ [6, across * 0.38] | max }}"
              min_font_size: 6pt
              line_height: 1
              text_align: center
              justify: center
              height: 26%
              padding: 0.5mm 1.6mm
              background: "{{ hue }}"
              color: "{{ hue | legible('ink') }}"
    - {height: 15%, background: "{{ hue }}"}
