# Labelled lines over rules. Each of `lines` has a label and a value, and a blank one is left out.
params: {lines: [], color: accent}
box:
  each: "{{ lines }}"
  when: "{{ item.value | string | trim != '' }}"
  let:
    label: "{{ kit.words.auto.label | fill(label=item.label) }}"
    between: "{{ '<br>' if (item.value | string).startswith('- ') else ' ' }}"
  text: "<b>{{ label }}</b>{{ between }}{{ item.value }}"
  border_bottom: 0.2mm {{ color }} 30%
  padding: 0 0 0.3mm
