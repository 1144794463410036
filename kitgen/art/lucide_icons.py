"""The Lucide icons, read straight from the zip in the `lucide` package, which itself is slow to import."""

import io
import zipfile
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from kitgen.model.problems import nearest, quoted

# Names that Lucide has given up, or that other sets use, and that spelling alone would not lead to the icon.
_NOW_CALLED = {
    "alert": "triangle-alert",
    "bar-chart": "chart-column",
    "close": "x",
    "d6": "dice-6",
    "edit": "square-pen",
    "filter": "funnel",
    "fingerprint": "fingerprint-pattern",
    "fire": "flame",
    "gear": "settings",
    "gold": "coins",
    "help-circle": "circle-question-mark",
    "circle-help": "circle-question-mark",
    "home": "house",
    "lightning": "zap",
    "magic": "wand-sparkles",
    "money": "coins",
    "more-horizontal": "ellipsis",
    "palmtree": "tree-palm",
    "people": "users",
    "person": "user",
    "potion": "flask-round",
    "snow": "snowflake",
    "train": "tram-front",
    "tree": "tree-pine",
    "unlock": "lock-open",
    "warning": "triangle-alert",
    "water": "droplet",
    "waves": "waves-horizontal",
}


@lru_cache(maxsize=1)
def _archive() -> zipfile.ZipFile:
    spec = find_spec("lucide")
    assert spec and spec.origin, "the lucide package is a dependency"
    # Held in memory, so that forked workers share no file position.
    return zipfile.ZipFile(io.BytesIO(Path(spec.origin).with_name("lucide.zip").read_bytes()))


def lucide_svg(name: str) -> bytes | None:
    try:
        return _archive().read(f"{name}.svg")
    except KeyError:
        return None


def lucide_names() -> list[str]:
    return [name.removesuffix(".svg") for name in _archive().namelist()]


class IconHint(NamedTuple):
    text: str
    suggestion: str | None = None


def icon_hint(name: str, own_names: Iterable[str]) -> IconHint:
    """What to tell someone who named an icon that neither the kit nor Lucide has."""
    name = name[:100].lower()
    if name.endswith((".svg", ".png")) or name.startswith(("icons/", "icons\\")):
        name = Path(name.replace("\\", "/")).stem  # an icon goes by its file's name alone
    names = sorted({*own_names, *lucide_names()})
    if meant := _renamed(name) or nearest(name, names, cutoff=0.8):
        return IconHint(f'did you mean "{meant}"?', meant)
    advice = (
        "take a name from docs/icons.md in kitgen's manual, or put an SVG or PNG file of that name in the icons folder"
    )
    words = set(name.split("-"))
    sharing_a_word = [other for other in names if words.intersection(other.split("-"))]
    similar = get_close_matches(name, sharing_a_word, 3, cutoff=0) or get_close_matches(name, names, 3)
    if not similar:
        return IconHint(advice)
    return IconHint(f"the nearest are {', '.join(map(quoted, similar))}; {advice}", similar[0])


def _renamed(name: str) -> str | None:
    """Today's name for an icon. Many had their words reordered: `alert-triangle` is `triangle-alert`."""
    names, words = lucide_names(), sorted(name.split("-"))
    if _NOW_CALLED.get(name) in names:
        return _NOW_CALLED[name]
    return next((other for other in names if sorted(other.split("-")) == words), None)
