"""For a print shop: a PDF for each deck, one face a page with bleed and crop marks, and an order sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, Literal

from kitgen.model.colors import BLACK, Color
from kitgen.model.face import Face, FormField, Group, Op, Path, Stroke
from kitgen.model.geometry import Outline, Rect, Segment, moved
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import INCH, POINT, millimetres
from kitgen.model.page import Page, Placed
from kitgen.model.problems import KitError, Problem
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import CARDS, Size, size_name
from kitgen.writers.exports.checks import coarse_pictures, unsafe_text
from kitgen.writers.exports.interface import ExportFile, ExportRun, Pack, Target

_BLEED = 3.0
_MARK_GAP, _MARK_END, _BORDER = 4.0, 9.0, 10.0  # from the trim
TypeColor = Callable[[Color, float], Color]


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    from kitgen.writers.exports.cmyk import Inks, type_color
    from kitgen.writers.pdf.document import write_pdf

    inks = Inks(run.options.icc) if run.options.cmyk or run.options.icc else None

    @cache
    def for_press(face: Face) -> Face:
        return Face(face.size, _flat(face.ops, type_color if inks else None), face.bleed, face.key)

    rows: list[dict[str, Any]] = []
    for stem, parts in groupby(packs, key=lambda pack: pack.stem):
        pages: list[Page] = []
        for pack in parts:
            rows.append(_order_row(pack, first_page=len(pages) + 1))
            for card in pack.cards:
                blank = Face(pack.size, ()) if _has_backs(pack) else None
                pages += [_page(for_press(face)) for face in (card.front, card.back or blank) if face] * card.copies
        title = f"{run.title}: {pack.deck.name or pack.deck.id}"
        duplex: Literal["long"] | None = (
            "long" if all(row["two_sided"] for row in rows if row["file"] == f"{stem}.pdf") else None
        )
        pdf = write_pdf(pages, title=title, duplex=duplex, convert=inks, progress=run.progress)
        yield ExportFile(f"{stem}.pdf", pdf, pack.deck.id)
    order = {
        "title": run.printable(run.title, 36),
        "rows": [row | {key: run.printable(row[key], 40) for key in ("file", "stock")} for row in rows],
        "bleed": millimetres(_BLEED),
        "cmyk": bool(inks),
        "profile": run.printable(run.options.icc.name, 60) if run.options.icc else "",
    }
    sheets = run.lay_out("order-sheet", order)
    pages = [Page(sheet.size, tuple(p._replace(face=for_press(p.face)) for p in sheet.placed)) for sheet in sheets]
    yield ExportFile("order-sheet.pdf", write_pdf(pages, title=run.title, convert=inks))


def _check(packs: Sequence[Pack], options: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    """A shop makes any size. Tokens and the like are held only to their layout's own safe margin."""
    from kitgen.writers.exports.cmyk import Inks

    cards = [pack for pack in packs if size_name(pack.size) in CARDS]
    problems = [*unsafe_text(cards, _BLEED, "a print shop"), *coarse_pictures(packs)]
    try:
        Inks(options.icc)
    except KitError as failure:
        problems += failure.problems
    return packs, problems


def _has_backs(pack: Pack) -> bool:
    return any(card.back for card in pack.cards)


def _order_row(pack: Pack, first_page: int) -> dict[str, Any]:
    return {
        "file": f"{pack.stem}.pdf",
        "stock": pack.deck.stock,
        "millimeters": [millimetres(side) for side in pack.size],
        "inches": [f"{round(side / INCH, 2):g}" for side in pack.size],
        "two_sided": _has_backs(pack),
        "pieces": pack.copies,
        "first_page": first_page,
        "last_page": first_page - 1 + pack.copies * (2 if _has_backs(pack) else 1),
    }


def _page(face: Face) -> Page:
    trim = Rect(_BORDER, _BORDER, *face.size)
    placed = Placed(face, moved(_BORDER, _BORDER), Rect(0, 0, *face.size).grown(_BLEED))
    return Page(Size(*trim.grown(_BORDER)[2:]), (placed,), (_crop_marks(trim),), trim, trim.grown(_BLEED))


def _crop_marks(trim: Rect) -> Path:
    segments: list[Segment] = []
    for x, out_x in ((trim.x, -1), (trim.right, 1)):
        for y, out_y in ((trim.y, -1), (trim.bottom, 1)):
            segments += [("M", x + out_x * _MARK_GAP, y), ("L", x + out_x * _MARK_END, y)]
            segments += [("M", x, y + out_y * _MARK_GAP), ("L", x, y + out_y * _MARK_END)]
    return Path(Outline(tuple(segments)), None, Stroke(BLACK, 0.25 * POINT))


def _flat(ops: Iterable[Op], type_color: TypeColor | None, scale: float = 1) -> tuple[Op, ...]:
    """With form fields as plain marks, which a press cannot leave out, and type in the colors for a press."""
    flat: list[Op] = []
    for op in ops:
        if isinstance(op, Group):
            flat.append(op._replace(ops=_flat(op.ops, type_color, scale * op.matrix.scale)))
        elif isinstance(op, FormField):
            flat += _flat(op.appearance, type_color, scale) if op.kind == "text" or op.checked else ()
        elif isinstance(op, GlyphRun) and type_color:
            flat.append(op._replace(color=type_color(op.color, op.size * scale)))
        else:
            flat.append(op)
    return tuple(flat)


SHOP = Target(
    _write,
    options=("cmyk", "icc"),
    bleed=_BLEED,
    needs_backs=lambda pack: _has_backs(pack) and not (pack.is_page or pack.is_board),
    check=_check,
)
