# A role's or character's picture: its image, or else its icon on a badge. A kit may draw its own from the item's `art`.
params: {icon: user, image: "", art: "", color: role}
box:
  width: 32mm
  height: 36mm
  view: [32, 36]
  focus: bottom
  stack:
    - {when: "{{ image }}", image: "{{ image }}", fit: cover, size: 27, radius: 14, anchor: top, offset: [0, 3],
       border: 1mm white}
    - {when: "{{ not image }}", use: badge, size: 27, anchor: top, offset: [0, 3],
       with: {icon: "{{ icon or 'user' }}", color: "{{ color }}"}}
