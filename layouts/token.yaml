# A counter. Each kind has its own outline, icon and word.
size: 25x25mm
drawn_for: 25x25mm
safe: 2mm
front:
  style: base
  let:
    look: >-
      {{ {'complication': {'color': 'crisis', 'icon': kit.words.terms.icons.complication, 'sides': 4},
          'round': {'color': 'event', 'icon': 'hourglass', 'sides': 6},
          'story-point': {'color': 'accent', 'icon': 'star', 'sides': 16}}
         .get(kind, {'color': 'role', 'icon': 'package', 'sides': 0}) }}
  column:
    - grow: 1
      stack:
        - {use: scenery, with: {scene: token, color: "{{ look.color }}"}}
        - view: [25, 17.6]
          anchor: bottom
          width: 100%
          height: 100%
          stack:
            - when: "{{ not look.sides }}"
              anchor: top-left
              offset: [6.1, 3.4]
              size: 12.8
              radius: 2.2
              background: white
              border: 0.5mm ink
            - when: "{{ look.sides }}"
              anchor: center
              offset: [0, 1]
              shape: "{{ 'star' if look.sides == 16 else 'polygon' }}"
              sides: "{{ look.sides }}"
              inner: 0.88
              size: "{{ 16.2 if look.sides == 4 else 14.6 }}"
              radius: "{{ 1.4 if look.sides == 4 else 0 }}"
              fill: "{{ look.color }}"
              stroke: white
              stroke_width: 0.4
            - icon: "{{ look.icon }}"
              anchor: center
              offset: [0, 1]
              size: "{{ 7.4 if look.sides else 9 }}"
              color: "{{ look.color | legible('ink') if look.sides else 'ink' }}"
        - {use: room-mark, anchor: top-left, offset: [2mm, 2.3mm], with: {size: 6}}
    - {text: "{{ name }}", style: label, bold: true, font_size: 8.5pt, min_font_size: 6pt, letter_spacing: 0.01em,
       line_height: 1, text_align: center, justify: center, height: 7.4mm, padding: [0.4mm, 2mm, 1.8mm],
       max_lines: 2}
