"""Gives each card of a data file its `kit.auto`, the values that layouts/auto.yaml draws, and says what was chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kitgen.kit.automatic.art import ICON_IN_TEXT, OTHER_LOOK, PLAIN_LOOK, Art, as_typed
from kitgen.kit.automatic.columns import DataColumn, read_columns
from kitgen.kit.automatic.missing import Missing, find_missing, warnings_for
from kitgen.kit.automatic.plan import TEXT_PLACES, ColumnPlan, plan_columns, unknown_places
from kitgen.kit.automatic.release_1 import add_release_1_variables
from kitgen.kit.automatic.use import AutomaticUse
from kitgen.kit.fields import ColumnPath, headers_of
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.model.problems import Location, Problem, note, quoted
from kitgen.model.records import Items, Record
from kitgen.sources.files import KitFiles
from kitgen.sources.usual_names import header_key

_MAYBE_COUNTS = ("duplication", "amount", "number", "num", "anzahl", "menge", "cantidad", "quantite", "ilosc", "枚数")
_MOST_COLUMNS_NAMED = 12


@dataclass(frozen=True)
class AutomaticDeck:
    plan: ColumnPlan
    missing: Missing
    cards: list[Record]
    """Each row's `kit.auto`."""
    art: Art

    @property
    def completes_pictures(self) -> bool:
        """Whether some cell leaves out its picture's folder or ending."""
        cells = self.plan.places["image"].values if "image" in self.plan.places else {}
        return any(self.cards[index]["image"] != cell for index, cell in cells.items())

    @property
    def headers(self) -> dict[str, str]:
        """The column in each place."""
        return {place: column.header for place, column in self.plan.places.items()}


def automatic_deck(
    rows: Items, paths: Mapping[str, ColumnPath], given: Mapping[str, str], files: KitFiles
) -> AutomaticDeck:
    """`given` is our names to the file's headers, as far as the user has said."""
    art = Art(files)
    plan = plan_columns(read_columns(rows, paths), len(rows), given, art)
    missing = find_missing(plan, art)

    cards = [_blank_card(row.location) for row in rows]
    _put_texts(cards, plan, art)
    _put_art(cards, plan, missing, art)
    _put_labelled(cards, "figures", plan.figures, art)
    _put_labelled(cards, "lines", plan.lines, art)
    return AutomaticDeck(plan, missing, cards, art)


def automatic_items(deck: AutomaticDeck, own_items: list[Record], use: AutomaticUse) -> list[Record]:
    """Each card's variables: `kit.auto`, and its own columns for a layout of the kit's to read."""
    items = []
    for card, own in zip(deck.cards, own_items, strict=True):
        item = Record(own.location)
        if use.is_changed:
            for name, value in own.items():
                item.put(name, _with_unknown_icons_as_typed(value, deck.art), own.at(name), own.key_at(name))
            add_release_1_variables(item, card, use)
        item.put(AUTOMATIC_FIELD, card, card.location)
        items.append(item)
    return items


def automatic_problems(deck: AutomaticDeck, rows: Items, given: Mapping[str, str], use: AutomaticUse) -> list[Problem]:
    problems = []
    if not use.has_own_front:
        problems.append(_choices_note(deck.plan, Location(rows.location.file)))
    if not use.is_changed:  # a layout of the kit's may read a column by whatever name it was given
        problems += unknown_places(given, headers_of(rows))
    return problems + warnings_for(deck.missing, deck.plan, deck.art)


def _choices_note(plan: ColumnPlan, at: Location) -> Problem:
    order = ("name", "text", "type", "image", "icon", "color", "flavor", "copies", "id")
    parts = [f"{place} from {quoted(plan.places[place].header, 30)}" for place in order if place in plan.places]
    for what, columns in (("figures", plan.figures), ("lines", plan.lines)):
        names = [quoted(column.header, 30) for column in columns[:_MOST_COLUMNS_NAMED]]
        if len(columns) > len(names):
            names.append("…")
        if names:
            parts.append(f"{what} {', '.join(names)}")
    example = "name=HEADER"
    if "copies" not in plan.places:
        parts.append("one copy of each")
        counts = (column.header for column in plan.figures if header_key(column.header) in _MAYBE_COUNTS)
        example = f"copies={next(counts, 'HEADER')}"
    hint = f'to change that, add --column {example} (in a kit, "columns:" in its deck)'
    return note("automatic-layout", "the automatic layout takes " + "; ".join(parts), at, hint)


def printed_label(column: DataColumn) -> str:
    label = column.label.rstrip(":") or column.label
    if label.islower():
        label = label.capitalize()
    return ICON_IN_TEXT.sub(lambda icon: as_typed(icon[1]), label)


def _blank_card(at: Location) -> Record:
    card = Record(at)
    card.update(dict.fromkeys(TEXT_PLACES, ""))
    card.update(image="", icon=PLAIN_LOOK.icon, color=PLAIN_LOOK.color, figures=Items(at), lines=Items(at))
    return card


def _put_texts(cards: list[Record], plan: ColumnPlan, art: Art) -> None:
    for place in TEXT_PLACES:
        if column := plan.places.get(place):
            for index, value in column.values.items():
                cards[index].put(place, art.unknown_icons_as_typed(value), column.locations[index])


def _put_art(cards: list[Record], plan: ColumnPlan, missing: Missing, art: Art) -> None:
    """A card's own icon and color come before its type's."""
    if types := plan.places.get("type"):
        for index, card in enumerate(cards):
            look = plan.looks[types.values[index]] if index in types.values else OTHER_LOOK
            card.update(color=look.color, icon=look.icon)
    for place in ("image", "icon", "color"):
        if column := plan.places.get(place):
            for index, value in column.values.items():
                if value not in missing.values[place]:
                    whole = art.picture(value, plan.completion) if place == "image" else value
                    cards[index].put(place, whole, column.locations[index])


def _put_labelled(cards: list[Record], name: str, columns: Iterable[DataColumn], art: Art) -> None:
    for column in columns:
        label = printed_label(column)
        for index, value in column.values.items():
            at = column.locations[index]
            entry = Record(at)
            entry.put("label", label, column.at)
            entry.put("value", art.unknown_icons_as_typed(value), at)
            cards[index][name].put(entry, at)


def _with_unknown_icons_as_typed(value: object, art: Art) -> object:
    """A copy of a field, whatever its shape, that remembers the same locations."""
    if isinstance(value, Record):
        group = Record(value.location)
        for key, each in value.items():
            group.put(key, _with_unknown_icons_as_typed(each, art), value.at(key), value.key_at(key))
        return group
    if isinstance(value, Items):
        entries = Items(value.location)
        for index, each in enumerate(value):
            entries.put(_with_unknown_icons_as_typed(each, art), value.at(index))
        return entries
    return art.unknown_icons_as_typed(value) if isinstance(value, str) else value
