# An action, a mode or a use of story points: an icon, a name with a tag beside it, and a line or two.
params: {icon: "", label: "", tag: "", tag_icon: "", text: "", color: role, tag_color: accent 42%, zoom: 1}
box:
  keep: together
  grow: 1
  gap: "{{ 1.7 * zoom }}"
  padding: [0.6mm, 0, 0.5mm]
  align: center
  row:
    - {use: disc, with: {icon: "{{ icon }}", color: "{{ color }}", across: "{{ (7.6 if kit.piece.width > 60 else 6) * zoom }}"}}
    - grow: 1
      gap: "{{ zoom - 0.85 }}"
      column:
        - gap: 1mm
          wrap: "{{ tag | length > 14 }}"
          row_gap: 0.4mm
          align: center
          row:
            - {text: "{{ label }}", grow: 1, font: display, bold: true, font_size: "{{ 10.5 * zoom }}",
               min_font_size: "{{ 9.5 * zoom }}", line_height: 1}
            - background: "{{ tag_color }}"
              radius: "{{ 1.9 * zoom }}"
              min_height: "{{ 3.7 * zoom }}"
              padding: [0, 1.5mm]
              gap: 0.6mm
              align: center
              row:
                - {when: "{{ tag_icon }}", icon: "{{ tag_icon }}", size: "{{ 2.4 * zoom }}", fill: ink}
                - {text: "{{ tag }}", font: display, bold: true, font_size: "{{ 8 * zoom }}", line_height: 1,
                   max_lines: "{{ 1 if tag | length <= 14 else '' }}"}
        - {when: "{{ text }}", text: "{{ text }}"}
