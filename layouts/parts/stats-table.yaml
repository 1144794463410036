# A table of figures, each on a tint that is darker the larger it is: of copies (with `most`), or of averages (`ranges`).
params: {table: {}, color: role}
box:
  gap: 0.4mm
  column:
    - gap: 0.4mm
      align: end
      row:
        - {text: "{{ table.across | default('') }}", width: 24%, style: aside, font_size: 8pt, text_align: right, padding: [0, 1mm, 0, 0], max_lines: 1, overflow: ellipsis}
        - {each: "{{ table.columns }}", grow: 1, bold: true, use: stats-label, with: {label: "{{ item }}"}}
    - each: "{{ table.rows }}"
      as: line
      gap: 0.4mm
      align: center
      row:
        - {text: "{{ line.label }}", width: 24%, text_align: right, padding: [0, 1mm, 0, 0],
           font_size: 8.5pt, min_font_size: 7pt, max_lines: 1, overflow: ellipsis}
        - each: "{{ line.cells }}"
          grow: 1
          min_height: 4.2mm
          justify: center
          let:
            is_empty: "{{ item is none or ('most' in table and item == 0) }}"
            range: "{{ table.ranges[loop.index0] if 'ranges' in table else [0, table.most] }}"
            strength: "{{ 0 if is_empty else (item - range[0]) / ((range[1] - range[0]) or 1) }}"
          background: "{{ 'panel' if is_empty else color | tint(14 + 46 * strength) }}"
          column:
            - when: "{{ not is_empty }}"
              use: stats-label
              with: {label: "{{ item if 'most' in table else '%.1f' | format(item) }}"}
