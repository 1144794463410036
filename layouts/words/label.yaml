# The label on each envelope.
label:
  total: {one: "{n} piece", other: "{n} pieces"}
  note: Tick the square as you pack, and the circle when you check the kit back in.
  copies: "{name} **×{n}**"
  itself: This label
  stick: Tape or glue it to the envelope.
  packed_by: Packed by
  checked_by: Checked in by
