"""Bitmaps, SVG, icons and the drawn city, as drawing operations."""
