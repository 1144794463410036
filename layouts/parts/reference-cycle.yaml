# Where a resource can be, and the actions that move it.
box:
  let: {words: "{{ kit.words.reference.crisis }}"}
  keep: together
  text_align: center
  column:
    - row:
        - each:
            - {name: "{{ words.cycle.ready }}", icon: package, action: "{{ words.actions.stage.name }}"}
            - {name: "{{ words.cycle.staged }}", icon: map-pin, action: "{{ words.actions.resolve.name }}"}
            - {name: "{{ words.cycle.spent }}", icon: package-open, action: ""}
          grow: "{{ 0 if loop.last else 1 }}"
          row:
            - width: 9mm
              gap: 0.6mm
              column:
                - {icon: "{{ item.icon }}", size: 9mm, padding: 1.8mm, radius: 1.6mm, background: role,
                   color: "{{ 'role' | legible('ink') }}"}
                - {text: "{{ item.name }}", font: display, bold: true, font_size: 9.5pt, min_font_size: 7pt, line_height: 1,
                   margin: [0, -1mm]}
            - when: "{{ item.action }}"
              grow: 1
              padding: [1.4mm, 0.6mm, 0]
              column:
                - {text: "{{ item.action }}", style: aside, font_size: 8.5pt, min_font_size: 7pt, max_lines: 1}
                - align: center
                  row:
                    - {grow: 1, height: 0.4mm, background: ink}
                    - {shape: M0 0L1.9 1.1L0 2.2Z, width: 1.9mm, height: 2.2mm, fill: ink, margin: [0, 0, 0, -0.1mm]}
    - height: 4.8mm
      margin: [0.2mm, 3.4mm, 0]
      row:
        - width: 3mm
          stack:
            - {shape: M1.1 1.6V1.8Q1.1 3.2 2.5 3.2H3.1, stroke: ink, stroke_width: 0.4}
            - {shape: M0 1.8L1.1 0L2.2 1.8Z, fill: ink}
        - {grow: 1, height: 0.4mm, margin: [3mm, 0, 0], background: ink}
        - {text: "{{ words.actions.recover.name }}", style: aside, font_size: 8.5pt, min_font_size: 7pt, max_lines: 1,
           padding: [1.6mm, 1.2mm, 0], line_height: 1}
        - {grow: 1, height: 0.4mm, margin: [3mm, 0, 0], background: ink}
        - {width: 3mm, shape: M-.1 3.2H.5Q1.9 3.2 1.9 1.8V.2, stroke: ink, stroke_width: 0.4}
