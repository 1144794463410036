# The event's logo, in its own colors, with its name and date. It draws nothing in a kit with no `event`.
# Words that have no room are cut short, so that no event's name can fail a piece.
params: {tall: 9}
box:
  when: "{{ kit.event }}"
  height: "{{ tall }}"
  background: white
  color: ink
  radius: "{{ tall * 0.16 }}"
  padding: ["{{ tall * 0.08 }}", "{{ tall * 0.2 }}"]
  gap: "{{ tall * 0.2 }}"
  align: center
  justify: center
  row:
    - {when: "{{ kit.event.logo }}", image: "{{ kit.event.logo }}", height: "{{ tall * 0.84 }}", give_way: true,
       min_width: "{{ tall * 1.2 }}"}
    - when: "{{ kit.event.name or kit.event.date }}"
      font: display
      line_height: 1.05
      column:
        - {when: "{{ kit.event.name }}", text: "{{ kit.event.name }}", bold: true, font_size: "{{ [tall, 6] | max }}",
           min_font_size: "{{ [tall * 0.7, 6] | max }}", max_lines: "{{ 1 if kit.event.date else 2 }}", overflow: ellipsis}
        - {when: "{{ kit.event.date }}", text: "{{ kit.event.date }}", color: slate, font_size: "{{ [tall * 0.82, 6] | max }}",
           min_font_size: 6pt, max_lines: 1, overflow: ellipsis}
