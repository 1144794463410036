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

# Optional, and no part of the crisis game: a role-played scene for a small group.
story_game:
  point_tokens: false  # the sheets have boxes to tick
  scene:
    name: The Last Bus
    opening: >-
      Midnight, on East Colfax. The last bus of the night has slid sideways into a drift, with you aboard, eleven other
      passengers and a birthday cake. The engine has just died. Six blocks away, a school gym has heat.
    challenges:
      - name: The Door
        text: The drift has packed both doors shut, and the windows are frosting on the inside.
        attribute: strength
        skill: athletics
        difficulty: fair
        success: It gives, and the night pours in. Everyone climbs out over the snow.
        failure: You leave by the roof hatch, the hard way. This **hurts**.
      - name: The Passenger
        text: Mrs. Ortega is eighty-four, and is not leaving. It is her cake, and she has a transfer.
        attribute: presence
        skill: convince
        difficulty: hard
        success: She takes your arm, and mentions a shortcut. The next challenge is 2 easier.
        failure: She comes only if she is carried, with the cake, and she has remarks.
      - name: The Whiteout
        text: Three blocks on, the street is gone. There is only white, and far off, two small red lights.
        attribute: awareness
        skill: survival
        difficulty: daunting
        success: You find the school fence, and follow it hand over hand to the door.
        failure: You walk in a circle for an hour before a plow finds you. This **hurts**.
    ending: >-
      The gym smells of wet wool and floor wax. Somebody counts heads, twice, and gets the right number. Mrs. Ortega
      cuts the cake. Go round the table: what does each of you wish for?
