"""A template and a piece's data to faces."""
