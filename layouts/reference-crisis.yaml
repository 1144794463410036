# A player's card for the crisis game: the roll and its odds, and on the back the four actions.
extends: reference-card
front:
  style: base
  let: {rules: "{{ kit.rules.crisis }}", all: "{{ kit.words.reference.crisis }}", words: "{{ kit.words.reference.crisis.how }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}"}}
    - style: reference-body
      gap: 0.9mm
      column:
        - grow: 1
          justify: space-between
          column:
            - {use: reference-step, grow: 1, with: {number: 1, text: "{{ all.actions.roll | fill(sides=rules.dice.sides) }}"}}
            - {use: reference-step, with: {number: 2, text: "{{ words.count | fill(lowest=rules.dice.success_from) }}"}}
            - grow: 1
              keep: together
              margin: [-0.4mm, 0, 0, 2.15mm]
              border_left: 0.5mm rule
              padding: [0, 0, 0, 3.95mm]
              wrap: true
              gap: 1.4mm
              row_gap: 0
              align: start
              row:
                - {use: example-roll, wrap: false, with: {faces: "{{ example.faces }}", across: 4.4}}
                - {text: "{{ words.example | fill(n=example.successes) }}", bold: true, color: role, padding: 0.6mm 0 0}
            - {use: reference-step, with: {number: 3, text: "{{ words.compare }}", last: true}}
        - keep: together
          background: accent 20%
          radius: 1.6mm
          padding: 0.8mm 1.6mm
          column:
            - each: [tn, even, likely]
              as: line
              font: display
              border_bottom: "{{ '0.2mm accent' if loop.first }}"
              row:
                - {text: "{{ words[line] }}", width: 48%, bold: "{{ line == 'tn' }}"}
                - {each: "{{ dice_needed }}", text: "{{ item[line] or '–' }}", grow: 1, text_align: center, bold: true, min_font_size: 6pt}
            - {text: "{{ words.minimum }}", padding: 0.5mm 0 0}
        - use: reference-note
          with:
            icon: trophy
            color: milestone
            label: "{{ all.win.label }}"
            text: "{{ all.win[rules.win] | fill(n=rules.map_count) }} {{ words.lose | fill(n=rules.minutes) }}"
    - {use: footer, style: reference-footer}
back:
  essential: true
  style: base
  let: {rules: "{{ kit.rules.crisis }}", all: "{{ kit.words.reference.crisis }}", words: "{{ kit.words.reference.crisis.actions }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}"}}
    - style: reference-body
      let: {tn: "{{ kit.words.reference.tn }}", modes: "{{ rules.communication }}"}
      column:
        - each:
            - {id: stage, icon: package-plus, tag: "{{ words.on_card }}", text: "{{ words.stage.text }}"}
            - {id: resolve, icon: circle-check-big, tag: "{{ words.on_card }}",
               text: "{{ words.specialty if rules.has_specialties else words.resolve.text }}"}
            - {id: recover, icon: rotate-ccw, tag: "{{ tn | fill(tn=rules.recover_tn) }}", text: "{{ words.recover.text }}"}
            - {id: communicate, icon: radio-tower, tag: "{{ tn | fill(tn=modes[0].tn) if modes | length == 1 else words.on_mat }}",
               text: "{{ words.communicate.text if rules.tables | length > 1 else words.one_table }}"}
          use: reference-entry
          border_bottom: 0.25mm rule
          with: {icon: "{{ item.icon }}", label: "{{ words[item.id].name }}", tag: "{{ item.tag }}", text: "{{ item.text }}"}
        - {text: "{{ all.cycle.limits }}", padding: 0.7mm 0}
        - {use: reference-note, with: {icon: package-x, color: crisis, text: "{{ words[rules.on_failure] }}"}}
    - {use: footer, style: reference-footer}
