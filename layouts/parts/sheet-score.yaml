# An attribute or a skill: its name, its figure, and for an attribute so many circles.
params: {score: "", circles: 0, range: {min: 0}, explained: false}
box:
  let:
    key: "{{ score.id | replace('-', '_') }}"
    untrained: "{{ score.value != '' and score.value == 0 and range.min >= 0 }}"
  min_height: "{{ 11 if kit.piece.height > 275 else 10 if kit.piece.height > 260 else 9 }}"
  keep: together
  background: panel
  radius: 1.6mm
  padding: [0.6mm, "{{ 2.2 if circles else 1 }}", 0.6mm, 2.4mm]
  gap: 2.2mm
  align: center
  row:
    - {icon: "{{ score.icon or 'circle-dot' }}", size: 5.4mm, color: "{{ 'slate' if untrained else 'role' }}"}
    - grow: 1
      gap: 0.4mm
      column:
        - {text: "{{ score.name }}", style: name, font_size: 11.5pt, min_font_size: 8pt, line_height: 1}
        - {when: "{{ explained and score.text }}", text: "{{ score.text }}", font_size: 8.5pt, line_height: 1.1, color: slate}
    - field: "{{ key }}"
      value: "{{ score.value | signed if range.min < 0 and score.value != '' else score.value }}"
      size: "{{ 8.2 if kit.piece.height > 260 else 7.6 }}"
      style: figure
      font_size: 15pt
      min_font_size: 8pt
      color: "{{ 'slate' if untrained else 'ink' }}"
      background: white
      radius: 1.6mm
      border: "{{ '0.45mm ink' if circles else '0.3mm rule' if untrained else '0.3mm role' }}"
    - when: "{{ circles }}"
      pips: "{{ score.value or 0 }}"
      of: "{{ [circles, score.value or 0] | max }}"
      name: "{{ key }}"
      width: 41mm
      margin: [0, 0, 0, 0.4mm]
      mark_size: 3.8mm
      gap: 0.8mm
      color: role
      fill: role 55%
      stroke: slate 60%
