# A panel with one instruction: a numbered or pictured disc, a name and a few words.
params: {words: "", text: "", icon: "", number: "", color: ink}
box:
  style: panel
  grow: 1
  gap: 1.2mm
  column:
    - gap: 1.8mm
      align: center
      row:
        - {use: disc, with: {icon: "{{ icon }}", label: "{{ number }}", color: "{{ color }}", across: 5.6}}
        - {text: "{{ words.name }}", style: subhead, grow: 1}
    - {text: "{{ text or words.text }}", style: body}
