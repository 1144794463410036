"""Takes out of a JPEG file all but what draws it, and leaves the picture itself bit for bit."""

import re

# In packed pixels, FF is followed by 00 or by a restart marker, and anywhere it may be repeated as padding.
_MARKER = re.compile(rb"\xff([\x02-\xcf\xd8-\xfe])")
_START_OF_SCAN, _END, _JFIF, _ADOBE = 0xDA, 0xD9, 0xE0, 0xEE
_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds of JPEG that every PDF reader takes
_TABLES = (0xC4, 0xDB, 0xDD)
_PLAIN_JFIF = b"\xff\xe0\x00\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_MOST_SEGMENTS = 2_000


def without_metadata(data: bytes) -> bytes | None:
    """None for a file of an unusual build, which has to be decoded and saved afresh.

    What follows the picture's end goes too: phones put videos and further pictures there.
    """
    kept = [data[:2]]
    position = 2
    for _ in range(_MOST_SEGMENTS):
        found = _MARKER.search(data, position)
        if not found:
            return None
        marker, start = found[1][0], found.start()
        if marker == _END:
            return b"".join([*kept, found[0]])
        position = found.end() + int.from_bytes(data[start + 2 : start + 4], "big")
        if marker == _START_OF_SCAN:
            following = _MARKER.search(data, position)
            position = following.start() if following else len(data)
            kept.append(data[start:position])
        elif marker in _FRAMES or marker in _TABLES:
            kept.append(data[start:position])
        elif marker == _JFIF and data.startswith(b"JFIF", start + 4):  # its own may hold a thumbnail
            kept.append(_PLAIN_JFIF)
        elif marker == _ADOBE and data.startswith(b"Adobe", start + 4):  # says how the colors are coded
            kept.append(b"\xff\xee\x00\x0e" + data[start + 4 : start + 16])
        elif marker < _JFIF:
            return None
    return None
