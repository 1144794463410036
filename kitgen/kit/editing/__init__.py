"""Editing one item of a deck in the file where it is typed, for the preview.

1. `finding.py` goes from a piece to its `TypedItem`: where it stands in its file, and in what shape.
2. `form.py` lists its fields, with what the kit's rules offer for each (`offers.py`).
3. `changes.py` writes typed values into the file's bytes, or adds, copies or deletes an item, all in memory.
4. `draft.py` reads the kit as if those bytes were saved. `saving.py` saves them.

What cannot be done raises BadValue, with the reason and the place to edit instead.
"""
