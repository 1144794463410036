"""Exact chances. `notation` reads a roll, `effort` refuses one that is too large, `totals` counts the ways to each
total, and `draws` does the same for a hand of cards."""
