# A trait or a piece of stuff (`key` says which), or with no `entry` a line to write one on.
params: {key: trait, number: 1, entry: ""}
box:
  let:
    kind: "{{ entry.kind if entry and key == 'trait' else '' }}"
    color: "{{ {'good': 'milestone', 'bad': 'crisis'}.get(kind, 'role') }}"
    usual: "{{ {'good': 'plus', 'bad': 'minus'}.get(kind, 'diff') if key == 'trait' else 'package' }}"
    mark: "{{ entry.icon or usual if entry else usual }}"
  keep: together
  style: ruled
  padding: [0.5mm, 0, 0.5mm, 1mm]
  gap: 3mm
  align: center
  row:
    - {when: "{{ entry and key == 'trait' }}", use: disc, with: {icon: "{{ mark }}", color: "{{ color }}", across: 6.4}}
    - {when: "{{ not entry or key != 'trait' }}", icon: "{{ mark }}", size: 6.4mm, padding: 0.4mm,
       color: "{{ 'role' if entry else 'rule' }}"}
    - grow: 1
      column:
        - gap: 2mm
          align: center
          row:
            - {field: "{{ key }}_{{ number }}", value: "{{ entry.name if entry else '' }}", grow: 1, stroke: none,
               style: name, font_size: 11pt, min_font_size: 9.5pt}
            - {when: "{{ kind }}", text: "{{ kit.words.sheet.traits[kind] }}", style: label, color: "{{ color }}"}
        - when: "{{ not entry or entry.text }}"
          field: "{{ key }}_{{ number }}_notes"
          value: "{{ entry.text if entry else '' }}"
          stroke: none
          font_size: 9.5pt
          min_font_size: 8.5pt
