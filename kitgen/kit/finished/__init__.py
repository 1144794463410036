"""Decks of finished faces: each card is a picture that fills it, from a folder or from a list."""
