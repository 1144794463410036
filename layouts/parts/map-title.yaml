# A map's name, whose it is, and its legend.
box:
  anchor: top-left
  width: 118
  height: 42
  stack:
    - {margin: -0.6, radius: 2.8, background: white}
    - radius: 2.2
      clip: true
      column:
        - height: 33
          stack:
            - {use: scenery, with: {scene: map}}
            - {use: ground}
            - {use: tab, anchor: top-left, offset: [0, 4], margin: [0, 4, 0, 0],
               with: {label: "{{ kit.title }}", icon: "{{ kit.theme.icon }}", tall: 6.2, indent: 4.5, shorten: true}}
            - padding: 11 46 0 4.5
              font: display
              column:
                - {text: "{{ name }}", height: 12.4, justify: center, max_lines: 1, bold: true, font_size: 30pt, min_font_size: 12pt,
                   line_height: 1}
                - text: >-
                    {{ kit.words.map.code | fill(code=code) }} ·
                    {{ kit.words.map.shared if shared and tables | length == kit.rules.crisis.tables | length
                       else kit.words.map.tables | fill(tables=tables | map(attribute='name') | list) }}
                  height: 5.6
                  uppercase: true
                  font_size: 8.5pt
                  min_font_size: 6pt
                  letter_spacing: 0.08em
                  line_height: 1.1
        - {use: map-legend, grow: 1, padding: 0 4 0.6 4.5}
    - {radius: 2.2, border: 0.45 ink}
