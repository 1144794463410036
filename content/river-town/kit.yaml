# A small crisis game: one table of three to five players, for twenty minutes. Rewrite it as any emergency you like.
#
#   kitgen check       finds every mistake, with its line and a fix
#   kitgen preview     shows the cards and the map in your browser each time you save
#   kitgen simulate    plays it a thousand times, and says how often the table wins
#   kitgen build       writes the PDFs
#
# The cards are in roles.yaml, crises.yaml, events.yaml and milestones.yaml, and the map is in maps.yaml.
# Lines that start with # are notes like this one, and never print.
format: 1
title: A Long Night in River Town

print:
  paper: a4  # or letter

# The look of every piece. Keep the quotes around a color, or its # starts a note.
theme:
  icon: siren  # any name from docs/icons.md in kitgen's manual
  map:
    land: "#E6E2D6"
    districts: ["#DDD6C4", "#E3DACB"]

crisis_game:
  minutes: 20
  # The table starts with these. The locked ones come into play when a card unlocks them.
  resources: {start: 15, locked: 6}
  events_per_round: 1
  win: after_events  # a clear map wins only once the round's event is played
  # For a second table, add a line here, and give it roles and a map.
  tables:
    - {id: town, name: Town Hall}
