"""Gives each card of a data file its `kit.auto`, the values that layouts/auto.yaml draws, and says what was chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from kitgen.kit.automatic.art import ICON_IN_TEXT, OTHER_LOOK, PLAIN_LOOK, Art
from kitgen.kit.automatic.columns import DataColumn, read_columns
from kitgen.kit.automatic.design import DeckDesign
from kitgen.kit.automatic.missing import Missing, find_missing, warnings_for
from kitgen.kit.automatic.notes import bookkeeping_notes, choices_note, code_notes, spare_headers
from kitgen.kit.automatic.plan import TEXT_PLACES, ColumnPlan, plan_columns, unknown_places
from kitgen.kit.automatic.release_1 import add_release_1_variables
from kitgen.kit.automatic.use import AutomaticUse
from kitgen.kit.fields import ColumnPath, headers_of
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.model.problems import Location, Problem
from kitgen.model.records import Items, Record
from kitgen.text.markup import raw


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
        columns = {"image": self.plan.places.get("image"), "back_image": self.plan.back_images}
        return any(
            self.cards[index][place] != cell
            for place, column in columns.items()
            if column
            for index, cell in column.values.items()
        )

    @property
    def headers(self) -> dict[str, str]:
        """The column in each place."""
        return {place: column.header for place, column in self.plan.places.items()}


def automatic_deck(
    rows: Items, paths: Mapping[str, ColumnPath], given: Mapping[str, str], art: Art, use: AutomaticUse
) -> AutomaticDeck:
    """`given` is our names to the file's headers, as far as the user has said."""
    plan = plan_columns(read_columns(rows, paths), len(rows), given, art, use.may_have_back)
    missing = find_missing(plan, art)
    design = DeckDesign(
        has_back="back" in plan.places,
        back_has_text="back" in plan.shown,
        draws_front=not use.has_own_front,
        spare_headers=spare_headers(plan),
    )

    shared_design = asdict(design)
    cards = [_blank_card(row.location, shared_design) for row in rows]
    _put_texts(cards, plan, art)
    _put_pictures(cards, plan, art)
    _put_icons_and_colors(cards, plan, missing)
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
        at = Location(rows.location.file)
        problems += [choices_note(deck.plan, at), *bookkeeping_notes(deck.plan, at)]
        problems += code_notes(deck.plan, deck.art.codes)
    if not use.is_changed:  # a layout of the kit's may read a column by whatever name it was given
        problems += unknown_places(given, headers_of(rows))
    return problems + warnings_for(deck.missing, deck.plan, deck.art)


def printed_label(column: DataColumn) -> str:
    label = column.label.rstrip(":") or column.label
    if label.islower():
        label = label.capitalize()
    return ICON_IN_TEXT.sub(lambda icon: raw(icon[0]), label)


def _blank_card(at: Location, design: Mapping[str, object]) -> Record:
    card = Record(at)
    card.update(dict.fromkeys((*TEXT_PLACES, "title", "body", "back", "image", "back_image"), ""))
    card.update(icon=PLAIN_LOOK.icon, has_own_icon=False, color=PLAIN_LOOK.color)
    card.update(figures=Items(at), lines=Items(at), design=design)
    return card


def _put_texts(cards: list[Record], plan: ColumnPlan, art: Art) -> None:
    texts = {place: plan.places[place] for place in TEXT_PLACES if place in plan.places}
    for place, column in (texts | plan.shown).items():
        for index, value in column.values.items():
            cards[index].put(place, art.unknown_icons_as_typed(value), column.locations[index])


def _put_pictures(cards: list[Record], plan: ColumnPlan, art: Art) -> None:
    for place, column in (("image", plan.places.get("image")), ("back_image", plan.back_images)):
        if column:
            for index, value in column.values.items():
                cards[index].put(place, art.picture(value, plan.completion), column.locations[index])


def _put_icons_and_colors(cards: list[Record], plan: ColumnPlan, missing: Missing) -> None:
    """A card's own come before its type's."""
    if types := plan.places.get("type"):
        for index, card in enumerate(cards):
            look = plan.looks[types.values[index]] if index in types.values else OTHER_LOOK
            card.update(color=look.color, icon=look.icon)
    for place in ("icon", "color"):
        if column := plan.places.get(place):
            for index, value in column.values.items():
                if value not in missing.values[place]:
                    cards[index].put(place, value, column.locations[index])
                    cards[index]["has_own_icon"] |= place == "icon"


def _put_labelled(cards: list[Record], name: str, columns: Iterable[DataColumn], art: Art) -> None:
    """A blank figure keeps its place."""
    for column in columns:
        label = printed_label(column)
        for index in range(len(cards)) if name == "figures" else column.values:
            at = column.locations.get(index, cards[index].location)
            entry = Record(at)
            entry.put("label", label, column.at)
            entry.put("value", art.unknown_icons_as_typed(column.values.get(index, "")), at)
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
