"""Measures the cards that a box `holds`, and gives the box's layout the size of its panels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.leaving_out import remaining_pieces
from kitgen.kit.model import Kit
from kitgen.layout.engine import Engine, Setup
from kitgen.layout.template.layout import Layout
from kitgen.model.die import CARD_SHAPES
from kitgen.model.piece import Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem, error, note, quoted, unknown_name
from kitgen.model.sizes import SLEEVES, Size, size_name

CARD_THICKNESS = 0.3
SLEEVE_THICKNESS = 0.225
"""Of both its sheets together."""
_SLEEVE_BORDER = 3.0
"""How much larger than its card a sleeve is taken to be, where no sleeve is known for the size."""
_ROOM = 2.0
"""A panel is this much larger than the cards: 0.5 mm for the stock at each fold, and 1 mm of play."""
_LEAST_DEPTH = 6.0
"""A narrower side is hard to fold by hand."""
_CARDS_SHOWN = 3


def with_sized_boxes(kit: Kit, engine: Engine, problems: list[Problem]) -> Kit:
    """Each box has the variable `holds`, also one that is only pictured. One that cannot be sized is not printed."""
    entries = {id: read.entry for id, read in kit.lists_as_read.items() if read.entry.holds}
    printed = {piece.id: piece for piece in kit.pieces}
    measures: dict[str, dict[str, Any]] = {}
    concerned = dict(kit.decks_concerned)
    for box in (printed.get(piece.id, piece) for piece in kit.showable_pieces if piece.deck.id in entries):
        entry = entries[box.deck.id]
        try:
            if held := _held_pieces(kit, entry, entries):
                measures[box.id] = _measures(kit, engine, box, entry, held)
                if box.id in printed:
                    problems += _notes_of_decks_left_out(box, entry, held)
        except KitError as failure:
            problems += failure.problems
            concerned |= dict.fromkeys(failure.problems, frozenset([entry.id]))

    def sized(piece: Piece) -> Piece:
        if piece.id not in measures:
            return piece
        return replace(piece, data={**piece.data, "holds": measures[piece.id]}, kind="box")

    return replace(
        kit,
        pieces=tuple(sized(piece) for piece in kit.pieces if piece.id in measures or piece.deck.id not in entries),
        all_pieces=tuple(map(sized, kit.all_pieces)),
        unprinted_pieces=tuple(map(sized, kit.unprinted_pieces)),
        decks_concerned=concerned,
    )


def outgrown_boxes(kit: Kit, engine: Engine, options: PrintOptions) -> Iterator[Problem]:
    """A box is sized for the kit's own print options, and `--sides fronts` may make more cards than those do."""
    if options.sides != "fronts" or kit.print_options.sides == "fronts":
        return
    as_printed = replace(kit, print_options=options)
    for box in kit.pieces:
        if box.kind == "box":
            entry, room = kit.lists_as_read[box.deck.id].entry, box.data["holds"]["count"]
            count = _measures(as_printed, engine, box, entry, _held_pieces(kit, entry, {}))["count"]
            if count > room:
                message = f"box {quoted(box.name)} holds {room} cards, and with their backs apart there are {count}"
                hint = 'write "sides: fronts" under "print" in kit.yaml, and the box is sized for that'
                yield Problem("warning", "box-too-small", message, entry.at("holds"), hint, piece=box.id)


def _held_pieces(kit: Kit, entry: DeckEntry, boxes: Mapping[str, DeckEntry]) -> list[Piece]:
    """Without those that are left out, unless all are. Empty if a mistake has emptied a deck. Raises KitError."""
    by_deck = {id: [piece for piece in kit.all_pieces if piece.deck.id == id] for id in entry.holds}
    if mistakes := list(_mistakes(kit, entry, by_deck, boxes)):
        raise KitError(mistakes)
    held = [piece for pieces in by_deck.values() for piece in pieces] if all(by_deck.values()) else []
    return list(remaining_pieces(held, kit.packing.omissions)) or held


def _notes_of_decks_left_out(box: Piece, entry: DeckEntry, held: Sequence[Piece]) -> Iterator[Problem]:
    inside = {piece.deck.id for piece in held}
    if missing := [quoted(id) for id in entry.holds if id not in inside]:
        message = f"box {quoted(box.name)} has no room for what is left out: {', '.join(missing)}"
        hint = f"for a box that holds those too, build --only {entry.id} with nothing left out"
        yield note("box-without", message, entry.at("holds"), hint)


def _mistakes(
    kit: Kit, entry: DeckEntry, by_deck: Mapping[str, Sequence[Piece]], boxes: Mapping[str, DeckEntry]
) -> Iterator[Problem]:
    owner, at = f"deck {quoted(entry.id)}", entry.at("holds")
    for id, pieces in by_deck.items():
        if id not in kit.deck_ids:
            others = [each for each in kit.deck_ids if each not in boxes]
            yield unknown_name("unknown-deck", f"{owner} holds {quoted(id)}, which is no deck", at, id, others)
        elif id in boxes:
            yield error("bad-value", f"{owner} holds {quoted(id)}, which is a box", at, "name a deck of cards")
        elif not pieces and (id not in kit.lists_as_read or kit.lists_as_read[id].is_whole):
            yield error("bad-value", f"{owner} holds {quoted(id)}, which prints nothing", at, "name a deck of cards")
    if entry.size:
        message = f'{owner} takes its size from the cards that it holds, and so takes no "size"'
        yield error("bad-value", message, entry.at("size"), "remove size")


def _measures(kit: Kit, engine: Engine, box: Piece, entry: DeckEntry, held: Sequence[Piece]) -> dict[str, Any]:
    """Raises KitError."""
    sizes = [_upright(_size_of(engine, piece, entry)) for piece in _one_of_each_size(engine, held)]
    if entry.sleeved:
        sizes = [_in_sleeve(size) for size in sizes]
    inside = _copies_inside(kit, box, entry, held)
    count = sum(copies * _cards_printed(kit, engine, piece) for piece, copies in inside)
    thickness = (entry.card_thickness or CARD_THICKNESS) + (SLEEVE_THICKNESS if entry.sleeved else 0)
    width = max(size.width for size in sizes) + _ROOM
    height = max(size.height for size in sizes) + _ROOM
    depth = max(_LEAST_DEPTH, math.ceil(2 * round(count * thickness + _ROOM, 6)) / 2)
    shown = _spread([piece for piece, _ in inside], _CARDS_SHOWN)
    first = engine.lay_out(shown[0], shown[0].copies[0][0], Setup.of(kit.print_options))
    return {
        "names": list(dict.fromkeys(piece.deck.name for piece, _ in inside)),
        "count": count,
        "shown": [piece.id for piece in shown],
        "has_back": any(leaf.back for leaf in first.leaves[:1]) and not first.essential_back,
        "is_shaped": any(leaf.front.shape not in CARD_SHAPES for leaf in first.leaves),
        "width": round(width, 2),
        "height": round(height, 2),
        "depth": depth,
        "tongue": round(max(8, 0.2 * width), 2),
        "glue": round(min(12, 0.8 * depth), 2),
    }


def _one_of_each_size(engine: Engine, held: Sequence[Piece]) -> list[Piece]:
    """Pieces of one deck and layout are of one size, unless a template gives it."""
    pieces = {}
    for piece in held:
        layout = engine.layout_of(piece)
        is_fixed = isinstance(layout, Layout) and all(setting.key != "size" for setting in layout.settings.settings)
        pieces[(piece.deck.id, piece.layout) if is_fixed or piece.deck.size else piece.id] = piece
    return list(pieces.values())


def _size_of(engine: Engine, piece: Piece, entry: DeckEntry) -> Size:
    if size := engine.size_of(piece):
        return size
    layout = engine.layout_of(piece)
    if mistakes := layout.problems if isinstance(layout, Layout) else layout:
        raise KitError(mistakes)
    message = f"deck {quoted(entry.id)} cannot measure {quoted(piece.name)}: it is a full page, or its size is wrong"
    hint = f"give deck {quoted(piece.deck.id)} a layout with a size such as poker"
    raise KitError([error("bad-value", message, entry.at("holds"), hint)])


def _upright(size: Size) -> Size:
    return Size(min(size), max(size))


def _in_sleeve(card: Size) -> Size:
    return SLEEVES.get(size_name(card) or "") or Size(card.width + _SLEEVE_BORDER, card.height + _SLEEVE_BORDER)


def _copies_inside(kit: Kit, box: Piece, entry: DeckEntry, held: Sequence[Piece]) -> list[tuple[Piece, int]]:
    """A box in an envelope with some of the cards holds those. A box for each player holds one player's."""
    envelope = box.copies[0][0].id if box.copies else None
    beside = [(piece, count) for piece in held for its, count in piece.copies if its.id == envelope and count]
    inside = beside or [(piece, piece.count) for piece in held]
    if not entry.per_player:
        return inside
    one_players = {(item.list_id, item.id): item["copies"] for id in entry.holds for item in kit.lists.get(id, ())}
    return [
        (piece, min(count, one_players.get((piece.deck.id, piece.id.partition("/")[2]), count)))
        for piece, count in inside
    ]


def _cards_printed(kit: Kit, engine: Engine, piece: Piece) -> int:
    """For one copy. It is laid out only if its text may run on, or its back may print as a card of its own."""
    layout = engine.layout_of(piece)
    backs_print_apart = kit.print_options.sides == "fronts"
    if not isinstance(layout, Layout) or not (layout.compiler.may_continue or backs_print_apart):
        return 1
    laid = engine.lay_out(piece, piece.copies[0][0], Setup.of(kit.print_options))
    if piece.deck.binding:
        pages = max(1, sum(face is not None for leaf in laid.leaves for face in leaf))
        if piece.deck.binding == "booklet":
            pages = 4 * math.ceil(pages / 4)
        return pages if backs_print_apart else math.ceil(pages / 2)
    backs = sum(leaf.back is not None for leaf in laid.leaves) if backs_print_apart and laid.essential_back else 0
    return max(1, len(laid.leaves) + backs)


def _spread(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """The first, the last, and others evenly between."""
    places = {round(step * (len(pieces) - 1) / (count - 1)) for step in range(count)}
    return [pieces[place] for place in sorted(places)]
