"""The games: their models, checks, exact odds and simulated play."""
