# The story points at the start, and a star to tick off for each. Past sixty, the figure has to serve.
box:
  let:
    count: "{{ 12 if story_points == '' else [story_points, 60] | min }}"
    across: "{{ 8.2 if count <= 12 else 5.8 if count <= 24 else 4.4 }}"
    between: "{{ across * 0.2 }}"
    rim: "{{ across * 0.2 }}"
  background: accent 18%
  radius: 1.6mm
  padding: [1.5mm, 2mm, 1.5mm, 3mm]
  gap: 2.5mm
  align: center
  row:
    - size: 21mm
      stack:
        - {shape: star, sides: 16, inner: 0.88, fill: accent}
        - {when: "{{ story_points == '' }}", shape: circle, size: 15mm, anchor: center, fill: white}
        - {field: story_points, value: "{{ story_points }}", style: figure, min_font_size: 7pt, width: 14mm, height: 10mm,
           anchor: center, stroke: none, color: "{{ 'ink' if story_points == '' else 'accent' | legible('ink') }}"}
    - grow: 1
      stack:
        - {pips: 0, of: "{{ count }}", name: story_points, mark_size: "{{ across }}", gap: "{{ between }}", justify: center,
           color: "{{ 'accent' | shade(85) }}", fill: slate, stroke_width: 0.35}
        - {pips: 0, of: "{{ count }}", mark: star, mark_size: "{{ across - 2 * rim }}", gap: "{{ between + 2 * rim }}",
           padding: "{{ rim }}", justify: center, stroke: accent 75%}
