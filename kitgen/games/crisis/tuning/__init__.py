"""Searches for a few small changes that bring a crisis game to a win rate."""
