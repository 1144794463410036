# A narrow wall of a box: the kit's title, with a note where there is room.
params: {note: "", tall: 10}
box:
  padding: 1.2mm 4mm
  font: display
  line_height: 1
  let: {large: "{{ [[6, tall * 1.3] | max, 20] | min }}"}
  first_fit:
    - gap: 3mm
      align: center
      row:
        - {text: "{{ kit.title }}", bold: true, font_size: "{{ large }}", min_font_size: "{{ [6, large * 0.7] | max }}",
           max_lines: 1, grow: 1}
        - {text: "{{ note }}", uppercase: true, letter_spacing: 0.06em, font_size: "{{ [6, large * 0.45] | max }}",
           max_lines: 1}
    - {text: "{{ kit.title }}", bold: true, font_size: "{{ large }}", min_font_size: 6pt, text_align: center,
       justify: center, overflow: ellipsis}
