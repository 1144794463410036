"""The crisis game: its models, seating, checks, odds and simulated play."""
