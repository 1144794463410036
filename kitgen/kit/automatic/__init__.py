"""The automatic layout: which column of a data file is which, and each card's values for layouts/auto.yaml."""
