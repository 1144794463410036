# The game's name, in type so many points tall.
params: {points: 30}
box:
  text: "{{ kit.title }}"
  style: logo
  font_size: "{{ points }}"
  min_font_size: "{{ points / 2 }}"
  text_outline: "{{ points / 45 }}mm ink"
  shadow: "0mm {{ points / 45 }}mm ink"
