# Who is needed, and the room from above. The lead GM's table stands between the first two.
box:
  let:
    shared_maps: "{{ maps | selectattr('shared') | map(attribute='code') | unique | list }}"
    spots: "{{ tables[:1] + [none] + tables[1:] if several else tables }}"
  gap: 4mm
  column:
    - style: section
      keep: together
      column:
        - {use: heading, with: {label: "{{ words.staff.heading }}", icon: users, note: "{{ words.staff.note if several }}"}}
        - gap: 2.5mm
          row:
            - each: "{{ [['lead', 1], ['gm', tables | length], ['greeter', 1]] if several else [['alone', 1]] }}"
              when: "{{ item[0] != 'greeter' or has_greeter }}"
              style: card
              grow: 1
              gap: 0.8mm
              column:
                - {text: "{{ words.staff[item[0]].name | fill(n=item[1]) }}", style: subhead}
                - {text: "{{ words.staff[item[0]].text if has_greeter or several else words.staff.alone.no_greeter }}", font_size: 9pt}
    - style: section
      column:
        - {use: heading, with: {label: "{{ words.room.heading }}", icon: map, note: "{{ words.room.note if several }}", color: role}}
        - border: 0.5mm slate
          radius: 1.8mm
          padding: 2.5mm 4mm 0
          gap: 2mm
          column:
            - each: "{{ spots | batch(3) | list }}"
              as: line
              keep: together
              justify: space-around
              align: center
              row:
                - each: "{{ line }}"
                  as: table
                  width: "{{ 30 if several else 50 }}%"
                  use: host-table
            - keep: together
              gap: 2mm
              align: center
              padding: 0 0 1.5mm
              row:
                - {icon: door-open, size: 5.5mm}
                - {text: "{{ words.room.door if has_greeter else words.room.no_greeter }}", font_size: 9pt, grow: 1}
                - {when: "{{ shared_maps }}", text: ":footprints: {{ words.room.walk }}", font_size: 9pt, grow: 1, text_align: right}
