# Holds a `location`'s card, in its sleeve, with the name still showing above it.
box:
  width: "{{ card.width + 3.5 }}"
  height: "{{ card.height + 11.1 }}"
  stack:
    - {margin: -0.6, radius: 2.8, border: 0.7 white}
    - {radius: 2.2, border: 0.45 ink}
    - column:
        - {use: map-heading}
        - grow: 1
          margin: 1.5 1.8 1.8
          stack:
            - each: [top-left, top-right, bottom-right, bottom-left]
              anchor: "{{ item }}"
              size: 7
              rotate: "{{ loop.index0 * 90 }}"
              shape: M0 7V1.6Q0 0 1.6 0H7
              stroke: slate 65%
              stroke_width: 0.3
            - {shape: polygon, sides: 4, size: 30, radius: 2.2, anchor: center, fill: white, stroke: crisis 60%,
               stroke_width: 0.4}
            - anchor: center
              offset: [0, -0.8]
              width: 20
              text_align: center
              font: display
              color: slate
              column:
                - {text: "{{ location.number }}", bold: true, font_size: 26pt, line_height: 1}
                - {text: "{{ kit.words.map.slot }}", uppercase: true, font_size: 8.5pt, min_font_size: 6pt,
                   letter_spacing: 0.08em}
