# The top of a character sheet: name, player, description and portrait.
params: {label: ""}
box:
  let: {words: "{{ kit.words.sheet }}", narrow: "{{ kit.piece.width < 180 }}"}
  keep: with-next
  min_height: 46mm
  stack:
    - radius: [3mm, 3mm, 0, 0]
      clip: true
      stack:
        # A box to write a description in would cut the wide scene in two.
        - {use: scenery, margin: [0, "{{ -50 if narrow else 0 }}", 0, 0],
           with: {scene: "{{ 'page' if description else 'reference' }}", color: role}}
    - use: portrait
      anchor: bottom-right
      offset: ["{{ -1 if narrow else -9 }}", -0.5]
      width: "{{ 32 if narrow else 40 }}"
      height: "{{ 36 if narrow else 45 }}"
      with: {icon: "{{ icon }}", image: "{{ image }}", art: "{{ art }}"}
    - {use: ground}
    - padding: [4mm, 0, 5mm]
      gap: 1.6mm
      column:
        - stack:
            - gap: 1.6mm
              padding: [0, 0, "{{ 8 if narrow else 0 }}"]
              column:
                - {use: tab, with: {label: "{{ label }}", icon: dices, color: accent, tall: 6.4, indent: 5}}
                - margin: [0.6mm, "{{ 35 if narrow else 58 }}", 0, 5mm]
                  background: "{{ 'white' if blank else '' }}"
                  radius: 1.6mm
                  padding: [0, "{{ 2.2 if blank else 0 }}"]
                  gap: 2mm
                  align: center
                  row:
                    - {when: "{{ blank }}", text: "{{ words.name }}", style: sheet-label}
                    - grow: 1
                      first_fit:
                        - {field: character_name, value: "{{ name }}", stroke: none, style: page-title, height: 11.9mm,
                           font_size: "{{ 32 if name else 20 }}", min_font_size: 14pt}
                        - {field: character_name, value: "{{ name }}", stroke: none, style: page-title,
                           font_size: 20pt, min_font_size: 14pt}
            - anchor: "{{ 'bottom-left' if narrow else 'top-right' }}"
              offset: "{{ [5, 0] if narrow else [-58, 0] }}"
              width: "{{ 80 if narrow else [kit.piece.width, 204] | min - 140 }}"
              height: 6.4mm
              background: white
              radius: 1.6mm
              padding: [0, 2.2mm]
              gap: 2mm
              row:
                - {text: "{{ words.player }}", style: sheet-label, justify: center}
                - {field: player_name, value: "{{ player }}", grow: 1, stroke: none,
                   font_size: 10.5pt, min_font_size: 7pt, line_height: 1}
        - margin: [0, "{{ 35 if narrow else 84 if description else 58 }}", 0, 5mm]
          background: "{{ '' if description else 'white' }}"
          radius: 1.6mm
          padding: "{{ 0 if description else '0 2.2 1.4' }}"
          gap: 2mm
          row:
            - {when: "{{ not description }}", text: "{{ words.description }}", style: sheet-label, padding: [1.8mm, 0, 0]}
            - {field: description, value: "{{ description }}", grow: 1, lines: 3, font_size: 10.5pt, min_font_size: 9pt,
               line_height: "{{ 1.2 if description else 1.45 }}", stroke: "{{ 'none' if description else 'rule' }}"}
