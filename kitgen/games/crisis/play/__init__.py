"""Simulated play of the crisis game: the rules in `match`, and the players in `careful` and `novice`."""
