# The event from doors to debrief, with a blank for the time of day.
box:
  style: section
  keep: together
  let: {at_the_door: "{{ 'no_greeter' if not has_greeter else 'text' if several else 'alone' }}"}
  column:
    - {use: heading, with: {label: "{{ words.timeline.heading }}", icon: clock, note: "{{ words.timeline.note }}", color: event}}
    - columns: [12mm, 14mm, 30mm, 1fr, 13mm]
      gap: 2.5mm
      align: center
      header: 1
      table:
        - style: head
          row:
            - {each: [begins, clock, part, what], text: "{{ words.timeline.columns[item] }}"}
            - {text: "{{ words.timeline.columns.minutes }}", text_align: right}
        - each: "{{ [{'id': 'before', 'begins': '', 'minutes': 20}] + timeline }}"
          as: part
          style: line
          padding: 1.2mm 2mm
          background: "{{ 'event 9%' if part.id == 'play' }}"
          row:
            - {text: "{{ part.begins }}", style: entry, color: event}
            - {height: 4mm, border_bottom: 0.25mm slate}
            - {text: "{{ words.timeline[part.id].name }}", style: entry}
            - {text: "{{ words.timeline[part.id][at_the_door if part.id == 'doors' else 'text'] }}", font_size: 9pt}
            - {text: "{{ part.minutes }}", style: entry, text_align: right}
