# The top of a card: its type on a tab, its name, its emblem and its image, over waves in its color.
params:
  name: ""
  name_lines: 2
  name_height: 0mm
  type: ""
  tab_height: 5mm
  color: accent
  icon: sparkles
  emblem_size: 15
  image: ""
  image_height: 35mm
  min_image_height: 12mm
  image_fit: ""
  image_focus: ""
  image_bleed: ""
box:
  font_size: 17pt
  clip: true
  stack:
    - {shape: M0 16C14 16 20 5 32 6S50 1 64 0V16Z, view: [64, 16], anchor: bottom-right, width: 100%,
       fill: "{{ color }} 24%"}
    - {shape: M0 7C8 5 12 4 22 6S40 9 50 5S60 2 64 2V10H0Z, view: [64, 10], anchor: bottom-right, width: 100%,
       fill: "{{ color }} 36%"}
    - {use: ground}
    - padding: 3.2mm 3.4mm 4mm 0
      gap: 1.4mm
      column:
        - gap: 1mm
          row:
            - grow: 1
              gap: 1mm
              column:
                - when: "{{ type != '' or tab_height != '0mm' }}"
                  min_height: "{{ tab_height }}"
                  align_self: start
                  background: "{{ color if type != '' else 'none' }}"
                  color: "{{ color | legible('ink') }}"
                  text_outline: none
                  shadow: none
                  radius: 0 2.5mm 2.5mm 0
                  padding: 0.5mm 2.6mm 0.5mm 3.4mm
                  gap: 1.1mm
                  align: center
                  row:
                    - {when: "{{ type != '' and not emblem_size }}", icon: "{{ icon }}", size: 3.1mm, stroke_width: 2.2}
                    - {text: "{{ type }}", style: label, bold: true, min_font_size: 6pt,
                       font_size: "{{ 7.5 if kit.piece.width < 50 else 8.5 }}"}
                - grow: 1
                  margin: 0 0 0 3.4mm
                  min_height: "{{ name_height }}"
                  first_fit:
                    # A blank font_size takes the header's in place of the style's.
                    - {id: title, text: "{{ name }}", style: title, font_size: "", max_lines: "{{ name_lines }}",
                       min_font_size: "{{ 8.5 if kit.piece.width < 50 else 11 }}", justify: center}
                    - {id: title, text: "{{ name }}", style: title, min_font_size: 7pt,
                       font_size: "{{ 8.5 if kit.piece.width < 50 else 11 }}"}
            - when: "{{ emblem_size }}"
              view: [20, 20]
              size: "{{ emblem_size }}"
              align_self: center
              color: "{{ color | legible('ink') }}"
              stack:
                - {shape: circle, size: 18.8, anchor: center, fill: "{{ color }}", stroke: white, stroke_width: 1.2}
                - {icon: "{{ icon }}", size: 11, anchor: center, stroke_width: 1.9}
        # A photo fills its place, and keeps its top, where heads are. Other art is shown whole.
        - when: "{{ image != '' and kit.piece.leaf == 1 }}"
          height: "{{ image_height }}"
          min_height: "{{ min_image_height }}"
          give_way: true
          margin: 0 0 0.6mm 3.4mm
          radius: 1.6mm
          clip: true
          let: {is_photo: "{{ image.lower().endswith(('.jpg', '.jpeg', '.jfif')) }}"}
          stack:
            - image: "{{ image }}"
              fit: "{{ image_fit or ('cover' if is_photo else 'contain') }}"
              focus: "{{ image_focus or ('top' if is_photo else 'center') }}"
              bleed: "{{ image_bleed }}"
              anchor: center
              width: 100%
              height: 100%
