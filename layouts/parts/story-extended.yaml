# The steps of an extended action, with the order of acting.
params: {zoom: 1}
box:
  let: {words: "{{ kit.words.reference.story.extended }}", order: "{{ kit.rules.story.order }}"}
  column:
    - each: ["{{ words.scene }}", "{{ words.intend }}", "{{ words.act if order else words.act_freely }}"]
      use: reference-step
      grow: "{{ 0.3 if loop.last else 1 }}"
      with: {number: "{{ loop.index }}", text: "{{ item }}", zoom: "{{ zoom }}"}
    - each: "{{ order }}"
      as: group
      grow: 1
      keep: together
      margin: [0, 0, 0, "{{ 2.4 * zoom - 0.25 }}"]
      border_left: 0.5mm rule
      padding: [0, 0, 0.8mm, "{{ 4.2 * zoom - 0.25 }}"]
      row:
        - width: "{{ 9 * zoom }}"
          min_height: 6mm
          stack:
            - shape: "{{ 'M0 0H10' if loop.first else 'M0 0L5 1.6L10 0' }}V10{{ 'H0' if loop.last else 'L5 11.6L0 10' }}Z"
              view: [10, 10]
              fit: stretch
              anchor: top
              width: 100%
              height: 100%
              fill: role
            - {icon: "{{ group.icon or 'chevron-down' }}", anchor: center, offset: [0, 0.5], size: "{{ 4.2 * zoom }}",
               color: "{{ 'role' | legible('ink') }}"}
        - grow: 1
          background: role 12%
          radius: [0, 1.6mm, 1.6mm, 0]
          padding: [0.4mm, 1.8mm, 0.4mm, 2.2mm]
          gap: 1mm
          align: center
          justify: space-between
          row:
            - {text: "{{ group.name }}", style: subhead, font_size: "{{ 11 * zoom }}", min_font_size: 9pt}
            - {text: "{{ group.text }}", text_align: right}
    - text: "{{ words.resist }}"
      italic: true
      color: slate
      margin: [0, 0, 0, "{{ 2.4 * zoom - 0.25 }}"]
      border_left: 0.5mm rule
      padding: [0.2mm, 0, 1mm, "{{ 4.2 * zoom - 0.25 }}"]
    - {use: reference-step, with: {number: 4, text: "{{ words.repeat }}", last: true, zoom: "{{ zoom }}"}}
