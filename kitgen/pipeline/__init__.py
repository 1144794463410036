"""The stages called in order, for each thing that kitgen makes."""
