"""The two games in a kit: their files read and checked, and the pieces that they print."""
