# {{ name }} stands for that column of cards.csv. "kind" is also the name of a color in kit.yaml.
size: poker
front:
  style: base
  background: panel
  column:
    - height: 55mm
      stack:
        - {image: "art/{{ 'open-sea' if kind == 'wave' else 'beach' }}.svg", fit: cover}
        - {image: "art/{{ picture }}.svg", anchor: top, offset: [2mm, 4.5mm], size: 42mm}
        - {use: surf, with: {color: "{{ kind }}", crests: 7}, anchor: bottom, width: 100%, height: 5mm, offset: [0, 0.2mm]}
        # The steps again, small, where they show in a fanned hand.
        - anchor: top-left
          offset: [3.5mm, 3.5mm]
          gap: 0.5mm
          column:
            - {each: "{{ steps }}", icon: "{{ item }}", size: 6.5mm}
            - {when: "{{ kind == 'wave' }}", icon: wave, size: 6.5mm}
    - {text: "{{ name }}", style: title, font_size: 17pt, min_font_size: 11pt, max_lines: 1, text_align: center,
       color: white, background: "{{ kind }}", padding: 0 4mm 1.8mm}
    - grow: 1
      padding: 2mm 4mm 3.5mm
      gap: 1.2mm
      justify: center
      column:
        - when: "{{ steps }}"
          justify: center
          row:
            - each: "{{ steps }}"
              align: center
              row:
                - {when: "{{ not loop.first }}", icon: chevron-right, size: 4.5mm, stroke_width: 3.5}
                - {icon: "{{ item }}", size: "{{ 10 if kind == 'friend' else 13.5 }}"}
        - when: "{{ text }}"
          text: "{{ '[wave] **' ~ text ~ '**' if kind == 'wave' else text }}"
          font_size: "{{ 10 if steps else 12 }}"
          min_font_size: 8pt
          line_height: 1.1
          text_align: center
        - {when: "{{ not text }}", text: "{{ kit.words.custom.in_order }}", style: aside, font_size: 8.5pt, text_align: center}
back: {use: cover}
