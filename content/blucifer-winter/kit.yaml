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
  events_per_round: 1  # the deck lasts to the end, even in a small room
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
      carries: 5
      text: Talk across the room for 30 seconds. End with “over.”
    - id: in-person
      name: Face to Face
      tn: easy
      icon: handshake
      carries: 10
      text: Walk to the other table and plan together for a minute.
  slips: 2  # only a broadcast is written down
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

# Other versions of the game: kitgen build --preset expert
presets:
  expert:
    text: Harder rolls, and a storm that leans on the foothills. For a room that has played before.
    items:
      crises/night-shift: {resolve_tn: 4}
      crises/substation: {resolve_tn: 4}
      crises/cots-run-out: {resolve_tn: 4}
      crises/heater-fire: {resolve_tn: 4}
      crises/jackknife: {resolve_tn: 4}
      crises/red-rocks-show: {resolve_tn: 4}
      crises/mast-down: {minimum: 11, resolve_tn: 4}
      crises/frozen-intake: {minimum: 10, resolve_tn: 4}
      crises/bare-shelves: {resolve_tn: 4}
      crises/cold-seniors: {resolve_tn: 4}
      crises/terminal: {minimum: 7, resolve_tn: 4}
      crises/pena-drifts: {resolve_tn: 4}
      crises/formula-run: {minimum: 3, resolve_tn: 4, min_players: 14}
  short:
    text: Half an hour, for a break between talks.
    crisis_game: {minutes: 30}
    items:
      crises/full-station: {minimum: 8}
      crises/night-shift: {minimum: 7}
      crises/substation: {minimum: 7}
      crises/jackknife: {minimum: 7}
      crises/red-rocks-show: {minimum: 8}
      crises/capitol-pipes: {minimum: 5}
      crises/cold-seniors: {minimum: 5}
      crises/terminal: {minimum: 7}
      crises/pena-drifts: {minimum: 6}
      crises/formula-run: {minimum: 3}
      milestones/bluebird: {when: {round: 3}}
