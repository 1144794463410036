# The picture behind a title. It fills its box. A kit's own layouts/parts/scenery.yaml replaces it everywhere.
# `scene` is role, crisis, event, milestone, reference, back, token, map or page; `type` is a crisis's type.
params: {scene: page, color: role, type: ""}
box:
  clip: true
  background: "{{ color }} {{ 22 if color | legible == '#000000' else 14 }}%"
  let: {wide: "{{ {'token': 25, 'reference': 34, 'page': 90, 'map': 70}.get(scene, 64) }}"}
  stack:
    - when: "{{ scene in ['role', 'crisis', 'event', 'milestone', 'page', 'map'] }}"
      each: [46, 34]
      shape: circle
      size: "{{ item }}"
      anchor: top-right
      offset: ["{{ item / 2 - 14 }}", "{{ 21 - item / 2 }}"]
      fill: "{{ color }} {{ 9 if loop.first else 4 }}%"
    - {shape: M0 16C14 16 20 5 32 6S50 1 64 0V16Z, view: [64, 16], anchor: bottom-right, width: "{{ wide }}",
       fill: "{{ color }} 27%"}
    - {shape: M0 10C8 10 12 5 22 6S40 10 50 6S60 3 64 3V10Z, view: [64, 10], anchor: bottom-right, width: "{{ wide }}",
       fill: "{{ color }} 42%"}
