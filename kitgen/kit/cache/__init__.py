"""Keeps laid-out pieces from one run to the next. Whatever goes wrong here costs time, and changes no result.

`pieces.py` holds them, and `look_up.py` is the way to ask it. A piece is reused only if all of these are as they were:

- kitgen and its libraries (`installation.py`);
- the piece, the print options, and the kit's settings and lists (`fingerprint.py`);
- every file that the engine has looked for (`noted_files.py`).

`pdfs.py` keeps the PDFs that are made of those pieces, and `folder.py` holds the cache's own files.
"""
