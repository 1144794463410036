# A short scene for the story game's GM, with how to run it.
extends: room-page
boxes:
  body:
    gap: 3mm
    let:
      words: "{{ kit.words.scene }}"
      rules: "{{ kit.rules.story }}"
      dice: "{{ kit.words.reference.dice | fill(count=kit.rules.story.dice.count, sides=kit.rules.story.dice.sides) }}"
    column:
      - use: page-header
        with:
          label: "{{ words.optional if kit.rules.crisis else words.label }}"
          icon: dices
          color: accent
          title: "{{ name }}"
          subtitle: "{{ words.subtitle | fill(n=5 + 5 * (challenges | length)) }}"
      - {use: heading, with: {label: "{{ words.how }}", icon: list-checks, note: "{{ words.how_note }}"}}
      - use: numbered-steps
        with:
          steps:
            - "{{ words.begin }}"
            - "{{ words.roll | fill(dice=dice) }} {{ words.own_plan if rules.difficulties }}"
            - "{{ words.result }} {{ words.harm if rules.circles and rules.attributes and rules.levels | selectattr('damage') | list }}"
      - {use: heading, with: {label: "{{ words.scene }}", icon: megaphone, note: "{{ kit.words.host.aloud }}", color: role}}
      - {use: host-aloud, font_size: 10.5pt, with: {text: "{{ opening }}", color: role}}
      - column:
          - each: "{{ challenges }}"
            as: challenge
            style: line
            padding: 1.5mm 0 2mm
            keep: together
            gap: 1mm
            column:
              - gap: 2mm
                align: center
                row:
                  - {text: "{{ challenge.name }}", style: subhead, font_size: 12pt, grow: 1}
                  - {text: "{{ (challenge.added + [dice]) | join(' + ') }}", style: entry, color: role}
                  - when: "{{ challenge.difficulty }}"
                    text: "{{ challenge.difficulty.name or words.difficulty }} **{{ challenge.difficulty.value }}**"
                    style: entry
                    background: accent 45%
                    radius: 1.2mm
                    padding: 0.6mm 2mm
              - {text: "{{ challenge.text }}", font_size: 10.5pt}
              - per_row: 2
                gap: 2mm
                row:
                  - each: [[success, check, milestone], [failure, x, crisis]]
                    use: reference-note
                    with: {icon: "{{ item[1] }}", color: "{{ item[2] }}", text: "{{ challenge[item[0]] }}"}
      - {when: "{{ ending }}", use: host-aloud, font_size: 10.5pt, with: {text: "{{ ending }}", color: role}}
      - when: "{{ rules.difficulties }}"
        style: section
        keep: together
        column:
          - {use: heading, with: {label: "{{ words.scale }}", icon: gauge, note: "{{ words.scale_note }}"}}
          - {use: story-scale, with: {chances: "{{ odds }}"}}
