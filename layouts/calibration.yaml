# The printer test. The front's cross and the back's zeros are at the very middle of the page, wherever it is flipped.
# Each step of a scale lies as far right of, or below, the middle as its figure says.
size: page
front:
  style: base
  let: {words: "{{ kit.words.printing.calibration }}"}
  stack:
    - {anchor: center, width: 0.3mm, height: 84mm, background: black}
    - {anchor: center, width: 180mm, height: 0.3mm, background: black}
    - column:
        - {use: page-header, with: {label: "{{ words.tab }}", icon: crosshair, title: "{{ words.title }}", subtitle: "{{ words[sides] }}"}}
        - {grow: 1}
        - width: 100mm
          height: 16mm
          align_self: center
          stack:
            - shape: >-
                M0 0H100{% for mm in range(101) %}M{{ mm }} 0v{{ 5 if mm % 10 == 0 else 3.5 if mm % 5 == 0 else 2 }}{% endfor %}
              stroke: black
              stroke_width: 0.15mm
            - {each: 11, text: "{{ 10 * loop.index0 }}", style: name, font_size: 8pt, width: 8mm, text_align: center,
               anchor: top-left, offset: ["{{ 10 * loop.index0 - 4 }}", 5.6]}
            - {text: "{{ words.ruler }}", style: subhead, anchor: top, offset: [0, 10.5]}
        - gap: 2mm
          margin: [2mm, 0, 0]
          row:
            - {use: print-tip, with: {words: "{{ words.measure }}", number: 1, color: role}}
            - {use: print-tip, with: {words: "{{ words.turn }}", number: 2, color: role}}
back:
  style: base
  let: {words: "{{ kit.words.printing.calibration }}"}
  stack:
    - each: "{{ range(-10, 11) | list }}"
      anchor: center
      offset: ["{{ item / 2 }}", "{{ item * 3.6 }}"]
      width: 0.3mm
      height: 2.6mm
      background: black
    - each: "{{ range(-10, 11) | list }}"
      text: "{{ '%g' | format(item / 2) }}"
      style: name
      font_size: 8pt
      bold: "{{ item is even }}"
      width: 7mm
      anchor: center
      offset: ["{{ item / 2 + 6 }}", "{{ item * 3.6 }}"]
    - each: [-1, 1]
      as: half
      stack:
        - each: "{{ range(11) | list }}"
          anchor: center
          offset: ["{{ half * (22 + item * 6.4) }}", "{{ half * item / 2 }}"]
          width: 4.8mm
          height: 0.3mm
          background: black
        - each: "{{ range(11) | list }}"
          text: "{{ '%g' | format(half * item / 2 + 0) }}"
          style: name
          font_size: 8pt
          bold: "{{ item is even }}"
          anchor: center
          offset: ["{{ half * (22 + item * 6.4) }}", "{{ half * (item / 2 + 3.5) }}"]
        - {use: disc, anchor: center, offset: ["{{ half * 54 }}", "{{ half * 14 }}"], with: {label: "{{ words.y }}", color: crisis, across: 7}}
    - {use: disc, anchor: center, offset: [-13, -33], with: {label: "{{ words.x }}", color: role, across: 7}}
    - column:
        - use: page-header
          with: {label: "{{ words.tab }}", icon: crosshair, title: "{{ words.back_title }}", subtitle: "{{ words.back_summary }}"}
        - {grow: 1}
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ words.read_x }}", number: 3, color: role}}
            - {use: print-tip, with: {words: "{{ words.read_y }}", number: 4, color: crisis}}
            - use: print-tip
              with:
                words: "{{ words.use }}"
                number: 5
                text: "{% if back_offset %}{{ words.add | fill(x=back_offset[0], y=back_offset[1]) }}{% endif %}"
        - margin: [2mm, 0, 0]
          padding: 2.5mm
          radius: 1.6mm
          background: accent 20%
          gap: 2mm
          justify: center
          align: center
          style: subhead
          font_size: 14pt
          row:
            - {text: "{{ words.command }}"}
            - {text: "{{ words.x }}", style: fine, width: 20mm, height: 10mm, padding: 1mm, radius: 1.2mm, background: white, border: 0.3mm role}
            - {text: ","}
            - {text: "{{ words.y }}", style: fine, width: 20mm, height: 10mm, padding: 1mm, radius: 1.2mm, background: white, border: 0.3mm crisis}
