"""Layout files, checked and compiled to boxes."""
