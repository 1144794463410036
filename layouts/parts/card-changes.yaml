# What an event or milestone does: a line with an icon for each change.
params: {effect: "", color: ink}
box:
  let: {tight: "{{ effect and effect.text and effect.changes | length > 1 }}"}
  gap: "{{ 0.6 if tight else 1.2 }}"
  justify: center
  column:
    - {when: "{{ effect and effect.text }}", text: "{{ effect.text }}", style: body}
    - each: "{{ effect.changes if effect }}"
      as: change
      gap: 2mm
      align: center
      padding: ["{{ 0 if loop.first else 0.6 if tight else 1.2 }}", 0, 0]
      border_top: "{{ '0.25mm ' ~ color ~ ' 30%' if not loop.first }}"
      row:
        - {when: "{{ change.kind != 'unlock' }}", icon: "{{ change.icon }}", width: "{{ 6 if tight else 9 }}",
           height: "{{ 4.2 if tight else 7 }}", color: "{{ color }}"}
        - {when: "{{ change.kind == 'unlock' }}", text: "+{{ effect.unlock }}", style: figure, font_size: "{{ 12 if tight else 20 }}",
           width: "{{ 6 if tight else 9 }}", color: "{{ color }}"}
        - {text: "{{ change.text }}", style: body, font_size: 9.5pt, line_height: 1.12, grow: 1}
