"""Finds the pictures and icons that a data file names, and gives each type of card a color and an emblem."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import cycle
from typing import NamedTuple

from kitgen.art.library import own_icon_names
from kitgen.art.lucide_icons import lucide_names
from kitgen.art.picture_formats import DRAWN_ENDINGS, PICTURE_ENDINGS
from kitgen.model.problems import KitError
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles
from kitgen.text.codes import Codes
from kitgen.text.markup import raw

PICTURE_NAME = re.compile(rf".+(?:{'|'.join(map(re.escape, PICTURE_ENDINGS))})|https?://\S+", re.IGNORECASE)
ICON_IN_TEXT = re.compile(r":(?<![^\W_]:)([^\W\d_][\w-]*+):(?![^\W_])")

_FOLDERS = ("images", "img", "art", "pictures", "assets", "icons")
_RAW_OR_ICON = re.compile(rf"(?is:<raw>.{{0,2000}}?</raw>)|{ICON_IN_TEXT.pattern}")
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
_EMBLEM_BY_WORD = {word: icon for icon, words in _EMBLEM_WORDS.items() for word in words.split()}


class TypeLook(NamedTuple):
    color: str
    icon: str


PLAIN_LOOK = TypeLook(_COLORS[0], _EMBLEMS[0])
"""For a deck with no types."""
OTHER_LOOK = TypeLook("#5F6368", "asterisk")
"""For a card that has none of its deck's types."""


class Completion(NamedTuple):
    """What a column leaves out of its pictures' paths: `fox` may mean `images/fox.png`."""

    folder: str
    ending: str

    def around(self, name: str) -> str:
        return self.folder + name + self.ending


def looks_for(types: Iterable[str]) -> dict[str, TypeLook]:
    """For each spelling of each type. They are dealt in order, so that a new card at the end changes no other."""
    names = {spelling: spelling.lower() for spelling in types}
    looks = {}
    for name, color, spare_emblem in zip(dict.fromkeys(names.values()), cycle(_COLORS), cycle(_EMBLEMS)):
        looks[name] = TypeLook(color, _fitting_emblem(name) or spare_emblem)
    return {spelling: looks[name] for spelling, name in names.items()}


def _fitting_emblem(type_name: str) -> str | None:
    for word in type_name.split():
        if emblem := _EMBLEM_BY_WORD.get(word) or _EMBLEM_BY_WORD.get(word.removesuffix("s")):
            return emblem
    return None


class Art:
    """The pictures and icons that one data file can name."""

    def __init__(self, files: KitFiles, symbols: Symbols) -> None:
        self.codes = Codes(symbols)
        self._files = files
        self._found: dict[str, bool] = {}

    @cached_property
    def icons(self) -> set[str]:
        return {*lucide_names(), *(name.lower() for name in own_icon_names(self._files))}

    @cached_property
    def _completions(self) -> list[Completion]:
        folders = [f"{name}/" for name in self._files.listing(".") if name.lower() in _FOLDERS]
        return [Completion(folder, ending) for folder in ("", *folders) for ending in ("", *DRAWN_ENDINGS)]

    def has_icon(self, name: str) -> bool:
        return name.lower() in self.icons

    def unknown_icons(self, text: str) -> list[str]:
        """Each `:name:` in the text that is neither an icon nor one of the kit's codes."""
        if ":" not in text:
            return []
        return [name for name in ICON_IN_TEXT.findall(self.codes.without(text)) if not self.has_icon(name)]

    def unknown_icons_as_typed(self, text: str) -> str:
        """The text, with those made to print as they stand."""
        unknown = self.unknown_icons(text)
        if not unknown:
            return text
        return _RAW_OR_ICON.sub(lambda found: raw(found[0]) if found[1] in unknown else found[0], text)

    def has_picture(self, name: str) -> bool:
        if name not in self._found:
            try:
                self._found[name] = name.lower().endswith(DRAWN_ENDINGS) and self._files.optional(name) is not None
            except KitError:  # outside the folder
                self._found[name] = False
        return self._found[name]

    def picture(self, name: str, usual: Completion) -> str:
        """The path of the picture that a cell names, or "". What its column usually leaves out is tried first."""
        paths = (completion.around(name) for completion in (usual, *self._completions))
        return next(filter(self.has_picture, paths), "")

    def why_missing(self, name: str, usual: Completion) -> str:
        if "://" in name:
            return "kitgen fetches nothing: save the picture beside the data file, and give its name"
        if PICTURE_NAME.fullmatch(name):
            usual = usual._replace(ending="")
        if "/" in name:
            usual = usual._replace(folder="")
        try:
            self._files.find(usual.around(name))
        except KitError as failure:
            problem = failure.problems[0]
            if problem.code == "outside-kit":
                return "move it into the data file's folder, or allow its folder with --allow-folder"
            return problem.hint
        return "save it as PNG, JPEG or SVG"

    def completion(self, names: Iterable[str]) -> Completion | None:
        """The one that makes pictures of most of the first few names. None if there is none that finds any."""
        sample = list(dict.fromkeys(names))[:_SAMPLE]
        best, most_found = None, 0
        for completion in self._completions:
            found = sum(self.has_picture(completion.around(name)) for name in sample)
            if found > most_found:
                best, most_found = completion, found
        return best
