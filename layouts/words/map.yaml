map:
  code: "Map {code}"
  tables: "{tables}"
  shared: Shared by all tables
  slot: Crisis
  spent: Spent
  spent_note: Resources wait here after a Resolve
  recover: "**Recover (TN {tn})** moves them to Ready. Spent is one pool for the room."
  compass: {north: N, east: E, south: S, west: W}
  # The legend shows those that the map has.
  legend:
    highway: Highway
    road: Road
    rail: Rail
    water: Water
    park: Park
    location: Crisis location
