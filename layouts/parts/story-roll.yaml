# The story game's roll, as a sum.
params: {zoom: 1}
box:
  let:
    words: "{{ kit.words.reference.story.roll }}"
    dice: "{{ kit.rules.story.dice }}"
    pictured: "{{ dice.sides == 6 and dice.count <= 2 }}"
    summands: >-
      {{ (['attribute', 'plus'] if kit.rules.story.attributes else []) + (['skill', 'plus'] if kit.rules.story.skills else [])
         + (['trait', 'plus'] if kit.rules.story.adds_traits else []) }}
  font: display
  font_size: "{{ 9 * zoom }}"
  min_font_size: 7pt
  line_height: 1
  gap: "{{ 0.7 * zoom * zoom }}"
  align: center
  justify: "{{ 'space-between' if summands | length == 6 else 'start' }}"
  row:
    - each: "{{ summands }}"
      let: {sign: "{{ item == 'plus' }}", solid: "{{ item in ('attribute', 'skill') }}"}
      text: "{{ '+' if sign else words[item] }}"
      bold: "{{ sign }}"
      max_lines: 1
      height: "{{ 5.2 * zoom }}"
      justify: center
      text_align: center
      padding: [0, "{{ 0 if sign else 1.2 * zoom * zoom }}"]
      radius: 1.1mm
      background: "{{ 'ink' if solid else '' if sign else 'white' }}"
      color: "{{ 'ink' | legible if solid else 'ink' }}"
      border: "{{ '0.25mm dashed ink' if item == 'trait' else '' }}"
    - when: "{{ pictured }}"
      gap: 0.6mm
      row:
        - {each: "{{ dice.count }}", use: die, with: {value: "{{ 5 if loop.first else 2 }}", across: "{{ 5.2 * zoom }}"}}
    - when: "{{ not pictured }}"
      text: "{{ kit.words.reference.dice | fill(count=dice.count, sides=dice.sides) }}"
      bold: true
      height: "{{ 5.2 * zoom }}"
      justify: center
      padding: [0, 1.2mm]
      radius: 1.1mm
      background: role
      color: "{{ 'role' | legible('ink') }}"
