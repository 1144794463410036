# A card that is one finished picture on each side, for a folder of pictures or a list of nothing else.
# For each side: its picture's path, the bleed that the picture carries in mm, and the degrees to turn it by.
size: poker
front:
  stack:
    - {image: "{{ front_picture }}", fit: cover, bleed: "{{ front_bleed }}", rotate: "{{ front_turn }}"}
back:
  when: "{{ back_picture != '' }}"
  stack:
    - {image: "{{ back_picture }}", fit: cover, bleed: "{{ back_bleed }}", rotate: "{{ back_turn }}"}
