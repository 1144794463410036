"""A kit folder to its bill of materials: the pieces to print."""
