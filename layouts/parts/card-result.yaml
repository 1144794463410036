# A crisis's outcome or consequence: its story, and then what it does.
# `further` is one more sentence. On a full card it is put `briefly`, and failing that the icon alone stands for it.
params: {label: "", effect: "", icon: "", color: ink, further: "", briefly: ""}
box:
  when: "{{ further or effect and (effect.text or effect.changes) }}"
  let: {result: "<b>{{ label }}</b> {{ effect.text }}{% for change in effect.changes %} {{ change.text }}{% endfor %}"}
  gap: 1.6mm
  align: center
  style: body
  line_height: 1.12
  row:
    - {use: disc, with: {icon: "{{ icon }}", color: "{{ color }}", across: 5}}
    - {when: "{{ not further }}", text: "{{ result }}", grow: 1}
    - when: "{{ further }}"
      grow: 1
      first_fit:
        - {text: "{{ result }} {{ further }}"}
        - {text: "{{ result }} {{ briefly }}"}
        - {text: "{{ result }}"}
