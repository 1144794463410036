"""The second step: fills a layout's boxes in with one piece's data, which gives a tree of elements."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kitgen.art.drawing import Drawing
from kitgen.art.library import Pictures
from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.memo import values_read
from kitgen.expressions.run import RUN, Palette, Run
from kitgen.expressions.scalars import is_true
from kitgen.expressions.scope import Origin, Scope
from kitgen.expressions.value import compile_value
from kitgen.layout.element import Element, Inherited, continues
from kitgen.layout.page_numbers import PAGE_TAG, PageNumbers
from kitgen.layout.recurring import Cost, FilledIn, NeedsOwnBoxes, Recurring
from kitgen.layout.reporter import Reporter
from kitgen.layout.shown import Showing
from kitgen.layout.template import cell_grid, map_keys
from kitgen.layout.template.box import Box, Setting
from kitgen.layout.template.compiler import Compiler, bad_value, unknown_arguments
from kitgen.layout.template.loops import loop_entries, loop_facts
from kitgen.layout.text_language import KitLanguage
from kitgen.model.cache import Cache
from kitgen.model.limits import BOXES, NESTING, SIDE_CHARACTERS, TEMPLATE_STEPS
from kitgen.model.problems import BadValue, KitError, Location, error
from kitgen.text.codes import Codes
from kitgen.text.markup import icon_names

_NO_KEYS: Mapping[str, Any] = {}
_NO_PICTURES: Mapping[str, Drawing] = {}
_UNREAD = object()
_LONGEST_VALUE_KEPT = 40
_DRAWN_MARKS = ("circle", "square")
"""The marks of pips that are no icons."""
_TIED = ("first_fit", "piece")
"""A `first_fit`'s choice is remembered by its element, and a `piece` must be noted as shown each time."""


@dataclass(frozen=True)
class KitAssets:
    """What resolving draws on besides the piece. It is the same for all the pieces of a kit."""

    pictures: Pictures
    palette: Palette
    map_theme: object
    """`map` in the theme."""
    read_values: Cache[object, Any]
    language: KitLanguage
    codes: Codes


class _LeftOut(Exception):
    """A box cannot be filled in, and the reason has been reported."""


class Resolver:
    """Serves one leaf of one side. Raises KitError past a limit; any other fault is reported, and its box left out."""

    def __init__(
        self,
        compiler: Compiler,
        assets: KitAssets,
        reporter: Reporter,
        pause: Callable[[], None],
        is_further_leaf: bool = False,
        recurring: Recurring | None = None,
        showing: Showing | None = None,
    ) -> None:
        self._compiler = compiler
        self._assets = assets
        self._reporter = reporter
        self._pause = pause
        self._is_further_leaf = is_further_leaf
        self._recurring = recurring
        self._showing = showing
        self._page_numbers = PageNumbers({})
        self._tied_boxes = 0
        """How many so far belong to their place on this very piece. No box that holds one is kept."""
        # Counted against the limits:
        self._boxes = self._depth = self._characters = self._marks = 0

    def root(self, box: Box, scope: Scope, targets: Mapping[str, int] = _NO_KEYS) -> Element | None:
        """A side's outermost box. None if its `when` leaves it out. `targets` has the leaf of each that is known."""
        self._page_numbers = PageNumbers(targets)
        elements = self._elements(box, scope, Inherited(language=self._assets.language.code))
        if len(elements) > 1:
            hint = "put it inside a row, column or stack"
            self._reporter.add(error("bad-box", "the outermost box cannot repeat", box.location, hint))
        if elements and not self._is_further_leaf:
            self._page_numbers.report_unknown(elements[0], self._reporter)
        return elements[0] if elements else None

    def keys(self, box: Box, scope: Scope) -> Mapping[str, Any]:
        """A box's keys, all read. One whose template is blank, or at fault, is left unset."""
        if not box.settings:
            return box.fixed
        keys = box.fixed.copy()
        for setting in box.settings:
            try:
                raw = setting.value.evaluate(scope.variables)
                if raw is not None and not (isinstance(raw, str) and raw == ""):
                    keys[setting.key] = self._read(setting, raw)
            except Fault as fault:
                self._report(fault, setting, scope)
        return keys

    def _elements(self, box: Box, scope: Scope, style: Inherited, given: Mapping[str, Any] = _NO_KEYS) -> list[Element]:
        """One element, or none or several for `when` and `each`. `given` holds the keys of a box that uses a part."""
        recurring = None if "rows" in given else self._recurring  # a list can be no part of a key
        if not (recurring and recurring.may_recur(box)) or (paths := self._compiler.inputs.of(box)) is None:
            return self._all_turns(box, scope, style, given)

        run: Run = scope.variables[RUN]
        identities, inputs = values_read(paths, scope.variables)
        key = box, self._depth, self._is_further_leaf, style, *given.items(), identities
        if known := recurring.elements.get(key):
            recurring.misses[box] = 0
            self._charge(known.cost, run)
            return known.elements

        recurring.misses[box] += 1
        boxes, characters, marks, steps, tied = self._boxes, self._characters, self._marks, run.steps, self._tied_boxes
        elements = self._all_turns(box, scope, style, given)
        if self._tied_boxes == tied:
            cost = Cost(self._boxes - boxes, self._characters - characters, self._marks - marks, run.steps - steps)
            recurring.elements.keep(key, FilledIn(elements, cost, inputs))
        return elements

    def _all_turns(self, box: Box, scope: Scope, style: Inherited, given: Mapping[str, Any]) -> list[Element]:
        self._depth += 1
        elements: list[Element] = []
        for turn in self._turns(box.each, box.entry_name, scope) if box.each else (scope,):
            self._count_box(box)
            try:
                elements += self._one_turn(box, turn, style, given)
            except _LeftOut:
                continue
        self._depth -= 1
        return elements

    def _one_turn(self, box: Box, scope: Scope, style: Inherited, given: Mapping[str, Any]) -> list[Element]:
        if box.when and not is_true(self._evaluate(box.when, scope)):
            return []
        for setting in box.let:
            scope = scope.with_variable(setting.key, self._evaluate(setting, scope), Origin(setting.value, scope))

        keys = self.keys(box, scope)
        if given:
            keys = _overridden(keys, given)
        if box.content == "use":
            return self._part(box, keys, scope, style)
        self._tied_boxes += box.content in _TIED
        if box.sets_text or given:
            style = style.overridden_by(keys)
        if keys.get("overflow") == "ellipsis" and box.content != "text":
            message = "overflow: ellipsis does nothing on this box"
            self._reporter.add(
                error("bad-box", message, box.locations.get("overflow", box.location), "put it on a text")
            )

        if "rows" in given and box.content != "cells":
            self._reporter.add(error("bad-box", "rows does nothing on this box", box.location, "it goes with cells"))
            return []

        if self._is_further_leaf and continues(keys):
            # It will hold what the leaf before left over, so its own content is not needed.
            return [Element(None, keys, style, (), _NO_PICTURES, box, scope)]
        if box.content == "map":
            return [self._map(box, keys, scope, style)]
        if box.content == "cells":
            return self._cells(Element("cells", keys, style, (), _NO_PICTURES, box, scope))
        children: list[Element] = []
        for child in box.children:
            children += self._elements(child, scope, style)
        element = Element(box.content, keys, style, tuple(children), _NO_PICTURES, box, scope)
        if style.uppercase and box.content == "text" and self._assets.language.misspells_english_capitals:
            element = self._assets.language.with_own_language(element, self._reporter)
        return [element if box.children else self._with_pictures(element)]

    def _turns(self, each: Setting, name: str, scope: Scope) -> Iterator[Scope]:
        """The scope for each entry of an `each`."""
        try:
            entries = loop_entries(each.value.evaluate(scope.variables))
        except Fault as fault:
            self._report(fault, each, scope)
            return
        for index, (key, entry) in enumerate(entries):
            inner = scope.with_variable(name, entry, Origin(each.value, scope, (key,)))
            yield inner.with_variable("loop", loop_facts(index, len(entries)))

    def _part(self, user: Box, keys: Mapping[str, Any], scope: Scope, style: Inherited) -> list[Element]:
        if "use" not in keys:
            return []
        try:
            part = self._compiler.part(keys["use"], user.locations["use"])
            if "use" not in user.fixed and (unknown := unknown_arguments(user, keys["use"], part)):
                raise KitError(unknown)
        except KitError as failure:
            for problem in failure.problems:
                self._reporter.add(problem)
            return []

        arguments = {setting.key: setting for setting in user.arguments}
        inner = scope
        for name, default in part.params.items():
            # An argument is worked out where the part is used. A default may use the parameters before it.
            setting, within = (arguments[name], scope) if name in arguments else (default, inner)
            inner = inner.with_variable(name, self._evaluate(setting, within), Origin(setting.value, within))
        return self._elements(part.box, inner, style, {key: keys[key] for key in keys if key != "use"})

    def _map(self, box: Box, keys: Mapping[str, Any], scope: Scope, style: Inherited) -> Element:
        """A map's children are its picture, pins, slots, labels and so on, each holding the layout's box for it."""
        sources = {setting.key: setting.value for setting in box.settings}
        children = []
        if "picture" in box.slots and (picture := self._elements(box.slots["picture"], scope, style)):
            children.append(Element("picture", {"key": 0}, style, tuple(picture[:1]), _NO_PICTURES, box, scope))
        for thing in map_keys.things_on_map(keys, box.slots):
            origin = Origin(sources[f"map.{thing.variable}s"], scope, (thing.key,))
            inner = scope.with_variable(thing.variable, thing.value, origin)
            filled = self._elements(box.slots[thing.box], inner, style) if thing.box in box.slots else []
            facts = {"key": thing.key, "name": thing.name}
            children.append(Element(thing.box, facts, style, tuple(filled[:1]), _NO_PICTURES, box, inner))

        try:
            keys = {**keys, "map.colors": map_keys.read_colors(self._assets.map_theme, self._assets.palette)}
        except ValueError as failure:
            hint = failure.hint if isinstance(failure, BadValue) else ""
            problem = error("bad-value", f"the theme's map: {failure}", box.locations["map"], hint)
            self._reporter.add(problem, self._reporter.blame(compile_value("{{ kit.theme.map }}"), scope))
        return Element("map", keys, style, tuple(children), _NO_PICTURES, box, scope)

    def _cells(self, board: Element) -> list[Element]:
        """A board's children each hold the layout's `cell`, filled in for one place."""
        box, keys = board.box, board.keys
        if "cells" not in keys:
            return []
        try:
            cells = cell_grid.placed_cells(keys)
        except Fault as fault:
            self._reporter.add_for_key(board, "rows", error(fault.code, fault.message, hint=fault.hint))
            return []
        children = []
        for variable, place in cells:
            inner = board.scope.with_variable("cell", variable)
            filled = self._elements(box.slots["cell"], inner, board.style) if "cell" in box.slots else []
            children.append(Element("cell", {"at": place}, board.style, tuple(filled), _NO_PICTURES, box, inner))
        return [board._replace(keys={key: keys[key] for key in keys if key != "rows"}, children=tuple(children))]

    def _with_pictures(self, element: Element) -> Element:
        """Looks up a box's icons and images, puts symbols in place of codes, and counts its texts and marks."""
        kind, keys = element.kind, element.keys
        pictures: dict[str, Drawing] = {}
        if kind == "icon":
            pictures = self._picture(element, "icon", self._assets.pictures.icon)
        elif kind == "image":
            pictures = self._picture(element, "image", self._assets.pictures.image)
        elif kind == "piece" and (showing := self._showing):
            side, place = keys.get("side", "front"), (element.box, self._boxes)
            pictures = self._picture(element, "piece", lambda reference: showing.drawing(reference, side, place))
        elif kind == "pips":
            self._count_marks(max(keys.get("pips", 0), keys.get("of", 0)), element.box.location)
            if keys.get("mark") not in _DRAWN_MARKS:
                pictures = self._picture(element, "mark", self._assets.pictures.icon)
        elif kind == "table":
            self._count_marks(sum(map(len, keys.get("table", ()))), element.box.location)
            rows = tuple(
                tuple(self._with_symbols(cell, element, pictures) for cell in row) for row in keys.get("table", ())
            )
            if rows:
                element = element._replace(keys={**keys, "table": rows})
        elif kind in ("text", "field") and (typed := keys.get(element.text_key)):
            text = self._with_symbols(typed, element, pictures)
            if text != typed:
                element = element._replace(keys={**keys, element.text_key: text})
        return element._replace(pictures=pictures) if pictures else element

    def _picture(self, element: Element, key: str, find: Callable[[str], Drawing | None]) -> dict[str, Drawing]:
        name = element.keys.get(key)
        if not name:
            return {}
        try:
            drawing = find(name)
        except KitError as failure:
            self._reporter.add_failure(element, key, failure)
            return {}
        return {name: drawing} if drawing else {}

    def _with_symbols(self, text: str, element: Element, icons: dict[str, Drawing]) -> str:
        """One of a box's texts, as it will be set. Its icons are added to `icons`."""
        self._tied_boxes += PAGE_TAG in text
        try:
            text = self._assets.codes.replaced(self._page_numbers.filled_in(text, element))
        except KitError as failure:
            self._reporter.add_failure(element, element.text_key, failure)
            return ""
        self._characters += len(text)
        if self._characters > SIDE_CHARACTERS:
            raise _past_limit("characters on one side of a piece", SIDE_CHARACTERS, element.box.location)
        for name in icon_names(text):
            try:
                icons[name] = self._assets.pictures.icon(name)
            except KitError:
                continue  # reported when the text is set, with its other faults
        return text

    def _evaluate(self, setting: Setting, scope: Scope) -> Any:
        try:
            return setting.value.evaluate(scope.variables)
        except Fault as fault:
            self._report(fault, setting, scope)
            raise _LeftOut from None

    def _read(self, setting: Setting, raw: Any) -> Any:
        """What a key makes of its template's value. Raises Fault."""
        is_short = isinstance(raw, (int, float)) or (isinstance(raw, str) and len(raw) < _LONGEST_VALUE_KEPT)
        key = (setting.kind, type(raw), str(raw)) if is_short else None
        value = self._assets.read_values.get(key, _UNREAD)
        if value is _UNREAD:
            try:
                value = setting.kind.parse(raw, self._assets.palette.color)
            except ValueError as failure:
                raise bad_value(setting.key, raw, failure) from None
            if is_short:
                self._assets.read_values.keep(key, value)
        return value

    def _charge(self, cost: Cost, run: Run) -> None:
        """For a box that is reused. Which of the boxes inside it passes a limit is not known."""
        self._boxes += cost.boxes
        self._characters += cost.characters
        self._marks += cost.marks
        run.steps += cost.steps
        if max(self._boxes, self._marks) > BOXES or self._characters > SIDE_CHARACTERS or run.steps > TEMPLATE_STEPS:
            raise NeedsOwnBoxes

    def _count_box(self, box: Box) -> None:
        self._boxes += 1
        if self._boxes % 100 == 0:
            self._pause()
        if self._depth > NESTING:
            raise _past_limit("boxes inside one another", NESTING, box.location)
        if self._boxes > BOXES:
            raise _past_limit("boxes", BOXES, box.location)

    def _count_marks(self, count: int, at: Location) -> None:
        self._marks += count
        if self._marks > BOXES:
            raise _past_limit("pips and table cells", BOXES, at)

    def _report(self, fault: Fault, setting: Setting, scope: Scope) -> None:
        self._reporter.add_fault(fault, setting, scope)
        if fault.code == "limit":
            raise KitError(())


def _overridden(keys: Mapping[str, Any], given: Mapping[str, Any]) -> Mapping[str, Any]:
    """The keys of a part's outermost box, under those of the box that uses it."""
    replaced = ("width", "height") if "size" in given else ()
    return {**{key: keys[key] for key in keys if key not in replaced}, **given}


def _past_limit(what: str, limit: int, at: Location) -> KitError:
    return KitError([past_limit(what, limit).at(at)])
