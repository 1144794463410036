"""Decides which copies go in which file, and has each file's sheets imposed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from kitgen.impose.sheet import LeafToPrint, Placement, Sheet, SheetSide
from kitgen.impose.sheets import impose, prints_back
from kitgen.model.face import Face, Leaf
from kitgen.model.laid_out import Batch, LaidOut
from kitgen.model.piece import Envelope, Piece
from kitgen.model.print_options import PrintOptions, Sides


class LeafOrigin(NamedTuple):
    """Which leaf of which copy an imposed leaf is. Both count from 1."""

    batch: Batch
    copy: int
    leaf: int


class PrintedSide(NamedTuple):
    """What one page of a document shows."""

    number: int
    """Of its sheet, from 1."""
    sheet: Sheet
    name: Literal["front", "back"]
    side: SheetSide


@dataclass(frozen=True)
class Document:
    """One PDF. It has one stock and one way of printing its sides, so that it is one job for the printer."""

    path: str
    stock: str
    sides: Sides
    sheets: tuple[Sheet, ...]
    origins: tuple[LeafOrigin, ...]
    """By a placement's `leaf_index`."""
    envelope: Envelope | None = None
    """Where files are grouped by envelope."""
    backs: tuple[PrintedSide, ...] = ()
    """For the second file of `--sides manual`. It has no `sheets`, since it goes on those of the file before."""
    first_page: int = 1
    """With `--group-by one`, all documents have the same path, and each is a range of its pages."""

    @property
    def printed_sides(self) -> list[PrintedSide]:
        """One for each page."""
        sides = []
        for number, sheet in enumerate(self.sheets, 1):
            sides.append(PrintedSide(number, sheet, "front", sheet.front))
            if sheet.back:
                sides.append(PrintedSide(number, sheet, "back", sheet.back))
        return [*sides, *self.backs]

    @property
    def pages(self) -> int:
        return len(self.printed_sides)

    @property
    def copies(self) -> int:
        return sum(origin.leaf == 1 for origin in self.origins) if self.sheets else 0

    def piece_at(self, placement: Placement) -> Piece:
        return self.origins[placement.leaf_index].batch.piece


class _PrintedBatch(NamedTuple):
    batch: Batch
    leaves: list[Leaf]
    """As each copy goes on paper."""


def arrange(batches: Sequence[Batch], options: PrintOptions) -> list[Document]:
    printed = _as_printed(batches, options)
    # All of a deck's cards of one size go in one file, though only some of them may have backs.
    two_sided = {(batch.piece.deck.id, leaf.front.size) for batch, leaves in printed for leaf in leaves if leaf.back}
    files: dict[tuple[str, ...], list[_PrintedBatch]] = {}
    for each in printed:
        has_backs = any((each.batch.piece.deck.id, leaf.front.size) in two_sided for leaf in each.leaves)
        files.setdefault(_name_parts(each.batch, has_backs, options), []).append(each)

    order = sorted(files) if options.group_by == "envelope" else list(files)
    taken: set[str] = set()
    documents = [_document(_free_name("-".join(parts), taken), files[parts], options) for parts in order]
    return [each for document in documents for each in _for_one_side_at_a_time(document, options, taken)]


def ink_filter(options: PrintOptions) -> Callable[[Face], Face]:
    """What each face goes through on its way to paper. One that is used many times stays one face."""
    if not options.low_ink:
        return lambda face: face
    from kitgen.writers.low_ink import low_ink

    return cache(low_ink)


def cards_in_a_copy(laid: LaidOut, options: PrintOptions) -> int:
    """How many things come off the cutter for one copy. Whole pages count as one, however many they are."""
    return 1 if laid.page else max(1, len(_leaves_on_paper(laid, options)))


def _as_printed(batches: Sequence[Batch], options: PrintOptions) -> list[_PrintedBatch]:
    filtered = ink_filter(options)
    printed = []
    for batch in batches:
        leaves = _leaves_on_paper(batch.laid, options)
        printed.append(_PrintedBatch(batch, [Leaf(filtered(front), back and filtered(back)) for front, back in leaves]))
    return printed


_prints_back = lru_cache(maxsize=256)(prints_back)


def _leaves_on_paper(laid: LaidOut, options: PrintOptions) -> list[Leaf]:
    """A back that cannot go with its front becomes a further front, unless it is mere decoration and unwanted."""

    back_is_wanted = laid.essential_back or laid.page or options.sides == "fold"
    leaves = []
    for front, back in laid.leaves:
        if back and _prints_back(front.size, laid.page, options):
            leaves.append(Leaf(front, back))
        elif back and back_is_wanted:
            leaves += [Leaf(front), Leaf(back)]
        else:
            leaves.append(Leaf(front))
    return leaves


def _name_parts(batch: Batch, has_backs: bool, options: PrintOptions) -> tuple[str, ...]:
    """Of the file that the batch goes in."""
    deck = batch.piece.deck
    if options.group_by == "deck":
        return (deck.id,)
    sides = options.sides if has_backs else "fronts"
    if options.group_by in ("stock", "one"):
        return deck.stock, sides
    return batch.envelope.id, deck.stock, sides


def _document(path: str, printed: Sequence[_PrintedBatch], options: PrintOptions) -> Document:
    leaves, origins = [], []
    for batch, leaves_of_a_copy in printed:
        name = batch.piece.id.replace("/", "-")
        for copy in batch.copies:
            label = name if copy == 1 else f"{name}#{copy}"
            for number, (front, back) in enumerate(leaves_of_a_copy, 1):
                leaves.append(LeafToPrint(front, back, batch.laid.page, label))
                origins.append(LeafOrigin(batch, copy, number))
    first = printed[0].batch
    return Document(
        path=path,
        stock=first.piece.deck.stock,
        sides=options.sides if any(leaf.back for leaf in leaves) else "fronts",
        sheets=tuple(impose(leaves, options)),
        origins=tuple(origins),
        envelope=first.envelope if options.group_by == "envelope" else None,
    )


def _for_one_side_at_a_time(document: Document, options: PrintOptions, taken: set[str]) -> list[Document]:
    """Its fronts and its backs as two files, if that is how it is printed. Else the document itself."""
    if document.sides != "manual":
        return [document]
    stem = document.path.removesuffix(".pdf")
    fronts = tuple(replace(sheet, back=None) for sheet in document.sheets)
    backs = [side for side in document.printed_sides if side.name == "back"]
    if options.reverse_backs:
        backs.reverse()
    return [
        replace(document, path=_free_name(f"{stem}-fronts", taken), sheets=fronts),
        replace(document, path=_free_name(f"{stem}-backs", taken), sheets=(), backs=tuple(backs)),
    ]


def _free_name(stem: str, taken: set[str]) -> str:
    """Joined names may collide, as `a-b` with `c` and `a` with `b-c` do."""
    name, number = stem, 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem}-{number}"
    taken.add(name.casefold())
    return f"{name}.pdf"
