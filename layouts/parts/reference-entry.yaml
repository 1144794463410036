# An action, a mode or a use of story points: an icon, a name with a tag beside it, and a line or two.
params: {icon: "", label: "", tag: "", tag_icon: "", text: "", limit: "", color: role, tag_color: accent 42%, zoom: 1}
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
        # The tag stands beside the name if both keep to one line, and otherwise below it.
        - first_fit:
            - each: [true, false]
              as: beside
              wrap: "{{ not beside }}"
              gap: 1mm
              row_gap: 0.4mm
              align: center
              row:
                - {text: "{{ label }}", grow: 1, font: display, bold: true, font_size: "{{ 10.5 * zoom }}",
                   min_font_size: "{{ 9.5 * zoom }}", line_height: 1, max_lines: "{{ 1 if beside }}"}
                - background: "{{ tag_color }}"
                  radius: "{{ 1.9 * zoom }}"
                  min_height: "{{ 3.7 * zoom }}"
                  padding: [0, 1.5mm]
                  gap: 0.6mm
                  align: center
                  row:
                    - {when: "{{ tag_icon }}", icon: "{{ tag_icon }}", size: "{{ 2.4 * zoom }}", fill: ink}
                    - {text: "{{ tag }}", font: display, bold: true, font_size: "{{ 8 * zoom }}", line_height: 1,
                       max_lines: "{{ 1 if beside }}"}
        - {when: "{{ text and not limit }}", text: "{{ text }}"}
        # A short limit would be broken in two by running on from a line of text, so it has a line of its own.
        - when: "{{ limit }}"
          first_fit:
            - column:
                - {text: "{{ text }}", max_lines: 1}
                - {text: "{{ limit }}", italic: true, max_lines: 1, width: 65%}
            - {text: "{{ text }} <i>{{ limit }}</i>"}
