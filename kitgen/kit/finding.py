"""Works out which kit a command means: a folder, a kit file, one data file, finished faces or a bundled kit."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from kitgen.art.picture_formats import DRAWN_ENDINGS, PICTURE_ENDINGS
from kitgen.games.registry import GAMES
from kitgen.kit.kit_file import kit_group
from kitgen.model.problems import KitError, Location, Problem, nearest, note, quoted, refusal
from kitgen.model.records import Items, Record
from kitgen.sources import bundled
from kitgen.sources.data import DATA_SUFFIXES, read_data
from kitgen.sources.files import KitFiles, display_path, read_bytes
from kitgen.sources.names import file_name
from kitgen.sources.read_options import ReadOptions
from kitgen.sources.yaml_file import read_yaml

DEFAULT_KIT = "blucifer-winter"
KIT_FILES = ("kit.yaml", "kit.yml")
_LARGEST_KIT_FILE = 1_000_000
_TELLING_KEY = re.compile(rb"""(format|decks|_game)["']?\s*:""")
"""A file without one of these keys is not parsed to see whether it is a kit, which would slow a large deck."""


class FoundKit(NamedTuple):
    path: Path
    """A kit file, one data file, or a folder of pictures."""
    name: str
    """Names the output folder."""
    note: Problem | None = None
    """Says which kit was taken, where none was named."""
    is_data_file: bool = False
    """There is no kit file. A folder of pictures stands in for a data file."""

    @property
    def folder(self) -> Path:
        """The one that the kit may read."""
        return self.path if self.path.is_dir() else self.path.parent


def find_kit(source: str | Path | None) -> FoundKit:
    """Raises KitError if `source` names no kit."""
    if source is None:
        return _usual_kit()
    path = Path(os.path.abspath(source))  # noqa: PTH100 (resolving would follow a link out of the kit's folder)
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an over-long name)
        return _from_file(path)
    is_folder = os.path.isdir(path)  # noqa: PTH112
    if is_folder and (found := _in_folder(path)):
        return found
    if str(source) in bundled.bundled_kits():
        return _bundled(str(source))
    if is_folder and _holds_finished_faces(path):
        return FoundKit(path, path.name if path.name.strip(". ") else "cards", is_data_file=True)
    raise _no_kit_in_folder(source, path) if is_folder else _no_such_kit(source, path)


def _usual_kit() -> FoundKit:
    if here := _in_folder(Path.cwd()):
        return here._replace(note=note("kit-chosen", f"using the kit in the current folder, {quoted(here.name)}"))
    message = f"there is no kit.yaml in the current folder, so using the bundled kit {quoted(DEFAULT_KIT)}"
    return _bundled(DEFAULT_KIT)._replace(note=note("kit-chosen", message))


def _bundled(name: str) -> FoundKit:
    return FoundKit(bundled.CONTENT / name / "kit.yaml", name)


def _in_folder(folder: Path) -> FoundKit | None:
    for name in KIT_FILES:
        if path := KitFiles(folder).optional(name):
            return FoundKit(path, folder.name or "kit")
    return None


def _from_file(path: Path) -> FoundKit:
    folder_name = path.parent.name or "kit"
    if path.name.lower() in KIT_FILES:
        return FoundKit(path, folder_name)
    if path.suffix.lower() not in DATA_SUFFIXES:
        hint = "save it as one of " + ", ".join(DATA_SUFFIXES)
        if path.suffix.lower() in DRAWN_ENDINGS:
            hint = "to print pictures as cards, name the folder that they are in"
        raise refusal(
            "unknown-format", f"{quoted(path.name)} is not a kit or a data file", Location(display_path(path)), hint
        )
    if _holds_kit_settings(path):
        # A name of its own, so that its output never replaces that of the kit.yaml beside it.
        return FoundKit(path, f"{folder_name}-{file_name(path.stem, 'kit')}")
    name = path.stem if path.stem.strip(". ") else file_name(path.stem, "cards")
    return FoundKit(path, name, is_data_file=True)


def _holds_finished_faces(folder: Path) -> bool:
    """Not if its pictures belong to a kit file or a list that lies beside them."""
    names = KitFiles(folder).listing(".")
    if not any(name.lower().endswith(PICTURE_ENDINGS) and not name.lower().endswith(".pdf") for name in names):
        return False
    pictures = [name.lower() for name in names if name.lower().endswith(PICTURE_ENDINGS)]
    data_files = [name for name in names if Path(name).suffix.lower() in DATA_SUFFIXES]
    if len(data_files) >= len(pictures):
        return False
    return not any(_is_kit_or_list_of(pictures, folder, name) for name in data_files)


def _is_kit_or_list_of(pictures: list[str], folder: Path, name: str) -> bool:
    try:
        path = KitFiles(folder).find(name)
        if _holds_kit_settings(path):
            return True
        [(_, rows)], _ = read_data(path, ReadOptions(stands_alone=True))
    except KitError:
        return False
    cells = {value.strip().lower() for row in rows for value in row.values() if isinstance(value, str)}
    return any(picture in cells or Path(picture).stem in cells for picture in pictures)


def _holds_kit_settings(path: Path) -> bool:
    """Whether a file is a kit file by another name. One with mistakes counts too, so that they are reported."""
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return False
    try:
        if not _TELLING_KEY.search(read_bytes(path, _LARGEST_KIT_FILE).replace(b"\0", b"")):
            return False
        top, _ = read_yaml(path)
    except KitError:
        return False
    if not isinstance(top, Record):
        return False

    decks = top.get("decks")
    if isinstance(decks, Record) and any(isinstance(deck, Record) and "data" in deck for deck in decks.values()):
        return True
    if isinstance(decks, Items) or (isinstance(decks, Record) and any(isinstance(d, Items) for d in decks.values())):
        return False  # lists of cards
    has_format = str(top.get("format", "")).isdigit()
    sections = [key for key, value in top.items() if isinstance(value, Record | Items)]
    if has_format and any(game.key in sections for game in GAMES):
        return True
    known_keys = kit_group().keys
    strange_keys = [key for key in top if not nearest(key, known_keys, cutoff=0.75)]
    if has_format:
        # Cards would stand under a key that no kit has.
        return len(top) - len(strange_keys) >= 2 and not any(key in sections for key in strange_keys)
    return bool(sections) and len(top) >= 2 and not strange_keys


def _no_kit_in_folder(source: str | Path, folder: Path) -> KitError:
    files = [name for name in KitFiles(folder).listing(".") if Path(name).suffix.lower() in DATA_SUFFIXES]
    kit_files = [name for name in files if name.lower().startswith("kit") and _holds_kit_settings(folder / name)]
    hint = "start a kit with: kitgen new DIR"
    if kit_files:
        hint = f"name its kit file, such as {display_path(folder / kit_files[0])}"
    elif files:
        hint = f"name one data file, such as {display_path(folder / files[0])}, or {hint}"
    return refusal("missing-kit", f"the folder {quoted(source)} has no kit.yaml", hint=hint)


def _no_such_kit(source: str | Path, path: Path) -> KitError:
    suggestion = nearest(path.name, [*KitFiles(path.parent).listing("."), *bundled.bundled_kits()])
    if suggestion:
        hint = f'did you mean "{suggestion}"?'
    else:
        hint = "give a kit's folder, a data file, or one of the bundled kits: " + ", ".join(bundled.bundled_kits())
    message = f"there is no kit or data file {quoted(source)}"
    return KitError([Problem("error", "missing-kit", message, hint=hint, suggestion=suggestion)])
