"""The story game: its models, checks and odds."""
