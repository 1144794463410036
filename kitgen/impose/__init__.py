"""Faces to sheets: grids, sides, tiles and cut marks. Pure geometry."""
