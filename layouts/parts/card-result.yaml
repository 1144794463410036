# A crisis's outcome or consequence: its story, and then what it does.
params: {label: "", effect: "", icon: "", color: ink}
box:
  when: "{{ effect and (effect.text or effect.changes) }}"
  gap: 1.6mm
  align: center
  row:
    - {use: disc, with: {icon: "{{ icon }}", color: "{{ color }}", across: 5}}
    - grow: 1
      style: body
      line_height: 1.12
      text: "<b>{{ label }}</b> {{ effect.text }}{% for change in effect.changes %} {{ change.text }}{% endfor %}"
