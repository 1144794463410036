# Blucifer Winter: a Denver blizzard for two tables of seven, in one hour.
# Rules that are not set here keep their defaults.
format: 1
title: Blucifer Winter
print:
  paper: letter
theme:
  icon: snowflake

crisis_game:
  minutes: 60
  # Beads save cutting out a token for each resource. "counters: tokens" prints those instead.
  resources: {start: 75, locked: 25, counters: beads}
  unlocked_arrive: ready
  # Two events after each of the first four rounds. Then the storm blows itself out.
  events_per_round: [2, 2, 2, 2, 0]
  communication:
    - id: broadcast
      name: Emergency Broadcast
      tn: difficult
      icon: megaphone
      text: One or two written sentences, carried by a GM.
    - id: radio
      name: Ham Radio
      tn: moderate
      icon: radio
      carries: 4
      text: Talk across the room for 30 seconds. End with “over.”
    - id: in-person
      name: Face to Face
      tn: easy
      icon: handshake
      carries: 6
      text: Walk to the other table and plan together for a minute.
  tables:
    - {id: downtown, name: Downtown Table, maximum: 35}
    - {id: foothills, name: Foothills Table, maximum: 35}

story_game: {}
