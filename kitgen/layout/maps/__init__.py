"""The `map` box: a city drawn from a list of features, with pins, card slots and labels placed on it."""
