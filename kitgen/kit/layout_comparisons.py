"""Warns where a kit's own layouts compare a declared field with a value that the field can never hold."""

from collections.abc import Iterator

from kitgen.expressions.literal_comparisons import (
    ENTRY,
    OWN_ITEM,
    Route,
    Routes,
    further,
    literal_comparisons,
    route_of_template,
)
from kitgen.expressions.value import is_template
from kitgen.kit.model import Kit
from kitgen.kit.rules.impossible_values import PossibleValues
from kitgen.layout.engine import Engine
from kitgen.layout.template.box import Box, Setting
from kitgen.layout.template.layout import Layout
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location, Problem
from kitgen.sources import bundled
from kitgen.sources.files import display_path

_MOST_BOXES = 20_000
"""A limit on the work for one layout."""


def impossible_comparisons(kit: Kit, engine: Engine) -> list[Problem]:
    """A layout or part may serve several decks. A comparison that can hold for any of them is not reported."""
    search = _Search(PossibleValues(kit.lists_as_read, kit.fields))
    for piece in {(piece.deck.id, piece.layout): piece for piece in kit.pieces}.values():
        layout = engine.layout_of(piece)
        if isinstance(layout, Layout) and not layout.problems:
            search.go_through(layout, _routes_on(piece, kit))
    return [warnings[0] for warnings in search.warnings.values() if warnings[0] and all(warnings)]


def _routes_on(piece: Piece, kit: Kit) -> Routes:
    """A game gives its own fields to a piece in other forms than its list has them."""
    read = kit.lists_as_read.get(piece.deck.id)
    if read is None:
        return {}
    return {OWN_ITEM: (read.id, ENTRY), **dict.fromkeys(read.games_fields)}


class _Search:
    def __init__(self, possible: PossibleValues) -> None:
        self._possible = possible
        self._built_in_folder = display_path(bundled.ROOT / "layouts")
        self.warnings: dict[tuple[Location, str, int], list[Problem | None]] = {}
        """For each comparison, one for each way in which it is reached."""

    def go_through(self, layout: Layout, routes: Routes) -> None:
        waiting = [(box, routes) for box in (layout.back, layout.front, layout.die, layout.settings) if box]
        seen: set[tuple[Box, frozenset[tuple[str, Route | None]]]] = set()
        while waiting and len(seen) < _MOST_BOXES:
            box, routes = waiting.pop()
            visit = (box, frozenset(routes.items()))
            if visit not in seen:
                seen.add(visit)
                waiting += reversed(list(self._visit(box, routes, layout)))

    def _visit(self, box: Box, routes: Routes, layout: Layout) -> Iterator[tuple[Box, Routes]]:
        """Notes a box's comparisons, and gives the boxes inside it."""
        if box.each:
            routes = {**routes, box.entry_name: further(self._note(box.each, routes), ENTRY), "loop": None}
        if box.when:
            self._note(box.when, routes)
        for setting in box.let:
            routes = {**routes, setting.key: self._note(setting, routes)}
        for setting in box.settings:
            self._note(setting, routes)
        arguments = {argument.key: self._note(argument, routes) for argument in box.arguments}

        for child in box.children:
            yield child, routes
        for slot in box.slots.values():  # a widget gives these variables of its own
            yield slot, {}
        if "use" in box.fixed:
            try:
                part = layout.compiler.part(box.fixed["use"], box.locations["use"])
            except KitError:
                return  # it is reported if a piece uses it
            yield part.box, {**routes, **dict.fromkeys(part.params), **arguments}

    def _note(self, setting: Setting, routes: Routes) -> Route | None:
        """Returns the route to the setting's value."""
        if setting.value.source is None or setting.location.file.startswith(self._built_in_folder):
            return None
        raw = setting.value.source.raw
        for template in _templates_in(raw):
            for index, comparison in enumerate(literal_comparisons(template, routes)):
                warning = self._possible.warning(comparison, setting.location)
                self.warnings.setdefault((setting.location, template, index), []).append(warning)
        return route_of_template(raw, routes) if isinstance(raw, str) else None


def _templates_in(raw: object) -> Iterator[str]:
    if isinstance(raw, str) and is_template(raw):
        yield raw
    elif isinstance(raw, dict | list):
        for each in raw.values() if isinstance(raw, dict) else raw:
            yield from _templates_in(each)
