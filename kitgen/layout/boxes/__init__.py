"""Boxes with their values filled in: measuring, placing and drawing."""
