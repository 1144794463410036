"""Finds the kits, layouts and fonts that come with kitgen, in a checkout and installed alike."""

import time
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONTENT = ROOT / "content"
LAYOUTS = ROOT / "layouts"
FONTS = ROOT / "fonts"
IMPORTED_AT = time.time()
"""A file of kitgen's that is newer than this may not be what the process runs."""


def bundled_kits() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/kit.yaml"))
