"""Printable game kits from YAML."""
