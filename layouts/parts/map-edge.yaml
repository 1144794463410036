# The slot of a `location` whose card lies beside the map: its name, its Staged resources, and the end of the card,
# which runs off the edge. At the left or right it is turned to face whoever sits there.
box:
  let:
    on_top: "{{ location.edge == 'top' }}"
    turn: "{{ {'left': 90, 'right': -90}.get(location.edge, 0) }}"
    wide: "{{ card.width + 3.5 }}"
    deep: "{{ token.height + 17 }}"
  width: "{{ deep if turn else wide }}"
  height: "{{ wide if turn else deep }}"
  stack:
    - rotate: "{{ turn }}"
      stack:
        - let: {off_the_edge: 12}
          stack:
            - {margin: "{{ [-off_the_edge, -0.6, -0.6] if on_top else [-0.6, -0.6, -off_the_edge] }}", radius: 2.8, background: white}
            - {margin: "{{ [-off_the_edge, 0, 0] if on_top else [0, 0, -off_the_edge] }}", radius: 2.2, border: 0.45 ink}
        - column:
            - each: "{{ ['card', 'name', 'staged'] if on_top else ['name', 'staged', 'card'] }}"
              column:
                - {when: "{{ item == 'name' }}", use: map-heading, radius: "{{ 0 if on_top else [2.2, 2.2, 0, 0] }}"}
                - when: "{{ item == 'staged' }}"
                  use: map-staged
                  margin: [0, 0.45, "{{ 0.45 if on_top else 0 }}"]
                  radius: "{{ [0, 0, 1.8, 1.8] if on_top else 0 }}"
                - when: "{{ item == 'card' }}"
                  height: "{{ 6.35 if on_top else 6.8 }}"
                  border_top: "{{ '0.3 dashed crisis' if not on_top }}"
                  color: crisis
                  gap: 1.5
                  align: center
                  justify: center
                  row:
                    - {icon: "{{ 'arrow-up' if on_top else 'arrow-down' }}", size: 4.2, stroke_width: 2.6}
                    - {text: "{{ kit.words.map.card_here }}", style: label, bold: true, max_lines: 1}
