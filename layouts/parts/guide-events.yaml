# The GM guide's lists of events, with their prerequisites, and of milestones.
box:
  when: "{{ events or milestones }}"
  gap: 4mm
  font_size: 9pt
  column:
    - when: "{{ events }}"
      column:
        - {use: heading, with: {label: "{{ words.events.heading }}", icon: megaphone, note: "{{ words.events.note }}", color: event}}
        - columns: [1fr, 14mm, 1fr, 2.2fr]
          gap: 2.5mm
          header: 1
          table:
            - {style: head, row: [{each: [name, map, first, effect], text: "{{ words.events[item] }}"}]}
            - each: "{{ events }}"
              as: event
              style: line
              padding: 0.5mm 2mm
              row:
                - {text: "{{ event.name }}", style: entry}
                - {text: "{{ event.map.code if event.map else words.every_map }}"}
                - {text: "{{ event.prerequisite.name if event.prerequisite else '' }}", color: event, bold: true}
                - {text: "{{ event.effect.changes | map(attribute='text') | join(' ') or event.effect.text }}"}
    - when: "{{ milestones }}"
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.milestones.heading }}", icon: flag, note: "{{ words.milestones.note }}", color: milestone}}
        - columns: [1fr, 1.9fr, 2fr]
          gap: 2.5mm
          header: 1
          table:
            - {style: head, row: [{each: [name, when, effect], text: "{{ words.milestones[item] }}"}]}
            - each: "{{ milestones }}"
              as: milestone
              style: line
              padding: 0.5mm 2mm
              row:
                - {text: "{{ milestone.name }}", style: entry}
                - {text: "{{ milestone.when.text }}"}
                - {text: "{{ milestone.effect.changes | map(attribute='text') | join(' ') or milestone.effect.text }}"}
