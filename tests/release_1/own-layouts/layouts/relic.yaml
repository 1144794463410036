extends: good
styles:
  heading: {italic: true, font_size: 13pt}
boxes:
  head: {border_bottom: 1mm sand}
  title: {uppercase: true}
  rules: {text: "{{ text }} {% if rare %}**One of a kind.**{% endif %}"}
  serial: {when: "{{ not rare }}"}
back: none
