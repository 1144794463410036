"""Writes pages as PDF."""
