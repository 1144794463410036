"""The steps from a kit to its output folder. `job.py` runs them in order; exports and the preview reuse them."""
