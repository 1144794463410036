# Paler and paler rings around the badge on a card's back.
params: {color: role, form: circle}
box:
  each: [{across: 60, tint: 10}, {across: 45, tint: 5}]
  shape: "{{ 'polygon' if form in ['diamond', 'hexagon'] else 'star' if form == 'seal' else 'circle' }}"
  sides: "{{ {'diamond': 4, 'seal': 16}.get(form, 6) }}"
  inner: 0.88
  radius: "{{ 4 if form == 'diamond' else 0 }}"
  let: {across: "{{ item.across * (1.15 if form == 'diamond' else 1) }}"}
  size: "{{ across }}"
  anchor: top
  offset: [0, "{{ 23 - across / 2 }}"]
  fill: "{{ color }} {{ item.tint }}%"
