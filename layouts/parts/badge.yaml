# An icon on a circle, diamond, hexagon or seal. Give it a size.
params: {icon: "", color: role, form: circle}
box:
  size: 20mm
  view: [22, 22]
  let: {light: "{{ color | legible('ink') }}"}
  stack:
    - each:
        - {across: 22, fill: white, line: ""}
        - {across: 20, fill: "{{ color }}", line: ""}
        - {across: "{{ 16.2 if form == 'seal' else 17.4 }}", fill: none, line: "{{ light }}"}
      as: ring
      shape: "{{ 'circle' if form == 'circle' or (form == 'seal' and ring.line) else 'star' if form == 'seal' else 'polygon' }}"
      sides: "{{ {'diamond': 4, 'seal': 16}.get(form, 6) }}"
      inner: 0.88
      radius: "{{ ring.across * 0.09 if form == 'diamond' else 0 }}"
      size: "{{ ring.across * {'diamond': 1.1, 'circle': 0.93}.get(form, 1) }}"
      anchor: center
      fill: "{{ ring.fill }}"
      stroke: "{{ ring.line }}"
      stroke_width: 0.3
    - {icon: "{{ icon }}", anchor: center, size: "{{ 8.8 if form == 'diamond' else 10 }}", color: "{{ light }}", stroke_width: 1.9}
