# Labelled figures in even rows. Each of `figures` has a label and a value, and a blank one is left out.
params: {figures: [], color: accent}
box:
  when: "{{ figures | map(attribute='value') | join | trim != '' }}"
  let:
    small_card: "{{ kit.piece.width < 50 or kit.piece.height < 75 }}"
    count: "{{ figures | map(attribute='value') | map('string') | map('trim') | reject('eq', '') | list | count }}"
  per_row: "{{ [count, 3 if kit.piece.width < 50 or count in (6, 9) else 4 if count > 5 else 5] | min }}"
  width: "{{ 100 if count > 2 else 36 * count }}%"
  align_self: center
  gap: 1.2mm
  row:
    - each: "{{ figures }}"
      when: "{{ item.value | string | trim != '' }}"
      background: "{{ color }} 12%"
      radius: 1.6mm
      padding: 1.2mm 0.5mm
      gap: 0.3mm
      justify: space-between
      text_align: center
      column:
        - {text: "{{ item.label }}", style: label, font_size: "{{ 6 if small_card else 7.5 }}", min_font_size: 6pt,
           letter_spacing: 0}
        - {text: "{{ item.value }}", font: display, bold: true, font_size: "{{ 12 if small_card else 17 }}",
           min_font_size: 6pt, line_height: 1}
