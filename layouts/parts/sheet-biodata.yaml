# The biodata, filled out to four lines, beside the tech level.
box:
  let:
    words: "{{ kit.words.sheet }}"
    headings: "{{ biodata | map(attribute='name') | list or words.biodata.headings }}"
  gap: 3mm
  row:
    # The headings have the width that they want, if that leaves room to write. Otherwise they wrap.
    - grow: 1
      first_fit:
        - each: [true, false]
          as: unwrapped
          columns: ["{{ 'auto' if unwrapped else '26mm' }}", 1fr]
          gap: 2.5mm
          table:
            - each: "{{ [4, headings | length] | max }}"
              let:
                heading: "{{ headings[loop.index0] if item <= headings | length else '' }}"
              grow: 1
              min_height: 6.2mm
              style: ruled
              padding: [0.6mm, 0, 0.2mm]
              row:
                - {text: "{{ heading }}", style: sheet-label, justify: center, max_lines: "{{ 1 if unwrapped }}"}
                - field: "biodata_{{ (heading or item) | string | lower | replace(' ', '_') }}"
                  value: "{{ biodata[loop.index0].text if item <= biodata | length else '' }}"
                  min_width: "{{ 41 if unwrapped }}"
                  stroke: none
                  font_size: 10.5pt
                  min_font_size: 9pt
                  line_height: 1.1
    - id: tech-level
      when: "{{ kit.rules.story.has_tech_level }}"
      width: 19mm
      padding: [1.6mm, 0, 0]
      gap: 0.6mm
      column:
        - height: 20mm
          stack:
            - {shape: polygon, sides: 6, size: 19.6mm, anchor: center, fill: white, stroke: role, stroke_width: 0.4}
            - {text: "{{ words.tech_level.short }}", style: label, bold: true, color: role, anchor: top, offset: [0, 3.8]}
            - {field: tech_level, value: "{{ tech_level }}", style: figure, font_size: 22pt, min_font_size: 7pt, width: 13mm,
               height: 8.4mm, anchor: top, offset: [0, 7.2], stroke: none}
        - {text: "{{ words.tech_level.label }}", style: aside, text_align: center, line_height: 1}
