# Labelled lines under rules. Each of `lines` has a label and a value, and a blank one is left out.
params: {lines: []}
box:
  when: "{{ lines | map(attribute='value') | join | trim != '' }}"
  column:
    - each: "{{ lines }}"
      when: "{{ item.value | string | trim != '' }}"
      let: {label: "{{ kit.words.auto.label | fill(label=item.label) }}"}
      text: "<b>{{ label }}</b> {{ item.value }}"
      border_top: 0.2mm rule
      padding: 0.6mm 0
