custom:
  crates: {one: "{n} crate", other: "{n} crates"}
