"""For a print shop: a PDF for each deck, one face a page with bleed and crop marks, and an order sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kitgen.model.colors import BLACK, Color
from kitgen.model.die import Die
from kitgen.model.face import Face, FormField, Group, Op, Path, SharedOps, Stroke
from kitgen.model.geometry import Outline, Rect, Segment, moved
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import INCH, POINT, millimetres
from kitgen.model.page import Page, Placed
from kitgen.model.print_options import PICTURE_DPI
from kitgen.model.problems import KitError, Problem, note, quoted
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import CARDS, Size, size_name
from kitgen.writers.exports.checks import PRINT_DPI, coarse_pictures, unsafe_text
from kitgen.writers.exports.cut_files import svg_bytes
from kitgen.writers.exports.interface import Card, ExportFile, ExportRun, Pack, Target

_BLEED = 3.0
_MARK_GAP, _MARK_END, _BORDER = 4.0, 9.0, 10.0  # from the trim
TypeColor = Callable[[Color, float], Color]


class _PressFaces:
    """Faces as a press needs them. One that is used many times stays one face, and so is stored once."""

    def __init__(self, type_color: TypeColor | None) -> None:
        self._type_color = type_color
        self._made: dict[Face, Face] = {}

    def of(self, face: Face) -> Face:
        if face not in self._made:
            self._made[face] = Face(face.size, self._ops(face.ops, 1), face.bleed, face.key)
        return self._made[face]

    def _ops(self, ops: Iterable[Op], scale: float) -> tuple[Op, ...]:
        """With form fields as plain marks, which a press cannot leave out, and type in the colors for a press."""
        made: list[Op] = []
        for op in ops:
            if isinstance(op, Group) and not isinstance(op.ops, SharedOps):
                made.append(op._replace(ops=self._ops(op.ops, scale * op.matrix.scale)))
            elif isinstance(op, FormField):
                if op.kind == "text" or op.checked:
                    made += self._ops(op.appearance, scale)
            elif isinstance(op, GlyphRun) and self._type_color:
                made.append(op._replace(color=self._type_color(op.color, op.size * scale)))
            else:
                made.append(op)
        return tuple(made)


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    from kitgen.writers.exports.cmyk import Inks, type_color
    from kitgen.writers.pdf.document import write_pdf

    if run.options.cmyk or run.options.icc or run.options.ink_limit:
        inks, press_faces = Inks(run.options.icc, run.options.ink_limit), _PressFaces(type_color)
    else:
        inks, press_faces = None, _PressFaces(None)

    rows = []
    for stem, group in groupby(packs, key=lambda pack: pack.stem):
        deck_packs = list(group)
        deck = deck_packs[0].deck
        pages: list[Page] = []
        for pack in deck_packs:
            rows.append(_order_row(pack, len(pages) + 1, run))
            pages += _pack_pages(pack, press_faces)
        pdf = write_pdf(
            pages,
            title=f"{run.title}: {deck.name or deck.id}",
            duplex="long" if all(map(_has_backs, deck_packs)) else None,
            convert=inks,
            picture_dpi=max(run.options.picture_dpi or PICTURE_DPI, PRINT_DPI),
            progress=run.progress,
        )
        yield ExportFile(f"{stem}.pdf", pdf, deck.id)
        yield from _die_files(deck_packs)

    order = {
        "title": run.incidental_name(run.title),
        "rows": rows,
        "bleed": millimetres(_BLEED),
        "cmyk": inks is not None,
        "profile": run.incidental_name(run.options.icc.name) if run.options.icc else "",
    }
    pages = []
    for page in run.lay_out("order-sheet", order):
        placed = tuple(each._replace(face=press_faces.of(each.face)) for each in page.placed)
        pages.append(Page(page.size, placed))
    yield ExportFile("order-sheet.pdf", write_pdf(pages, title=run.title, convert=inks))


def _die_files(packs: Sequence[Pack]) -> Iterator[ExportFile]:
    """An SVG for each of a deck's dies, named for the first piece that has it where there are several."""
    first_with: dict[Die, Card] = {}
    for card in (card for pack in packs for card in pack.cards):
        if card.front.die:
            first_with.setdefault(card.front.die, card)
    for die, card in first_with.items():
        name = packs[0].stem if len(first_with) == 1 else f"{packs[0].stem}/{card.stem}"
        yield ExportFile(f"{name}-die.svg", svg_bytes(card.front.size, [die]), packs[0].deck.id)


def _check(packs: Sequence[Pack], options: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    """A shop makes any size. Tokens and the like are held only to their layout's own safe margin."""
    from kitgen.writers.exports.cmyk import Inks

    cards = [pack for pack in packs if size_name(pack.size) in CARDS]
    problems = [*unsafe_text(cards, _BLEED, "a print shop"), *coarse_pictures(packs)]
    for deck in dict.fromkeys(pack.deck for pack in packs if any(card.front.die for card in pack.cards)):
        message = f"deck {quoted(deck.id)} has a die, which its PDF does not show"
        problems.append(note("die-file", message, hint="ask the shop to cut and fold by the file ending in -die.svg"))
    try:
        Inks(options.icc)
    except KitError as failure:
        problems += failure.problems
    return packs, problems


def _has_backs(pack: Pack) -> bool:
    return any(card.back for card in pack.cards)


def _needs_backs(pack: Pack) -> bool:
    return _has_backs(pack) and not (pack.is_page or pack.is_board)


def _order_row(pack: Pack, first_page: int, run: ExportRun) -> dict[str, object]:
    return {
        "file": run.incidental_name(f"{pack.stem}.pdf"),
        "stock": run.incidental_name(pack.deck.stock),
        "millimeters": [millimetres(side) for side in pack.size],
        "inches": [f"{round(side / INCH, 2):g}" for side in pack.size],
        "two_sided": _has_backs(pack),
        "pieces": pack.copies,
        "first_page": first_page,
        "last_page": first_page - 1 + pack.copies * (2 if _has_backs(pack) else 1),
    }


def _pack_pages(pack: Pack, press_faces: _PressFaces) -> list[Page]:
    """A page for each side of each copy, and a bookmark at each card's first."""
    has_backs = _has_backs(pack)
    pages: list[Page] = []
    for card in pack.cards:
        faces = [card.front]
        if has_backs:
            faces.append(card.back or Face(pack.size, ()))
        sides = [_page(press_faces.of(face)) for face in faces]
        for copy in range(card.copies):
            bookmarks = (card.piece.name or card.piece.id,) if copy == 0 else ()
            pages += [replace(sides[0], bookmarks=bookmarks), *sides[1:]]
    return pages


def _page(face: Face) -> Page:
    trim = Rect(_BORDER, _BORDER, *face.size)
    placed = Placed(face, moved(_BORDER, _BORDER), Rect(0, 0, *face.size).grown(_BLEED))
    paper = trim.grown(_BORDER)
    return Page(Size(paper.width, paper.height), (placed,), (_crop_marks(trim),), trim, trim.grown(_BLEED))


def _crop_marks(trim: Rect) -> Path:
    segments: list[Segment] = []
    for x, out_x in ((trim.x, -1), (trim.right, 1)):
        for y, out_y in ((trim.y, -1), (trim.bottom, 1)):
            segments += [("M", x + out_x * _MARK_GAP, y), ("L", x + out_x * _MARK_END, y)]
            segments += [("M", x, y + out_y * _MARK_GAP), ("L", x, y + out_y * _MARK_END)]
    return Path(Outline(tuple(segments)), None, Stroke(BLACK, 0.25 * POINT))


SHOP = Target(
    _write, options=("cmyk", "icc", "ink_limit", "picture_dpi"), bleed=_BLEED, needs_backs=_needs_backs, check=_check
)
