"""Finds the kits, layouts and fonts that come with kitgen, in a checkout and installed alike."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
CONTENT = ROOT / "content"
LAYOUTS = ROOT / "layouts"
FONTS = ROOT / "fonts"


def bundled_kits() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/kit.yaml"))
