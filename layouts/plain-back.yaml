# The back that an export gives to a card with none. It has no words, so that it suits every size and language.
# side: the card's shorter side in mm. deck_index: counts the kit's decks from 0, so that each has its own color.
size: poker
front:
  let:
    shade: "{{ kit.theme.palette[deck_index % (kit.theme.palette | length)] }}"
  stack:
    - {id: ground, background: "{{ shade }}"}
    - id: ring
      shape: circle
      anchor: center
      size: "{{ side * 0.56 }}"
      fill: none
      stroke: white
      stroke_width: "{{ side * 0.008 }}"
    - {id: disc, shape: circle, anchor: center, size: "{{ side * 0.48 }}", fill: white}
    - {id: emblem, icon: "{{ kit.theme.icon }}", anchor: center, size: "{{ side * 0.3 }}", color: "{{ shade }}"}
