"""Reads SVG as drawing programs save it. What cannot be drawn faithfully is an error, never left out."""
