# A map of the crisis game. Its colors are under `map` in the theme, and all that lies on it is in parts/map-*.yaml.
size: "{{ size }}"
tile: true
front:
  id: map
  style: base
  map:
    features: "{{ features }}"
    locations: "{{ locations }}"
    insets: "{{ insets }}"
    pin: {use: map-pin}
    slot: {use: map-slot}
    label: {use: map-label}
    shield: {use: map-shield}
    inset: {use: "map-{{ inset }}"}
