# Labelled figures in even rows. Each of `figures` has a label and a value. A blank one leaves its tile empty.
# The tiles keep their height, so that long text elsewhere on the card does not shrink them.
params: {figures: [], color: accent, per_row: 3, label_size: 7.5, value_size: 17, all_rows: false}
box:
  when: "{{ figures }}"
  let:
    is_wide: "{{ per_row < 3 }}"
    tile_height: "{{ (value_size * 0.353 + (2.6 if is_wide else label_size * 0.39 + 1.9)) | round(2) }}"
    # Without `all_rows`, tiles end with the last row that has a value.
    filled_places: >-
      0{% for item in figures %}{% if item.value | string | trim != '' %} {{ loop.index }}{% endif %}{% endfor %}
    last_place: "{{ figures | length if all_rows else (filled_places | string).split() | last | int }}"
    tile_count: "{{ (last_place + per_row - 1) // per_row * per_row }}"
  per_row: "{{ per_row }}"
  gap: 1mm
  font: display
  text_align: center
  row:
    - each: "{{ figures }}"
      when: "{{ not is_wide and loop.index <= tile_count }}"
      let: &tile {is_filled: "{{ item.value | string | trim != '' }}"}
      background: "{{ color }} {{ 16 if is_filled else 5 }}%"
      min_height: "{{ tile_height }}"
      radius: 1.6mm
      padding: 0.4mm
      justify: center
      column:
        - &label {when: "{{ is_filled }}", text: "{{ item.label }}", uppercase: true, font_size: "{{ label_size }}",
                  min_font_size: 6pt, line_height: 1.1, max_lines: 1}
        - &value {text: "{{ item.value }}", bold: true, font_size: "{{ value_size }}", min_font_size: 6pt,
                  line_height: 1, max_lines: 1}
    # On a wide tile, the label stands beside the value.
    - each: "{{ figures }}"
      when: "{{ is_wide and loop.index <= tile_count }}"
      let: *tile
      background: "{{ color }} {{ 16 if is_filled else 5 }}%"
      min_height: "{{ tile_height }}"
      radius: 1.6mm
      padding: 0.4mm 1mm
      gap: 1.4mm
      justify: center
      align: center
      row: [{<<: *label, max_lines: 2}, *value]
