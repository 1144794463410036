"""Keeps laid-out pieces from one run to the next. Whatever goes wrong here costs time, and changes no result.

`pieces.py` is the way in. A piece is reused only if all of these are as they were:

- kitgen and its libraries (`installation.py`);
- the piece, the print options, and the kit's settings and lists (`fingerprint.py`);
- every file that the engine has looked for (`noted_files.py`).

`folder.py` holds the cache's own files.
"""
