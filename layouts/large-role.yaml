# A role card in large print.
extends: large-page
boxes:
  body:
    gap: 6mm
    font_size: 24pt
    let: {words: "{{ kit.words.cards.role }}"}
    column:
      - {use: large-banner, with: {label: "{{ words.kind }} · {{ table.code }} · {{ table.name }}", icon: user, color: "{{ table.color }}"}}
      - keep: together
        gap: 5mm
        align: center
        row:
          - {text: "{{ name }}", style: large-title, font_size: 48pt, min_font_size: 24pt, grow: 1}
          - {use: portrait, width: 48mm, height: 54mm,
             with: {icon: "{{ icon or 'user' }}", image: "{{ image }}", art: "{{ art }}", color: "{{ table.color }}"}}
      - {when: "{{ text }}", text: "{{ text }}"}
      - each:
          - {figure: "{{ skill }}", label: "{{ words.skill }}", note: "{{ words.skill_note }}"}
          - {figure: "{{ resource }}", label: "{{ words.resource }}", note: "{{ words.resource_note }}"}
          - figure: "{{ specialty.dice | signed if specialty }}"
            label: "{{ words.specialty }}"
            note: "{{ words.specialty_note | fill(n=specialty.dice, type=specialty.type.name) if specialty }}"
        when: "{{ item.figure }}"
        style: large-panel
        keep: together
        padding: 4mm
        gap: 6mm
        align: center
        row:
          - {text: "{{ item.figure }}", style: large-figure, font_size: 64pt, min_font_size: 24pt, width: 32mm}
          - grow: 1
            column:
              - {text: "{{ item.label }}", style: large-heading, font_size: 30pt}
              - {text: "{{ item.note }}"}
      - {when: "{{ spare }}", text: "{{ words.spare_note }}", font_size: 18pt}
