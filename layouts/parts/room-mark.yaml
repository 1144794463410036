# Says which room a piece is for, when a build has several. Each room has its own color. It takes no height of its own.
params: {size: 6.5}
box:
  when: "{{ kit.room }}"
  let: {shade: "{{ kit.theme.palette[(kit.room.number - 1) % (kit.theme.palette | length)] }}"}
  text: "{{ kit.room.code }}"
  font: display
  bold: true
  font_size: "{{ size }}"
  line_height: 1
  max_lines: 1
  background: "{{ shade }}"
  color: "{{ shade | legible('ink') }}"
  radius: 0.7mm
  padding: 0.3mm 0.8mm
  margin: -0.3mm 0
  align_self: center
