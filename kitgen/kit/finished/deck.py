"""Tells a deck whose cards are nothing but pictures, and gives its rows what the layout of finished faces reads."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from kitgen.art.library import Pictures
from kitgen.art.picture_formats import PICTURE_ENDINGS
from kitgen.kit.automatic.art import Art
from kitgen.kit.automatic.use import automatic_use
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import headers_of
from kitgen.kit.finished.card_size import Fit, fit_on, suggested_size
from kitgen.kit.finished.folder import has_ending, is_shared_back, listed
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.model.problems import KitError, Location, Problem, error, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.model.sizes import Size, parse_size
from kitgen.sources.files import KitFiles
from kitgen.sources.names import variable

FINISHED_LAYOUT = "finished-face"
_SIDES = ("front", "back")
_MUCH_CROPPED = 0.03


class _Columns(NamedTuple):
    """The variables of the columns of pictures."""

    front: str
    back: str = ""


class _Cell(NamedTuple):
    text: str
    at: Location


def as_finished_faces(
    rows: Items, entry: DeckEntry, is_folder: bool, files: KitFiles, problems: list[Problem]
) -> tuple[Items, DeckEntry]:
    """The rows and the entry as they were, unless the deck has no layout and its cards are only pictures."""
    if entry.layout:
        return rows, entry
    columns = _Columns("image", "back") if is_folder else _picture_columns(rows, entry, files)
    if columns is None:
        return rows, entry

    cards = _with_pictures(rows, columns, files, problems)
    names = [card[f"{side}_picture"] for side in _SIDES for card in cards]
    pixels = _sizes_of(list(dict.fromkeys(filter(None, names))), files)
    size = entry.size or _commonest_size([pixels[name] for name in names[: len(cards)] if name in pixels])
    fits = dict.fromkeys(pixels, Fit())
    if size.lower() != "page":
        fit_of = cache(partial(fit_on, parse_size(size)))
        fits = {name: fit_of(each) for name, each in pixels.items()}
    for card in cards:
        for side in _SIDES:
            fit = fits.get(card[f"{side}_picture"], Fit())
            card.put(f"{side}_bleed", f"{fit.bleed:.3f}", card.location)
            card.put(f"{side}_turn", "90" if fit.is_turned else "0", card.location)
    if fits:
        problems += _what_was_done(entry, size, fits, rows.location)
    return cards, replace(entry, layout=FINISHED_LAYOUT, size=size)


def _picture_columns(rows: Items, entry: DeckEntry, files: KitFiles) -> _Columns | None:
    """None if the list has anything else to print, even a name."""
    meant_as = {variable(theirs): variable(ours) for ours, theirs in entry.columns.items()}
    fronts, backs = [], []
    for column in dict.fromkeys(map(variable, headers_of(rows))):
        meaning = meant_as.get(column, column)
        if meaning == "id" or meaning in COPIES_FIELDS:
            continue
        values = (value for row in rows for key, value in row.items() if value != "" and variable(key) == column)
        is_filled = False
        for value in values:
            if not (isinstance(value, str) and has_ending(value.strip(), PICTURE_ENDINGS)):
                return None
            is_filled = True
        if is_filled and "back" in meaning.split("_"):
            backs.append(column)
        elif is_filled:
            fronts.append(column)
    if len(fronts) != 1 or len(backs) > 1:
        return None
    automatic = automatic_use(entry, files)
    if automatic is None or automatic.is_changed:  # the kit has an automatic layout of its own
        return None
    return _Columns(*fronts, *backs)


def _with_pictures(rows: Items, columns: _Columns, files: KitFiles, problems: list[Problem]) -> Items:
    """Copies of the rows, with `front_picture` and `back_picture`. A row that only names the back is no card."""
    fronts = [_cell(row, columns.front) for row in rows]
    backs = [_cell(row, columns.back) for row in rows]
    named_as_back = [cell for cell in fronts if is_shared_back(cell.text)]
    shared_back = named_as_back[0] if len(named_as_back) == 1 < len(rows) else None

    art = Art(files, {})
    completion = art.completion([cell.text for cell in fronts if cell.text])
    cards = Items(rows.location)
    for row, front, back in zip(rows, fronts, backs, strict=True):
        if front is shared_back:
            continue
        if not front.text:
            hint = "name its picture, or remove the row"
            problems.append(error("missing-image", "this card has no picture, and would be blank", front.at, hint))
        if shared_back and not back.text:
            back = shared_back
        card = Record(row.location)
        for key, value in row.items():
            card.put(key, value, row.at(key), row.key_at(key))
        for side, cell in zip(_SIDES, (front, back), strict=True):
            found = art.picture(cell.text, completion) if cell.text and completion else ""
            card.put(f"{side}_picture", found or cell.text, cell.at)
        cards.put(card, row.location)
    return cards


def _cell(row: Record, column: str) -> _Cell:
    key = next((key for key in row if variable(key) == column), None)
    return _Cell("", row.location) if key is None else _Cell(row[key].strip(), row.at(key))


def _sizes_of(names: Sequence[str], files: KitFiles) -> dict[str, Size]:
    pictures = Pictures(files)
    sizes = {}
    for name in names:
        with suppress(KitError):  # reported at its line when the card is laid out
            sizes[name] = pictures.image_size(name)
    return sizes


def _commonest_size(fronts: Sequence[Size]) -> str:
    votes: Counter[str] = Counter()
    for pixels, count in Counter(fronts).items():
        votes[suggested_size(pixels)] += count
    return votes.most_common(1)[0][0] if votes else "poker"


def _what_was_done(entry: DeckEntry, size: str, fits: Mapping[str, Fit], at: Location) -> Iterator[Problem]:
    owner = f"deck {quoted(entry.id)}"
    resize = "--size" if entry.source is None else '"size" on the deck'
    if not entry.size:
        measures = f" ({parse_size(size)})" if size[0].isalpha() else ""
        message = f"{owner}: each picture fills its card, at the size that the pictures suggest, {size}{measures}"
        yield note("finished-faces", message, at, f"choose another with {resize}")
    if with_bleed := [name for name, fit in fits.items() if fit.bleed]:
        which = "the pictures" if len(with_bleed) == len(fits) else listed(with_bleed)
        message = f"{owner}: the size in pixels shows bleed on {which}, and that is placed outside the cut"
        yield note("own-bleed", message, at, 'to print it all, use a layout of your own with "bleed: 0" on its image')
    if turned := [name for name, fit in fits.items() if fit.is_turned]:
        message = f"{owner}: turned on their side to fill the card: {listed(turned)}"
        yield note("finished-faces", message, at)
    if cropped := [name for name, fit in fits.items() if fit.cropped > _MUCH_CROPPED]:
        most = max(fits[name].cropped for name in cropped)
        message = (
            f"{owner}: up to {most:.0%} is cut off pictures whose proportions are not the card's: {listed(cropped)}"
        )
        yield warning(
            "cropped-picture", message, at, f"give them the card's proportions, or change those with {resize}"
        )
