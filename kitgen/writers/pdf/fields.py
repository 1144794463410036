"""Makes the form fields of faces into fields that a PDF reader can fill."""

import math
from collections import Counter

from kitgen.model.face import FormField, Group, flattened
from kitgen.model.geometry import Matrix, Rect, rotation
from kitgen.model.page import Placed
from kitgen.writers.pdf.objects import Entries, Objects, box, numbers, string, transform
from kitgen.writers.pdf.painter import Content, Painter
from kitgen.writers.pdf.typing_font import TypingFont

_PRINTS = 4
_MULTILINE = 1 << 12
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}


class Form:
    """The fields of one document."""

    def __init__(self, objects: Objects, painter: Painter) -> None:
        self._objects = objects
        self._painter = painter
        self._roots: list[str] = []
        self._families: dict[str, tuple[str, list[str]]] = {}
        self._taken: set[tuple[str, str]] = set()
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._fonts: dict[tuple[object, ...], TypingFont] = {}

    def widgets(self, placed: Placed, to_paper: Matrix, page: str) -> list[str]:
        """Adds a face's fields in drawing order, which is the order that the Tab key takes."""
        widgets = []
        for op, matrix in flattened(placed.face.ops):
            if not isinstance(op, FormField):
                continue
            shown = _shared(matrix.rect(op.rect), placed.clip)  # a tile holds only a part of its face
            if shown.width > 0 and shown.height > 0:
                face_to_paper = placed.matrix.then(to_paper)
                looks = self._looks(op, matrix.then(face_to_paper), face_to_paper.rect(shown))
                widgets.append(self._add(placed.label, op.name, {**looks, "P": page}))
        return widgets

    def finish(self) -> str | None:
        """The reference of the document's form, if it has any field."""
        if not self._roots:
            return None
        for label, (reference, kids) in self._families.items():
            self._objects.fill(reference, {"T": string(self._unique("", label)), "Kids": kids})
        fonts = {font.name: font.write(self._objects) for font in self._fonts.values()}
        default = f"(/{next(iter(fonts))} 0 Tf 0 g)" if fonts else None
        return self._objects.add({"Fields": self._roots, "DR": {"Font": fonts}, "DA": default})

    def _add(self, label: str, name: str, looks: Entries) -> str:
        entries = {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS, "TU": string(name), **looks}
        entries["T"] = string(self._unique(label, name))
        kids = self._roots
        if label:
            if label not in self._families:
                self._families[label] = self._objects.reserve(), []
                self._roots.append(self._families[label][0])
            entries["Parent"], kids = self._families[label]
        kids.append(self._objects.add(entries))
        return kids[-1]

    def _unique(self, label: str, name: str) -> str:
        """Fields of one name would share one value. A full stop would start a further level of name."""
        unique = name = name.replace(".", "_") or "field"
        while (label, unique) in self._taken:
            self._repeats[label, name] += 1
            unique = f"{name}-{self._repeats[label, name] + 1}"
        self._taken.add((label, unique))
        return unique

    def _looks(self, field: FormField, to_paper: Matrix, rect: Rect) -> Entries:
        """All that depends on what a field shows and where it lies. Readers can turn a field only by quarters."""
        turn = round(math.degrees(math.atan2(to_paper.b, to_paper.a)) / 90) % 4 * 90
        upright = rotation(-turn).rect(rect)
        bounds = Rect(0, 0, upright.width, upright.height)
        to_bounds = to_paper.then(rotation(-turn)).then(Matrix(e=-upright.x, f=-upright.y))
        drawn = self._painter.paint([Group(field.appearance, to_bounds)], Content())
        entries: dict[str, object] = {"Rect": box(rect), "MK": {"R": turn} if turn else None}
        if field.kind == "check":
            state = "/Yes" if field.checked else "/Off"
            states = {"Yes": self._appearance(drawn, bounds, turn), "Off": self._appearance(Content(), bounds, turn)}
            return entries | {"FT": "/Btn", "V": state, "AS": state, "AP": {"N": states}}
        drawn.parts = ["/Tx BMC", *drawn.parts, "EMC"]
        size = numbers([field.size * to_paper.scale], 2)
        return entries | {
            "FT": "/Tx",
            "Ff": _MULTILINE * field.multiline,
            "V": string(field.value),
            "Q": _ALIGNMENTS[field.align],
            "DA": f"(/{self._font(field).name} {size} Tf {self._painter.colors[field.color]})",
            "AP": {"N": self._appearance(drawn, bounds, turn)},
        }

    def _appearance(self, content: Content, bounds: Rect, turn: int) -> str:
        """Never shared between fields: some programs fill one by rewriting its stream."""
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box(bounds), "Resources": content.resources()}
        return self._objects.stream(
            content.data(), {**entries, "Matrix": [transform(rotation(turn))] if turn else None}
        )

    def _font(self, field: FormField) -> TypingFont:
        key = field.font.data, field.font.index, field.font.axes
        font = self._fonts.setdefault(key, TypingFont(field.font, len(self._fonts)))
        font.characters.update(field.value)
        return font


def _shared(one: Rect, other: Rect) -> Rect:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
