# The words that the layouts print. They read these as kit.words.custom.
custom:
  motto: Grab the shells. Mind the tide.
  players: 2 to 4 players
  about: >-
    The tide is out, and the beach is strewn with shells. Scuttle over sand, weed and rock to gather the best,
    and be back in the dunes before the sea is.
  in_order: Step from left to right. Stop when you like.
  dunes: The Dunes
  dunes_note: Start here. Always dry, with room for every crab.
  start: Low tide
  splash: Splash
  flood: Flood
