# A map of the crisis game. Its colors are under `map` in the theme, and all that lies on it is in parts/map-*.yaml.
size: "{{ size }}"
tile: true
front:
  id: map
  style: base
  background: "{{ 'panel' if image }}"
  map:
    features: "{{ features }}"
    locations: "{{ locations }}"
    # Nobody knows where north is on a picture, so it has a compass only if one is given a place.
    insets: "{{ {'title': insets.title, 'spent': insets.spent} if image and not insets.compass else insets }}"
    picture: {when: "{{ image }}", image: "{{ image }}", fit: cover}
    pin: {use: map-pin}
    slot: {use: "{{ 'map-edge' if location.edge else 'map-slot' }}"}
    tray: {when: "{{ not location.edge }}", use: map-tray}
    label: {use: map-label}
    shield: {use: map-shield}
    inset: {use: "map-{{ inset }}"}
