# A mode of communication. It lies face down until it opens, and then on the table's mat.
size: poker
drawn_for: poker
front:
  style: base
  let: {words: "{{ kit.words.mode }}"}
  column:
    - id: header
      height: "{{ 32 if carries else 35 }}"
      stack:
        - {use: scenery, with: {scene: milestone, color: role}}
        - {use: ground}
        - {use: badge, size: 21mm, anchor: top-right, offset: [-3.4, 9.5], with: {icon: "{{ icon or 'radio-tower' }}", color: ink}}
        - padding: 3.6mm 0 0
          column:
            - {use: tab, with: {label: "{{ words.label }}", icon: radio-tower}}
            - {id: title, text: "{{ name }}", style: title, min_font_size: 9pt, height: 14.2mm, margin: 2.4mm 25mm 0 4mm}
    - grow: 1
      padding: 1.4mm 4mm 3.2mm
      gap: 1.6mm
      column:
        - background: ink
          color: "{{ 'ink' | legible }}"
          radius: 1.6mm
          padding: 2mm 3mm
          gap: 1.5mm
          align: center
          row:
            - grow: 1
              column:
                - {text: "{{ words.action }}", style: label, font_size: 7.5pt}
                - {when: "{{ difficulty }}", text: "{{ difficulty }}", style: subhead, font_size: 13pt}
            - {text: "{{ words.tn }}", style: label, font_size: 8pt, min_font_size: 6pt, size: 7mm, radius: 4mm, justify: center,
               text_align: center, border: "0.3mm {{ 'ink' | legible }}"}
            - {text: "{{ tn }}", style: figure, font_size: 28pt}
        - id: story
          grow: 1
          justify: center
          gap: 0.8mm
          column:
            - {text: "{{ words.delivers }}", style: label, font_size: 7.5pt, color: role}
            - {text: "{{ text or words.message }}", style: body, font_size: 10pt}
            - {when: "{{ carries }}", text: "{{ words.carries | fill(n=carries) }}", style: body, font_size: 10pt}
            - {text: "{{ words.failure }}", style: aside, font_size: 8.5pt}
        - when: "{{ number == 1 or opened_by }}"
          use: card-bar
          with:
            icon: lock-open
            label: "{{ words.opens if number > 1 else '' }}"
            words: "{{ words.open if number == 1 else opened_by[0] if opened_by | length == 1 else words.cards | fill(n=opened_by | length) }}"
        - {id: footer, use: footer}
back:
  use: card-back
  with:
    kind: "{{ kit.words.mode.back }}"
    icon: radio-tower
    color: ink
    label: "{{ kit.words.mode.number | fill(n=number, count=kit.rules.crisis.communication | length) }}"
