sign:
  seats: {one: "{n} player", other: "{n} players"}
  map: "Map {code}: {name}"
