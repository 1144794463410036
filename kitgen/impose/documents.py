"""The third step: which copies go in which file, and where on its sheets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from kitgen.impose.sheet import Item, Sheet
from kitgen.impose.sheets import fits, impose, prints_back
from kitgen.impose.tiles import best_tiling
from kitgen.model import limits
from kitgen.model.face import Face, Leaf
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Envelope
from kitgen.model.print_options import PrintOptions, Sides
from kitgen.model.problems import Problem, error, note, quoted
from kitgen.model.sizes import PAPERS, Size, size_name

_MOST_LEAVES = 2 * limits.PIECES
_USUAL_AREA = PrintOptions(Size(PAPERS["a4"].width, PAPERS["letter"].height)).area


class Entry(NamedTuple):
    """What one imposed item is."""

    batch: Batch
    copy: int
    leaf: int


@dataclass(frozen=True)
class Document:
    """One PDF. It has one stock and one way of printing its sides, so that it is one job for the printer."""

    path: str
    stock: str
    sides: Sides
    sheets: tuple[Sheet, ...]
    entries: tuple[Entry, ...]
    """A spot's `item` is a place in this."""
    envelope: Envelope | None = None
    """Where files are grouped by envelope."""

    @property
    def pages(self) -> int:
        return sum(2 if sheet.back else 1 for sheet in self.sheets)

    @property
    def copies(self) -> int:
        return sum(entry.leaf == 1 for entry in self.entries)


def paper_problems(batches: Sequence[Batch], options: PrintOptions) -> list[Problem]:
    """What stands in the way of putting these on this paper. Where there is an error, they cannot be arranged."""
    kinds = {
        (b.piece.deck.id, leaf.front.size, leaf.back is None): b for b in reversed(batches) for leaf in b.laid.leaves
    }
    problems = []
    tiles: dict[Size, int] = {}
    for (_, size, backless), (piece, _, laid, _) in reversed(kinds.items()):
        what = f"{piece.kind} {quoted(piece.name)} is {size}"
        at = piece.deck.location or (piece.source.location if piece.source is not None else None)
        if fits(size, options):
            if options.sides == "fold" and not (backless or laid.page or fits(size, options, folded=True)):
                problems.append(
                    note("not-folded", f"{what}, too large to fold on this paper; its back prints by itself")
                )
        elif not laid.tile:
            message = f"{what}, but {_paper_name(options.paper)} has room for {options.area} inside its margins"
            problems.append(Problem("error", "too-large", message, at, _room_for(size, options), piece=piece.id))
        else:
            tiles[size] = best_tiling(size, options.paper, options.margin).count
            if tiles[size] > limits.LEAVES:
                message = f"{what}: {tiles[size]:,} tiles, past the limit of {limits.LEAVES} sheets for a piece"
                problems.append(error("limit", message, at, "choose larger paper, or make it smaller"))
    cramped = (b.piece for b in batches if b.laid.page and any(each.code == "overflow" for each in b.laid.problems))
    if not options.area.holds(_USUAL_AREA) and (page := next(cramped, None)):
        message = f"{_paper_name(options.paper)} leaves only {options.area} for full pages such as {quoted(page.name)}"
        problems.append(error("paper-too-small", message, hint="use A4, Letter or larger paper, or a smaller margin"))
    total = sum(len(b.copies) * tiles.get(leaf.front.size, 1) for b in batches for leaf in b.laid.leaves)
    if total > _MOST_LEAVES:
        message = f"the kit comes to {total:,} cards and pages, past the limit of {_MOST_LEAVES:,} in a build"
        problems.append(error("limit", message, hint="lower the counts, or split the kit in two"))
    return list(dict.fromkeys(problems))


def arrange(batches: Sequence[Batch], options: PrintOptions) -> list[Document]:
    backed = cache(lambda size, page: prints_back(size, page, options))
    restyle = restyler(options)
    printed = [(batch, list(_leaves(batch, backed, options, restyle))) for batch in batches]
    two_sided = {(batch.piece.deck.id, leaf.front.size) for batch, leaves in printed for leaf in leaves if leaf.back}
    groups: dict[tuple[str, ...], tuple[list[Item], list[Entry]]] = {}
    for batch, leaves in printed:
        deck = batch.piece.deck
        sides = options.sides if any((deck.id, leaf.front.size) in two_sided for leaf in leaves) else "fronts"
        keys = {"deck": (deck.id,), "stock": (deck.stock, sides), "envelope": (batch.envelope.id, deck.stock, sides)}
        items, entries = groups.setdefault(keys[options.group_by], ([], []))
        name = batch.piece.id.replace("/", "-")
        for copy in batch.copies:
            for number, (front, back) in enumerate(leaves, 1):
                items.append(Item(front, back, batch.laid.page, name if copy == 1 else f"{name}#{copy}"))
                entries.append(Entry(batch, copy, number))
    documents = []
    taken: set[str] = set()
    for key in sorted(groups) if options.group_by == "envelope" else groups:
        items, entries = groups[key]
        first = entries[0].batch
        documents.append(
            Document(
                _free_name("-".join(key), taken),
                first.piece.deck.stock,
                options.sides if any(item.back for item in items) else "fronts",
                tuple(impose(items, options)),
                tuple(entries),
                first.envelope if options.group_by == "envelope" else None,
            )
        )
    return documents


def restyler(options: PrintOptions) -> Callable[[Face], Face]:
    """What each face goes through on its way to paper. One that is used many times stays one face."""
    if not options.low_ink:
        return lambda face: face
    from kitgen.writers.low_ink import low_ink

    return cache(low_ink)


def _leaves(
    batch: Batch, backed: Callable[[Size, bool], bool], options: PrintOptions, restyle: Callable[[Face], Face]
) -> Iterator[Leaf]:
    """A back that cannot go with its front becomes a further front, unless it is mere decoration and unwanted."""
    laid = batch.laid
    for front, back in laid.leaves:
        if back and backed(front.size, laid.page):
            yield Leaf(restyle(front), restyle(back))
            continue
        yield Leaf(restyle(front))
        if back and (laid.essential_back or laid.page or options.sides == "fold"):
            yield Leaf(restyle(back))


def _free_name(stem: str, taken: set[str]) -> str:
    """Joined names may collide, as `a-b` with `c` and `a` with `b-c` do."""
    name, number = stem, 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem}-{number}"
    taken.add(name.casefold())
    return f"{name}.pdf"


def _paper_name(paper: Size) -> str:
    name = size_name(paper)
    return f"{name.capitalize()} paper ({paper})" if name in PAPERS else f"paper of {paper}"


def _room_for(size: Size, options: PrintOptions) -> str:
    papers = sorted(PAPERS, key=lambda name: PAPERS[name].width * PAPERS[name].height)
    larger = next((name for name in papers if fits(size, PrintOptions(PAPERS[name], options.margin))), None)
    first = f"use --paper {larger}" if larger else "use larger paper"
    return f"{first}, make it smaller, or set tile: true in its layout to split it over sheets"
