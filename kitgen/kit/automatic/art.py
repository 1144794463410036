"""Finds the pictures and icons that a data file names, and gives each type of card a color and an emblem."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import cycle
from typing import NamedTuple

from kitgen.art.lucide_icons import lucide_names
from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles

PICTURE_NAME = re.compile(r".+\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?)|https?://\S+", re.IGNORECASE)
ICON_IN_TEXT = re.compile(r":(?<![^\W_]:)([^\W\d_][\w-]*+):(?![^\W_])")

_FOLDERS = ("images", "img", "art", "pictures", "assets", "icons")
_ENDINGS = (".png", ".jpg", ".jpeg", ".svg")
_SAMPLE = 20
_COLORS = (
    *("#0B6BB5", "#C8420E", "#00806B", "#6B2359", "#8A5A2B", "#4F6079"),
    *("#B3245F", "#5B7A12", "#4A3FA8", "#A86A00", "#0A7F9E", "#8C1D1D"),
)
_EMBLEMS = (
    "sparkles",
    "diamond",
    "star",
    "hexagon",
    "moon",
    "sun",
    "triangle",
    "leaf",
    "crown",
    "anchor",
    "gem",
    "key",
)
_EMBLEM_WORDS = {
    "zap": "action instant power energy",
    "paw-print": "creature monster beast animal",
    "wand-sparkles": "spell magic sorcery",
    "swords": "attack weapon battle combat",
    "shield": "defense defence armor armour",
    "backpack": "item equipment gear",
    "hammer": "tool building",
    "user": "hero character ally unit role",
    "skull": "enemy villain curse pirate",
    "megaphone": "event",
    "map-pin": "location place",
    "mountain": "land earth stone",
    "coins": "treasure gold money",
    "package": "resource",
    "flask-round": "potion",
    "scroll": "quest ancient",
    "flame": "fire",
    "droplet": "water",
    "wind": "air",
    "trees": "wood forest nature",
    "triangle-alert": "trap hazard",
    "crown": "empire royal",
}


class Look(NamedTuple):
    color: str
    icon: str


PLAIN_LOOK = Look(_COLORS[0], _EMBLEMS[0])


def looks_for(types: Iterable[str]) -> dict[str, Look]:
    """By each type in lower case, in order of appearance, so that a new card at the end changes no other."""
    by_word = {word: icon for icon, words in _EMBLEM_WORDS.items() for word in words.split()}
    looks = {}
    names = dict.fromkeys(name.strip().lower() for name in types)
    for name, color, emblem in zip(names, cycle(_COLORS), cycle(_EMBLEMS)):
        words = (word for each in name.split() for word in (each, each.removesuffix("s")))
        looks[name] = Look(color, next((by_word[word] for word in words if word in by_word), emblem))
    return looks


class Art:
    def __init__(self, files: KitFiles) -> None:
        self._files = files
        self._found: dict[str, bool] = {}

    @cached_property
    def _own_icons(self) -> set[str]:
        return {name[:-4].lower() for name in self._files.listing("icons") if name.lower().endswith(".svg")}

    @cached_property
    def icons(self) -> set[str]:
        return {*lucide_names(), *self._own_icons}

    def has_icon(self, name: str) -> bool:
        return name.lower() in self.icons

    def has_picture(self, name: str) -> bool:
        if name not in self._found:
            try:
                self._found[name] = name.lower().endswith(_ENDINGS) and self._files.optional(name) is not None
            except KitError:  # outside the folder
                self._found[name] = False
        return self._found[name]

    def why_missing(self, name: str) -> str:
        if "://" in name:
            return "kitgen fetches nothing: save the picture beside the data file, and give its name"
        try:
            self._files.find(name)
        except KitError as failure:
            return failure.problems[0].hint.replace("the kit's folder", "the data file's folder")
        return "save it as PNG, JPEG or SVG"

    def completion(self, names: Iterable[str]) -> tuple[str, str] | None:
        """What to put before and after the names so that most are pictures: `fox` may mean `images/fox.png`."""
        sample = list(dict.fromkeys(names))[:_SAMPLE]
        folders = [f"{name}/" for name in self._files.listing(".") if name.lower() in _FOLDERS]
        counts = {
            (folder, ending): sum(self.has_picture(folder + name + ending) for name in sample)
            for folder in ("", *folders)
            for ending in ("", *_ENDINGS)
        }
        best = max(counts, key=counts.__getitem__)
        return best if counts[best] else None
