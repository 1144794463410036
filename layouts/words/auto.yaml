# The automatic layout, for a data file that has none of its own.
auto:
  label: "{label}:"
  part: Card {n} of {count}
