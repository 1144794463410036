# What an event or milestone does: a line with an icon for each change.
params: {effect: "", color: ink}
box:
  gap: 1.2mm
  justify: center
  column:
    - {when: "{{ effect and effect.text }}", text: "{{ effect.text }}", style: body}
    - each: "{{ effect.changes if effect }}"
      as: change
      gap: 2mm
      align: center
      padding: ["{{ 0 if loop.first else 1.2 }}", 0, 0]
      border_top: "{{ '0.25mm ' ~ color ~ ' 30%' if not loop.first }}"
      row:
        - {when: "{{ change.kind != 'unlock' }}", icon: "{{ change.icon }}", width: 9mm, height: 7mm, color: "{{ color }}"}
        - {when: "{{ change.kind == 'unlock' }}", text: "+{{ effect.unlock }}", style: figure, font_size: 20pt, width: 9mm,
           color: "{{ color }}"}
        - {text: "{{ change.text }}", style: body, font_size: 9.5pt, line_height: 1.12, grow: 1}
