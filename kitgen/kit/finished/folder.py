"""Reads a folder of pictures as the rows of a deck, each with a `name`, an `image` and a `back`."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from kitgen.art.picture_formats import DRAWN_ENDINGS, PICTURE_ENDINGS
from kitgen.model.limits import PIECES
from kitgen.model.problems import Location, Problem, error, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.names import folded
from kitgen.sources.usual_names import USUAL_NAMES, header_key

_BACK_WORDS = (*USUAL_NAMES["back"].split(), "rueckseite", "dorso", "rewers", "рубашка", "оборот")
_FRONT_WORDS = ("front", "vorderseite", "recto", "anverso", "frente", "fronte", "voorkant", "awers", "表", "表面")
_ALSO_NAMES_OF_CARDS = ("reverse", "dos", "retro")
"""A picture that is called just so is a card, with a note."""
_CARD = "cards?|karten?|cartes?|cartas?|kaart(?:en)?|kart[ay]?|карты?|カード"
_SHARED_BACK = re.compile(f"0*(?:{_CARD})?(?:{'|'.join(_BACK_WORDS)})(?:(?:de|des|di|del|della)?(?:{_CARD}))?")
"""For a name as `header_key` gives it."""
_LAST_WORD = re.compile(r"(?P<card>.*[^-_. ])[-_. ]+(?P<word>[^-_. ]+)")
_NOBODYS_WORK = ("thumbs.db", "desktop.ini", "__macosx", "output")
_MOST_NAMED = 20
_NAME_THE_BACK = 'name the back of every card "back", or the back of fox "fox-back"'
_EXPORT = "if it is a card, export it as PNG or JPEG"


def has_ending(name: str, endings: tuple[str, ...]) -> bool:
    return name.lower().endswith(endings)


def is_shared_back(name: str) -> bool:
    """Such as `back.png`, `_back.png`, `Card Back.jpg` or `Rückseite.png`."""
    key = header_key(PurePosixPath(name.replace("\\", "/")).stem)
    return key not in _ALSO_NAMES_OF_CARDS and bool(_SHARED_BACK.fullmatch(key))


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(quoted, names[:_MOST_NAMED])) + more


def folder_rows(folder: Path, files: KitFiles, problems: list[Problem]) -> Items | None:
    """In natural order, with paths from the kit's folder. None if it holds no card."""
    at = Location(display_path(folder))
    from_kit = Path(os.path.relpath(folder, files.root)) if folder.is_relative_to(files.root) else folder
    names = sorted(files.listing(str(from_kit)), key=_natural_order)
    names = [name for name in names if name.lower() not in _NOBODYS_WORK]
    if len(names) > 2 * PIECES:
        message = f"the folder has {len(names):,} files, past the limit of {PIECES:,} pieces in a build"
        problems.append(error("limit", message, at, "split it"))
        return None
    pictures = [name for name in names if has_ending(name, DRAWN_ENDINGS) and not (folder / name).is_dir()]
    problems += _left_out(names, pictures, at)

    shared_backs = [name for name in pictures if is_shared_back(name)]
    if len(shared_backs) > 1:
        message = f"more than one picture is named as the back: {listed(shared_backs)}"
        problems.append(error("ambiguous-file", message, at, "keep one, and move or rename the others"))
    others = [name for name in pictures if name not in shared_backs]
    own_backs = _own_backs(others)
    paired = set(own_backs.values())
    fronts = [name for name in others if name not in paired]
    if not fronts:
        hint = "put a PNG, JPEG or SVG in it for each card"
        problems.append(error("empty-deck", f"the folder {quoted(folder.name)} has no picture of a card", at, hint))
        return None
    problems += _doubtful_cards(fronts, at)

    rows = Items(at)
    for front in fronts:
        row = Record(Location(display_path(folder / front)))
        row.put("name", _card_name(front), row.location)
        row.put("image", (from_kit / front).as_posix(), row.location)
        if back := own_backs.get(folded(_card_name(front))) or next(iter(shared_backs), None):
            row.put("back", (from_kit / back).as_posix(), Location(display_path(folder / back)))
        else:
            row.put("back", "", row.location)
        rows.put(row, row.location)
    return rows


def _natural_order(name: str) -> tuple[list[str | int], str]:
    """`2` comes before `10`, and `fox` before `fox 2`."""
    parts = re.split(r"(\d+)", folded(Path(name).stem))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def _side(name: str) -> str:
    """`front` or `back`, if the name's last word says so in any language."""
    found = _LAST_WORD.fullmatch(Path(name).stem)
    word = header_key(found["word"]) if found else ""
    if word in _FRONT_WORDS:
        return "front"
    return "back" if word in _BACK_WORDS and word not in _ALSO_NAMES_OF_CARDS else ""


def _without_side(name: str) -> str:
    found = _LAST_WORD.fullmatch(Path(name).stem)
    return found["card"] if found and _side(name) else Path(name).stem


def _card_name(front: str) -> str:
    return _without_side(front) if _side(front) == "front" else Path(front).stem


def _own_backs(pictures: Sequence[str]) -> dict[str, str]:
    """By the card's folded name. `fox-back.png` is a back only beside `fox.png` or `fox-front.png`."""
    cards = {folded(_card_name(name)) for name in pictures if _side(name) != "back"}
    backs = {folded(_without_side(name)): name for name in pictures if _side(name) == "back"}
    return {card: back for card, back in backs.items() if card in cards}


def _left_out(names: Sequence[str], pictures: Sequence[str], at: Location) -> Iterator[Problem]:
    """A picture that cannot be drawn may be a missing card, unless one that can has its name."""
    drawn, stems = set(pictures), {folded(Path(name).stem) for name in pictures}
    undrawn, others = [], []
    for name in names:
        if has_ending(name, PICTURE_ENDINGS) and folded(Path(name).stem) not in stems:
            undrawn.append(name)
        elif name not in drawn:
            others.append(name)
    for name in undrawn:
        message = f"{quoted(name)} is left out, since kitgen cannot draw {Path(name).suffix[1:].upper()} files"
        yield warning("unused-file", message, at, _EXPORT)
    if others:
        hint = "only the pictures that lie in the folder itself are cards"
        yield note("unused-file", f"left out of the deck: {listed(others)}", at, hint)


def _ends_in_doubtful_word(name: str) -> bool:
    return header_key(re.split(r"[-_. ]", Path(name).stem)[-1]) in _ALSO_NAMES_OF_CARDS


def _doubtful_cards(fronts: Sequence[str], at: Location) -> Iterator[Problem]:
    if lone_backs := [name for name in fronts if _side(name) == "back"]:
        message = f"printed as a card, since no front has its name: {listed(lone_backs)}"
        yield warning("unpaired-back", message, at, _NAME_THE_BACK)
    if maybe_backs := [name for name in fronts if _ends_in_doubtful_word(name)]:
        message = f"printed as a card, though its name may mean a back: {listed(maybe_backs)}"
        yield note("unpaired-back", message, at, _NAME_THE_BACK)
    by_card: dict[str, list[str]] = {}
    for name in fronts:
        by_card.setdefault(folded(_card_name(name)), []).append(name)
    if alike := [name for names in by_card.values() if len(names) > 1 for name in names]:
        message = f"each is printed as a card, though they share a name: {listed(alike)}"
        yield warning("duplicate-id", message, at, "keep one file for each card")
