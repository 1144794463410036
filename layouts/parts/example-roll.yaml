# The dice of an example. Those that count are in color, and have a tick below.
params: {faces: [], across: 6}
box:
  wrap: true
  gap: "{{ across * 0.15 }}"
  row:
    - each: "{{ faces }}"
      align: center
      column:
        - {use: die, with: {value: "{{ item.value }}", color: "{{ 'role' if item.counts else 'slate 55%' }}", across: "{{ across }}"}}
        - {when: "{{ item.counts }}", icon: check, size: "{{ across * 0.5 }}", color: role, stroke_width: 4}
