"""Text: markup, fonts, shaping and line breaking."""
