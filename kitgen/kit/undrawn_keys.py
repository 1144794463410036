"""Warns of keys in a game's lists that serve only to be drawn, and that no layout of the kit draws."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kitgen.games.protocol import list_types
from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.model import Kit
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem, quoted
from kitgen.model.records import Record

_PICTURE_KEYS = ("icon", "image", "art")
"""Every item of a game's list takes these, whether or not its layout has a place for them."""
_FEATURES_WITH_STREETS = ("district", "downtown")


def undrawn_keys(kit: Kit, layouts: KitLayouts) -> Iterator[Problem]:
    """A free deck gets no such warning: its columns are the designer's own."""
    lists = {deck.id for loaded in kit.games.values() for deck in list_types(loaded.game)}
    for piece in kit.pieces:
        if piece.deck.id not in lists or piece.source is None:
            continue
        for key in _PICTURE_KEYS:
            if piece.source.get(key) and not _is_drawn(piece, key, kit, layouts):
                message = f"its {key} is not drawn, since the layout {quoted(piece.layout)} does not use it"
                hint = f"remove {key}, or use {{{{ {key} }}}} in a layout or part of the kit's own"
                problem = _warning(piece, message, piece.source.at(key), hint)
                # Play loses nothing with an icon, and kits started from an earlier Blucifer Winter have such ones.
                yield replace(problem, severity="note") if key == "icon" else problem
        for feature in piece.source.get("features", ()):
            if isinstance(feature, Record):
                yield from _undrawn_in_feature(piece, feature, layouts)


def _undrawn_in_feature(piece: Piece, feature: Record, layouts: KitLayouts) -> Iterator[Problem]:
    """The map itself draws these keys, but not for every feature."""
    kind = str(feature.get("kind", "")).strip().lower()
    if feature.get("angle") and kind not in _FEATURES_WITH_STREETS and not layouts.reads_inner_field(piece, "angle"):
        message = f"the angle of a {kind} is not drawn, since only a district or downtown has streets to turn"
        yield _warning(piece, message, feature.at("angle"), "remove angle, and turn it by its points")
    if feature.get("label") and not feature.get("name") and not layouts.reads_inner_field(piece, "label"):
        message = f"the label of a {kind} is not drawn, since it has no name"
        yield _warning(piece, message, feature.at("label"), "give it a name, or remove label")


def _warning(piece: Piece, message: str, at: Location, hint: str) -> Problem:
    return Problem("warning", "not-drawn", f"{piece.kind} {quoted(piece.name)}: {message}", at, hint, piece=piece.id)


def _is_drawn(item: Piece, key: str, kit: Kit, layouts: KitLayouts) -> bool:
    """On the item's own piece, on another made from it (a role's tent), or on one that lists it (a guide)."""
    if layouts.reads_field(item, key) or item.deck.id in layouts.decks_and_lists_shown():
        return True
    for other in kit.pieces:
        if other.source is item.source and layouts.reads_field(other, key):
            return True
        if other.source is None and _holds(other.data, item, key) and layouts.reads_inner_field(other, key):
            return True
    return False


def _holds(value: object, item: Piece, key: str) -> bool:
    """Whether the item, with this key, is somewhere in a piece's data."""
    if isinstance(value, Mapping):
        if key in value and value.get("id") == item.data.get("id") and value[key] == item.data.get(key):
            return True
        return any(_holds(entry, item, key) for entry in value.values())
    return isinstance(value, list) and any(_holds(entry, item, key) for entry in value)
