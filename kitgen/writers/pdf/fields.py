"""Makes the form fields of faces into fields that a PDF reader can fill.

reportlab's own fields take neither an embedded font nor a value beyond Latin-1, so these are built by hand.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitgen.model.face import FormField, Group, Op
from kitgen.model.geometry import IDENTITY, Matrix, Rect, rotation
from kitgen.model.page import Placed
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.fonts import FontKey, font_key
from kitgen.writers.pdf.ink import ink_bounds
from kitgen.writers.pdf.painter import Painter
from kitgen.writers.pdf.streams import Step, StreamWriter
from kitgen.writers.pdf.syntax import Entries, corners, numbers, string, transform
from kitgen.writers.pdf.typing_font import TypingFont

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
_TYPING_HEIGHT = 1.35  # ems: one centred line, with its tails and the accents on its capitals
_ROOM_AROUND_INK = 0.1  # mm, for the soft edge that a reader gives it


class _FieldOnFace(NamedTuple):
    field: FormField
    to_face: Matrix
    appearance: tuple[Op, ...]
    """In the face's coordinates, and clipped and faded by the groups that the field stands in."""


class _Parent(NamedTuple):
    """The fields of one copy of a piece hang from one parent, whose name starts theirs."""

    reference: str
    children: list[str]


class FormFields:
    """The fields of one document."""

    def __init__(self, canvas: PdfCanvas, streams: StreamWriter, painter: Painter) -> None:
        self._canvas = canvas
        self._streams = streams
        self._painter = painter
        self._top_level: list[str] = []
        self._parents: dict[str, _Parent] = {}
        self._names_taken: set[tuple[str, str]] = set()
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._fonts: dict[FontKey, TypingFont] = {}

    def add(self, placed: Placed, page_to_paper: Matrix) -> None:
        """Adds a face's fields to the page in drawing order, which is the order that the Tab key takes."""
        face_to_paper = placed.matrix.then(page_to_paper)
        for found in _fields_in(placed.face.ops):
            # A tile holds only a part of its face.
            if not found.to_face.rect(found.field.rect).overlap(placed.clip):
                continue
            rect = _intersection(found.to_face.rect(_roomy_rect(found.field)), placed.clip)
            entries = self._widget_entries(found, face_to_paper, face_to_paper.rect(rect))
            self._add_widget(placed.label, found.field.name, entries)

    def finish(self) -> None:
        if not self._top_level:
            return
        for label, parent in self._parents.items():
            name = self._unique_name("", label)
            self._canvas.extend_dictionary(parent.reference, {"T": string(name), "Kids": parent.children})
        fonts = {font.name: font.embed(self._canvas) for font in self._fonts.values()}
        form: dict[str, object] = {"Fields": self._top_level, "DR": {"Font": fonts}}
        if fonts:
            form["DA"] = f"(/{next(iter(fonts))} 0 Tf 0 g)"
        self._canvas.set_form_fields(form)

    def _add_widget(self, label: str, name: str, entries: Entries) -> None:
        widget = {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS, "TU": string(name), **entries}
        widget["T"] = string(self._unique_name(label, name))
        if not label:
            self._top_level.append(self._canvas.add_annotation(widget))
            return
        if label not in self._parents:
            self._parents[label] = _Parent(self._canvas.add_dictionary({}), [])
            self._top_level.append(self._parents[label].reference)
        parent = self._parents[label]
        parent.children.append(self._canvas.add_annotation({**widget, "Parent": parent.reference}))

    def _unique_name(self, label: str, name: str) -> str:
        """Fields of one name would share one value. A full stop would start a further level of name."""
        name = name.replace(".", "_") or "field"
        unique = name
        while (label, unique) in self._names_taken:
            self._repeats[label, name] += 1
            unique = f"{name}-{self._repeats[label, name] + 1}"
        self._names_taken.add((label, unique))
        return unique

    def _widget_entries(self, found: _FieldOnFace, face_to_paper: Matrix, rect: Rect) -> Entries:
        """All that depends on what a field shows and where it lies. `rect` is on the paper."""
        field = found.field
        to_paper = found.to_face.then(face_to_paper)
        # Readers can turn a field only by quarters. Its appearance is drawn as it is before that turn.
        turn = round(math.degrees(math.atan2(to_paper.b, to_paper.a)) / 90) % 4 * 90
        upright = rotation(-turn).rect(rect)
        bounds = Rect(0, 0, upright.width, upright.height)
        face_to_bounds = face_to_paper.then(rotation(-turn)).then(Matrix(e=-upright.x, f=-upright.y))
        steps = self._streams.stream([Group(found.appearance, face_to_bounds)]).steps

        entries: dict[str, object] = {"Rect": [numbers(corners(rect), 4)]}
        if turn:
            entries["MK"] = {"R": turn}
        if field.kind == "check":
            state = "/Yes" if field.checked else "/Off"
            states = {"Yes": self._appearance(steps, bounds, turn), "Off": self._appearance((), bounds, turn)}
            return entries | {"FT": "/Btn", "V": state, "AS": state, "AP": {"N": states}}
        size = numbers([field.size * to_paper.scale], 2)
        return entries | {
            "FT": "/Tx",
            "Ff": _MULTILINE if field.multiline else 0,
            "V": string(field.value),
            "Q": _ALIGNMENTS[field.align],
            "DA": f"(/{self._typing_font(field).name} {size} Tf {self._streams.colors[field.color]})",
            "AP": {"N": self._appearance(("/Tx BMC", *steps, "EMC"), bounds, turn)},
        }

    def _appearance(self, steps: Iterable[Step], bounds: Rect, turn: int) -> str:
        """Never shared between fields: some programs fill one by rewriting its stream."""
        name = self._painter.begin_form(bounds)
        self._painter.paint(steps)
        return self._canvas.end_form(name, matrix=f"[{transform(rotation(turn))}]" if turn else None)

    def _typing_font(self, field: FormField) -> TypingFont:
        font = self._fonts.setdefault(font_key(field.font), TypingFont(field.font, len(self._fonts)))
        font.characters.update(field.value)
        return font


def _fields_in(ops: Iterable[Op]) -> Iterator[_FieldOnFace]:
    for op in ops:
        if isinstance(op, FormField):
            yield _FieldOnFace(op, IDENTITY, op.appearance)
        elif isinstance(op, Group):
            for field, to_group, appearance in _fields_in(op.ops):
                yield _FieldOnFace(field, to_group.then(op.matrix), (op._replace(ops=appearance),))


def _roomy_rect(field: FormField) -> Rect:
    """A reader cuts off all that lies outside a field, so the field grows to hold its value and what may be typed."""
    rect = field.rect
    if field.kind == "text" and not field.multiline:
        lacking = max(0, _TYPING_HEIGHT * field.size - rect.height)
        rect = Rect(rect.x, rect.y - lacking / 2, rect.width, rect.height + lacking)
    ink = ink_bounds(field.appearance)
    if ink is None:
        return rect
    ink = ink.grown(_ROOM_AROUND_INK)
    left, right = max(0, rect.x - ink.x), max(0, ink.right - rect.right)
    above, below = max(0, rect.y - ink.y), max(0, ink.bottom - rect.bottom)
    # Where a reader centres what is typed, the field keeps its middle.
    if not field.multiline:
        above = below = max(above, below)
    if field.align == "center":
        left = right = max(left, right)
    return Rect(rect.x - left, rect.y - above, rect.width + left + right, rect.height + above + below)


def _intersection(one: Rect, other: Rect) -> Rect:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
