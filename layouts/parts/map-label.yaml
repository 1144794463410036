# The name of a `feature`, set as maps do: water in blue italics, parks in green, districts in wide capitals.
box:
  text_align: center
  line_height: 1.1
  stack:
    - when: "{{ feature.kind in ('river', 'creek', 'lake') }}"
      text: "{{ feature.name }}"
      italic: true
      font_size: "{{ 10 if feature.kind == 'river' else 8.5 }}"
      letter_spacing: 0.03em
      color: "#14528A"
    - when: "{{ feature.kind in ('park', 'forest') }}"
      text: "{{ feature.name }}"
      italic: true
      font_size: 9.5pt
      color: "#0A6454"
      padding: 0.4 0.8
      radius: 1.2
      background: "{{ feature.color | default('') or kit.theme.map.park }}"
    - when: "{{ feature.kind in ('district', 'downtown', 'country', 'mountains') }}"
      text: "{{ feature.name }}"
      font: display
      font_size: 10pt
      uppercase: true
      letter_spacing: 0.16em
      padding: 0.6 1.4
      radius: 1.2
      background: white
    - when: "{{ feature.kind in ('road', 'highway', 'rail', 'runway') }}"
      text: "{{ feature.name }}"
      font: display
      font_size: 7.5pt
      uppercase: true
      letter_spacing: 0.07em
      color: "{{ 'ink' if feature.kind == 'highway' else 'slate' }}"
      padding: 0.1 0.8
      radius: 1
      background: "{{ kit.theme.map.highway if feature.kind == 'highway' else kit.theme.map.street }}"
