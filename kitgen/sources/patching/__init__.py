"""Changes one value in a YAML, JSON, CSV or TSV file, and leaves every other byte as it is.

`typed_file.py` is the way in. Each syntax proposes splices, the most fitting first, and the first one that reads back
as the old data with that one change is taken.
"""
