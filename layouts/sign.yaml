# A table's sign. The page folds across the middle and stands up, so its upper half is upside down.
size: page
front:
  style: base
  let: {words: "{{ kit.words.sign }}"}
  stack:
    - column:
        - each: [180, 0]
          as: turn
          rotate: "{{ turn }}"
          height: 50%
          padding: 4mm 3mm 0
          column:
            - grow: 1
              view: [197, 124]
              stack:
                - column:
                    - height: 84mm
                      stack:
                        - view: [118, 50.4]
                          fit: cover
                          radius: [4mm, 4mm, 0, 0]
                          clip: true
                          stack: [{use: scenery, with: {scene: map, color: "{{ table.color }}"}}]
                        - {use: ground, height: 6.7mm}
                        - {use: tab, anchor: top-left, offset: [0, 7], margin: [0, 8mm, 0, 0],
                           with: {label: "{{ kit.title }}", icon: "{{ kit.theme.icon }}", tall: 9, indent: 8, shorten: true}}
                        - {use: disc, anchor: top-left, offset: [8, 23], with: {label: "{{ table.code }}", color: "{{ table.color }}", across: 50}}
                        - {when: "{{ kit.event }}", anchor: top-right, offset: [-6, 20], width: 120mm, justify: end,
                           row: [{use: event-mark, with: {tall: 21}}]}
                    - {text: "{{ table.name }}", style: page-title, font_size: 66pt, min_font_size: 16pt, line_height: 1,
                       height: 27mm, justify: center, padding: 0 8mm}
                    - text: >-
                        {% if kit.room %}<b>{{ kit.room.name }}</b> · {% endif %}{{ words.seats | fill(n=table.players) }}{% for map in table.maps %} ·
                        {{ words.map | fill(code=map.code, name=map.name) }}{% endfor %}
                      style: name
                      font_size: 16pt
                      color: slate
                      grow: 1
                      padding: 0 8mm
            - {use: page-footer, padding: 0 8mm 0.5mm}
    - {anchor: center, width: 100%, height: 0.25mm, border_top: 0.25mm dashed slate}
