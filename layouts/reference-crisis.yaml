# A player's card for the crisis game: the four actions, and on the back resources, winning and losing.
extends: reference-card
front:
  style: base
  let: {rules: "{{ kit.rules.crisis }}", words: "{{ kit.words.reference.crisis.actions }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.title }}"}}
    - style: reference-body
      let:
        faces: "{{ rules.dice.successes }}"
        steps: "{{ rules.communication | map(attribute='tn') | unique | list }}"
        eased: "{{ (steps if steps | length <= 3 else [steps[0], steps | min]) | join(' › ') }}"
      column:
        - gap: 1.5mm
          align: center
          padding: [0, 0, 0.8mm]
          row:
            - {text: "{{ words.roll | fill(sides=rules.dice.sides) }}", grow: 1}
            - gap: 0.6mm
              align: center
              row:
                - each: "{{ faces if faces | length <= 3 else [faces[0], 0, faces[-1]] }}"
                  stack:
                    - {when: "{{ item }}", use: die, with: {value: "{{ item }}", across: 5.2}}
                    - {when: "{{ not item }}", text: "–", style: subhead}
        - each:
            - {id: stage, icon: package-plus, tn: ""}
            - {id: resolve, icon: circle-check-big, tn: ""}
            - {id: communicate, icon: radio-tower, tn: "{{ eased }}"}
            - {id: recover, icon: rotate-ccw, tn: "{{ rules.recover_tn }}"}
          use: reference-entry
          border_top: 0.25mm rule
          with:
            icon: "{{ item.icon }}"
            label: "{{ words[item.id].name }}"
            tag: "{{ kit.words.reference.tn | fill(tn=item.tn) if item.tn else words.on_card }}"
            text: "{{ words[item.id].text }}"
        - {use: reference-note, margin: [0.3mm, 0, 0], with: {icon: package-x, color: crisis, text: "{{ words[rules.on_failure] }}"}}
    - {use: footer, style: reference-footer}
back:
  essential: true
  style: base
  let: {rules: "{{ kit.rules.crisis }}", words: "{{ kit.words.reference.crisis }}"}
  column:
    - {use: reference-header, with: {title: "{{ words.cycle.title }}"}}
    - style: reference-body
      gap: 1.2mm
      column:
        - {use: reference-cycle, margin: [0.6mm, 0, -0.4mm]}
        - {text: "{{ words.cycle.limits }} {{ words.cycle.stressed }}"}
        - use: reference-note
          grow: 1
          with: {icon: trophy, color: milestone, label: "{{ words.win.label }}",
                 text: "{{ words.win[rules.win] | fill(n=rules.map_count) }}"}
        - use: reference-note
          grow: 2
          with:
            icon: siren
            color: crisis
            label: "{{ words.lose.label }}"
            text: |-
              - {{ words.lose.stressed }}
              - {{ words.lose.time | fill(n=rules.minutes) }}
              - {{ words.lose.overrun | fill(ratio=rules.overrun_ratio) }}
    - {use: footer, style: reference-footer}
