# Where resources wait after a Resolve.
box:
  anchor: bottom-right
  width: 118
  height: 42
  stack:
    - {margin: -0.6, radius: 2.8, background: white}
    - {radius: 2.2, border: 0.45 role}
    - color: "{{ 'role' | legible('ink') }}"
      column:
        - height: 8.2
          background: role
          radius: 2.2 2.2 0 0
          padding: 0 3
          gap: 2
          align: center
          row:
            - {icon: package-open, size: 5}
            - {text: "{{ kit.words.map.spent }}", font: display, bold: true, font_size: 13pt, min_font_size: 8pt}
            - {text: "{{ kit.words.map.spent_note }}", grow: 1, text_align: right, font_size: 9.5pt, min_font_size: 6pt}
        - grow: 1
          padding: 1.6 2.6 0
          gap: 1.8
          row:
            - each: 4
              grow: 1
              background: panel
              radius: 1.6
              stack:
                - {icon: package, size: 9, color: rule, anchor: center}
        - height: 5.6
          padding: 0.6 3 0
          gap: 1.6
          align: center
          row:
            - {icon: rotate-ccw, size: 3.8, color: role}
            - {text: "{{ kit.words.map.recover | fill(tn=kit.rules.crisis.recover_tn) }}", grow: 1, color: ink,
               font_size: 9pt, min_font_size: 6pt}
        - {use: footer, padding: 0.3 3 1.6}
