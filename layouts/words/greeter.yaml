greeter:
  label: At the door
  subtitle:
    one: Planned for {n} player. Seat people in the order below.
    other: Planned for {n} players. Seat people in the order below.
  steps:
    offer: "**Hand over the next role** on the list, with its name tent. Players may swap roles at their own table."
    seat: "**Point them to their table,** and tick the line."
    tell: "**When the doors close,** read the last ticked line to each GM. It has their figures for that head count."
  seats: Who sits where
  seats_note: Each line shows the room if that player is the last
  player: Player
  role: Role
  spare: spare
  table: Table
  traits: Skill · Res.
  maximum: Table Maximum
  share: starts with {n}
  rest: Lead GM
  rounds: Rounds
  crises: Crises
  legend: >-
    A table starts with as many resources as its Table Maximum, unless another figure is given. **Lead GM** is how many of the
    starting resources are left over. **Crises** is how many are set out.
  more: "**More players than lines?** Go round the tables again, repeating roles, and add each one’s Resource Trait to that Table Maximum."
  head_count: Starting crises by head count
  from: "**{n} or more players:** set out {name} on map {map}."
