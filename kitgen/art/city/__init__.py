"""The drawn city: a map's scenery, and the places of what stands on it."""
