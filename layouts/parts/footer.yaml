# The line at the foot of a piece: its id and place in the deck, the kit, and its envelope.
# The back of a face-down deck sets `secret`, and shows only the kit.
params: {secret: false}
box:
  style: fine
  gap: 1.5mm
  align: center
  justify: "{{ 'center' if secret else 'space-between' }}"
  let:
    code: "{{ kit.piece.id.split('/')[-1] }}"
    room: "{{ (kit.piece.width - 22) / 1.1 }}"  # about how many letters fit beside the figures
  row:
    - when: "{{ not secret }}"
      text: "<b>{{ code | truncate(room | int, true, '…', 0) }}</b>\u2002{{ kit.piece.number }}/{{ kit.deck.count }}"
      max_lines: 1
    - when: "{{ secret or (code | length) + (kit.title | length) * 1.3 < room }}"
      text: "{{ kit.title }}"
      uppercase: true
      letter_spacing: 0.05em
      text_align: center
    - when: "{{ not secret and kit.piece.envelope.code }}"
      text: ":mail: <b>{{ kit.piece.envelope.code }}</b>"
      max_lines: 1
