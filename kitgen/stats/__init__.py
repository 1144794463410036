"""`kitgen stats`: what a deck holds, counted by copies. The way in is `decks.kit_stats`."""
