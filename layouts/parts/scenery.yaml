# The picture behind a title. It fills its box. A kit's own layouts/parts/scenery.yaml replaces it everywhere.
# `scene` is role, crisis, event, milestone, reference, back, token, map or page.
# `type` is a crisis's type, or on a back the form of its badge.
params: {scene: page, color: role, type: ""}
box:
  clip: true
  background: "{{ color }} {{ 22 if color | legible == '#000000' else 15 }}%"
  let:
    wide: "{{ {'token': 25, 'reference': 27, 'page': 90, 'map': 70}.get(scene, 64) }}"
    rise: "{{ 0.8 if scene == 'reference' else wide / 64 }}"
  stack:
    - {when: "{{ scene == 'back' }}", use: halo, with: {color: "{{ color }}", form: "{{ type }}"}}
    - when: "{{ scene in ['role', 'crisis', 'event', 'milestone', 'page', 'map'] }}"
      each: [46, 34]
      shape: circle
      size: "{{ item }}"
      anchor: right
      offset: ["{{ item / 2 - (17.8 if scene == 'role' else 14.2) }}", 3.9]
      fill: "{{ color }} {{ 10 if loop.first else 5 }}%"
    - {shape: M0 16C14 16 20 7 32 7.5S50 1 64 0V16Z, view: [64, 16], fit: stretch, anchor: bottom-right,
       width: "{{ wide }}", height: "{{ 16 * rise }}", fill: "{{ color }} 28%"}
    - {shape: M0 10C6 9 12 4.5 22 5.5S40 8.5 50 5S60 2.5 64 2.5V10Z, view: [64, 10], fit: stretch, anchor: bottom-right,
       width: "{{ wide }}", height: "{{ 10 * rise }}", fill: "{{ color }} 45%"}
