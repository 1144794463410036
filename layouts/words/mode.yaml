mode:
  label: Communication
  number: Mode {n} of {count}
  action: To Communicate
  tn: TN
  delivers: A success delivers
  message: One message.
  failure: A failure costs only the turn.
  open: Open from the start
  opens: Opens with
  cards: {one: "{n} card", other: "Any of {n} cards"}
  back: Communication
