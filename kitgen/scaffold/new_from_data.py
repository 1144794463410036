"""The files of a kit that builds the same cards as one data file does on the automatic layout."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.art.library import own_icon_file
from kitgen.kit.automatic.art import ICON_IN_TEXT, Art
from kitgen.kit.automatic.deck import AutomaticDeck, automatic_deck
from kitgen.kit.automatic.plan import ColumnPlan
from kitgen.kit.automatic.use import AutomaticUse
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import field_paths, headers_of, match_columns
from kitgen.kit.finding import FoundKit
from kitgen.kit.finished.deck import FINISHED_LAYOUT
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.kit.load import load_kit
from kitgen.kit.load_data_file import data_file_entry
from kitgen.kit.model import Kit
from kitgen.kit.rows import read_decks
from kitgen.kit.symbols import symbol_from_flag
from kitgen.model.piece import AUTOMATIC_FIELD, Piece
from kitgen.model.problems import KitError, Location, Problem, has_errors, refusal
from kitgen.model.records import Items
from kitgen.model.request import Choices
from kitgen.scaffold.card_layout import card_layout, needs_auto, yaml_text
from kitgen.scaffold.obeyed_fields import obeyed_fields
from kitgen.scaffold.reading_keys import reading_keys
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.names import LONGEST_ID
from kitgen.text.fonts import is_emoji_font

_LAYOUT = "card"
_FOUND_UNAIDED = {"name": ("name",), "id": ("id",), "copies": COPIES_FIELDS}
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


@dataclass(frozen=True)
class StarterFiles:
    """A kit's files before they are written, by their paths in its folder."""

    texts: Mapping[str, str]
    copies: Mapping[str, Path]
    problems: tuple[Problem, ...] = ()


class _StarterDeck(NamedTuple):
    keys: list[str]
    """The lines of its entry that say how it looks."""
    layouts: dict[str, str]
    copies: dict[str, Path]


def files_from_data(found: FoundKit, choices: Choices) -> StarterFiles:
    """Raises KitError if the file holds no cards that can be read."""
    kit = load_kit(found.path, choices)
    misnamed = [problem for problem in kit.problems if problem.code == "unknown-column"]
    if not kit.pieces or has_errors(misnamed):
        raise KitError(kit.problems)
    decks = read_decks(found.path, data_file_entry(found, choices), kit.files, (), [])
    # A kit's wording has the name words.yaml.
    data_file = f"cards{found.path.suffix}" if found.path.stem.lower() == "words" else found.path.name
    deck_lines: list[str] = []
    layouts: dict[str, str] = {}
    copies = {} if found.path.is_dir() else {data_file: found.path}
    for entry, rows in decks:
        pieces = [piece for piece in kit.pieces if piece.deck.id == entry.id]
        if not pieces or not rows:
            continue
        if pieces[0].layout == FINISHED_LAYOUT:
            starter = _finished_faces(found, entry, pieces, kit.files)
        else:
            layout = _LAYOUT if len(decks) == 1 else f"{_LAYOUT}-{entry.id}"[:LONGEST_ID].rstrip("-")
            starter = _on_its_own_layout(entry, rows, layout, data_file, kit)
        name = entry.name if entry.worksheet != choices.worksheet else kit.title
        data = entry.id if found.path.is_dir() else data_file
        keys = [f"name: {yaml_text(name or kit.title)}", f"data: {yaml_text(data)}"]
        keys += [*reading_keys(found.path, entry, rows), *starter.keys]
        deck_lines += [f"  {yaml_text(entry.id)}:", *(f"    {line}" for line in keys)]
        layouts |= starter.layouts
        copies |= starter.copies
    copies.update(_symbol_icons(kit.files, choices))
    copies.update(_other_icons(kit.files, set(copies.values())))
    copies.update(_fonts(kit.files, (*choices.fonts, *choices.fallback_fonts)))

    # The note on the columns would suggest flags, where the layout is now the place to change them.
    where = next(iter(layouts)) if len(layouts) == 1 else "the deck's file in layouts/"
    how_to_change = f'to change that, edit {where}; for copies, "columns:" in kit.yaml'
    problems = [
        replace(problem, hint=how_to_change) if problem.code == "automatic-layout" else problem
        for problem in kit.problems
    ]
    return StarterFiles({"kit.yaml": _kit_file(kit.title, deck_lines, choices), **layouts}, copies, tuple(problems))


def _on_its_own_layout(entry: DeckEntry, rows: Items, layout: str, data_file: str, kit: Kit) -> _StarterDeck:
    headers = headers_of(rows)
    columns = match_columns(entry.columns, headers, "", [])
    paths = field_paths(rows, headers, [])
    deck = automatic_deck(rows, paths, columns, Art(kit.files, kit.symbols), AutomaticUse())
    design = next(piece for piece in kit.pieces if piece.deck.id == entry.id).data[AUTOMATIC_FIELD]["design"]

    is_forgiving = needs_auto(deck) or any(problem.code == "duplicate-id" for problem in kit.problems)
    named_columns = {
        place: column.header
        for place, column in deck.plan.places.items()
        if column.header in headers and (is_forgiving or _must_be_named(place, deck.plan))
    }
    keys = [f"layout: {yaml_text(layout)}  # layouts/{layout}.yaml", *_columns_key(named_columns)]
    if fields := list(obeyed_fields(rows, paths, deck.plan, named_columns)):
        keys.append("fields:  # what the file obeys today, and kitgen check holds it to: change these as you like")
        keys += [f"  {line}" for line in fields]
    text = card_layout(deck, design, data_file, entry.size or "poker", is_forgiving)
    return _StarterDeck(keys, {f"layouts/{layout}.yaml": text}, dict(_art(deck, kit.files)))


def _finished_faces(found: FoundKit, entry: DeckEntry, pieces: Sequence[Piece], files: KitFiles) -> _StarterDeck:
    """Such a deck needs no layout. Raises KitError if a picture is missing."""
    names = {piece.data[key] for piece in pieces for key in ("front_picture", "back_picture")} - {""}
    if found.path.is_dir():
        copies = {f"{entry.id}/{name}": files.find(name, None, "image") for name in sorted(names)}
    else:
        pictures = [files.find(name, None, "image") for name in sorted(names)]
        inside = [path for path in pictures if path.resolve().is_relative_to(found.folder.resolve())]
        copies = {path.relative_to(found.folder).as_posix(): path for path in inside}
    keys = [f"size: {yaml_text(pieces[0].deck.size or 'poker')}", *_columns_key(entry.columns)]
    return _StarterDeck(keys, {}, copies)


def _columns_key(columns: Mapping[str, str]) -> list[str]:
    if not columns:
        return []
    return ["columns:", *(f"  {place}: {yaml_text(header)}" for place, header in columns.items())]


def _must_be_named(place: str, plan: ColumnPlan) -> bool:
    """Whether a deck on a layout of its own needs the place under `columns`, to name and count its cards alike."""
    if place not in _FOUND_UNAIDED or plan.places[place].path[0] in _FOUND_UNAIDED[place]:
        return False
    # Naming it would hide from the layout another column that is called so.
    in_use = {column.path for column in (*plan.places.values(), *plan.figures, *plan.lines)}
    return place == "copies" or (place,) not in in_use


def _kit_file(title: str, deck_lines: Sequence[str], choices: Choices) -> str:
    lines = [
        "format: 1",
        f"title: {yaml_text(title)}",
        *([f"language: {yaml_text(choices.language)}"] if choices.language else []),
        "",
        "print:",
        "  paper: a4  # or letter",
        "",
        "decks:",
        *deck_lines,
    ]
    if text_fonts := [path for path in choices.fonts if not is_emoji_font(path)]:
        font = yaml_text(text_fonts[0].name)
        lines += ["", "theme:", "  fonts:", f"    body: {font}", f"    display: {font}"]
    if choices.symbols:
        lines += ["", "symbols:"]
    for code, value in choices.symbols.items():
        icon, text, _ = symbol_from_flag(value)
        meaning = f"icon: {yaml_text(icon)}" if icon else f"text: {yaml_text(text)}"
        lines.append(f"  {yaml_text(code)}: {{{meaning}}}")
    return "\n".join([*lines, ""])


def _symbol_icons(files: KitFiles, choices: Choices) -> Iterator[tuple[str, Path]]:
    for value in choices.symbols.values():
        icon = symbol_from_flag(value).icon
        if icon and (path := own_icon_file(files, icon)):
            yield f"icons/{icon}{path.suffix}", path


def _other_icons(files: KitFiles, copied: Collection[Path]) -> Iterator[tuple[str, Path]]:
    """The rest of the icons folder, for the symbols and texts that are still to be written."""
    for name in files.listing("icons"):
        if name.lower().endswith((".svg", ".png")):
            with suppress(KitError):  # a link that leads out of the folder is no icon of the kit's
                path = files.optional(f"icons/{name}")
                if path and path not in copied:
                    yield f"icons/{name}", path


def _art(deck: AutomaticDeck, files: KitFiles) -> Iterator[tuple[str, Path]]:
    """The pictures and icons that the cards use, under the paths that the data gives them."""
    pictures = {card[place] for card in deck.cards for place in ("image", "back_image")} - {""}
    icons = {card["icon"] for card in deck.cards}
    for column in deck.plan.printed_columns:
        icons.update(name for value in column.values.values() for name in ICON_IN_TEXT.findall(value))
    for name in sorted(pictures | {f"icons/{icon}.{ending}" for icon in icons for ending in ("svg", "png")}):
        if path := files.optional(name):
            inside = Path(os.path.relpath(path, files.root))
            if Path(name).is_absolute() or ".." in Path(name.replace("\\", "/")).parts:
                message = f"the picture {inside.as_posix()} is named by a path that would not lead to it from a kit"
                raise refusal(
                    "outside-kit", message, Location(display_path(path)), f"name it {inside.as_posix()} in the data"
                )
            yield inside.as_posix(), path


def _fonts(files: KitFiles, given: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
    """Those that were named, and those in a fonts folder beside the data file, which it uses too."""
    names = [f"fonts/{name}" for name in files.listing("fonts")]
    names += [f"{folder}/{name}" for folder in names for name in files.listing(folder)]
    yield from ((name, files.find(name)) for name in names if name.lower().endswith(_FONT_SUFFIXES))
    yield from ((f"fonts/{path.name}", path) for path in given)
