# The line at the foot of a piece: its id and place in the deck, the kit, and its room and envelope.
# The back of a face-down deck sets `secret`, and shows only the kit and the room.
params: {secret: false, titled: true}
box:
  style: fine
  gap: 1.5mm
  align: center
  justify: "{{ 'center' if secret else 'space-between' }}"
  row:
    - {when: "{{ not secret }}", use: piece-id}
    # Where the line is short of room, the title is cut short first, and then the id.
    - {when: "{{ not titled }}", grow: 1}
    - when: "{{ titled }}"
      text: "{{ kit.title }}"
      uppercase: true
      letter_spacing: 0.05em
      text_align: center
      max_lines: "{{ 3 if secret else 1 }}"
      overflow: ellipsis
      give_way: true
      min_width: 12mm
    - when: "{{ not secret and kit.piece.envelope.code }}"
      text: ":mail: <b>{{ kit.piece.envelope.code }}</b>"
      max_lines: 1
    - {use: room-mark}
