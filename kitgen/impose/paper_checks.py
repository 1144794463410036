"""Finds what stands in the way of putting pieces on the chosen paper."""

from collections.abc import Iterator, Sequence

from kitgen.impose.nests import NESTED_SHAPES
from kitgen.impose.sheets import fits
from kitgen.impose.tiles import best_tiling
from kitgen.model import limits
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, error, note, quoted
from kitgen.model.sizes import PAPERS, Size, size_name

_MOST_LEAVES = 2 * limits.PIECES
_USUAL_AREA = PrintOptions(Size(PAPERS["a4"].width, PAPERS["letter"].height)).area


def paper_problems(batches: Sequence[Batch], options: PrintOptions) -> list[Problem]:
    """Where there is an error, the pieces cannot be arranged."""
    problems = []
    tile_counts: dict[Size, int] = {}
    for batch, size, has_back in _first_of_each_size(batches):
        piece = batch.piece
        what = f"{piece.kind} {quoted(piece.name)} is {size}"
        at = piece.deck.location or (piece.source.location if piece.source is not None else None)
        if fits(size, options):
            is_folded = options.sides == "fold" and has_back and not batch.laid.page
            if is_folded and not fits(size, options, folded=True):
                message = f"{what}, too large to fold on this paper; its back prints by itself"
                problems.append(note("not-folded", message))
        elif batch.laid.tile:
            tile_counts[size] = best_tiling(size, options.paper, options.margin).count
            if tile_counts[size] > limits.LEAVES:
                message = f"{what}: {tile_counts[size]:,} tiles, past the limit of {limits.LEAVES} sheets for a piece"
                problems.append(error("limit", message, at, "choose larger paper, or make it smaller"))
        else:
            message = f"{what}, but {_paper_name(options.paper)} has room for {options.area} inside its margins"
            hint = _how_to_fit(size, options, piece)
            problems.append(Problem("error", "too-large", message, at, hint, piece=piece.id))

    if too_small := _too_small_for_pages(batches, options):
        problems.append(too_small)

    problems += _idle_options(batches, options)
    problems += _backs_left_out(batches, options)

    total = 0
    for batch in batches:
        total += len(batch.copies) * sum(tile_counts.get(leaf.front.size, 1) for leaf in batch.laid.leaves)
    if total > _MOST_LEAVES:
        message = f"the kit comes to {total:,} cards and pages, past the limit of {_MOST_LEAVES:,} in a build"
        problems.append(error("limit", message, hint="lower the counts, or split the kit in two"))
    return list(dict.fromkeys(problems))


def _first_of_each_size(batches: Sequence[Batch]) -> Iterator[tuple[Batch, Size, bool]]:
    """One piece speaks for all in its deck that are of its size, with a back or without."""
    seen = set()
    for batch in batches:
        for leaf in batch.laid.leaves:
            size, has_back = leaf.front.size, leaf.back is not None
            if (batch.piece.deck.id, size, has_back) not in seen:
                seen.add((batch.piece.deck.id, size, has_back))
                yield batch, size, has_back


def _idle_options(batches: Sequence[Batch], options: PrintOptions) -> Iterator[Problem]:
    if options.reverse_backs and options.sides != "manual":
        yield note("idle-option", f"reverse_backs does nothing with sides {options.sides}", hint="add --sides manual")
    if not options.nest:
        return
    leaves = [leaf for batch in batches for leaf in batch.laid.leaves if leaf.front.shape in NESTED_SHAPES]
    if not leaves:
        yield note("idle-option", "nest does nothing here: no piece has a cut of circle or hexagon")
    elif options.sides == "fold" and any(leaf.back for leaf in leaves):
        message = "pieces that are folded on to their backs lie in rows, and are not nested"
        yield note("idle-option", message, hint="to nest them, use --sides duplex or manual")


def _backs_left_out(batches: Sequence[Batch], options: PrintOptions) -> Iterator[Problem]:
    """Only the kit's author knows whether play needs a back."""
    if options.sides != "fronts":
        return
    decks = dict.fromkeys(
        batch.piece.deck.id
        for batch in batches
        if not (batch.laid.essential_back or batch.laid.page) and any(leaf.back for leaf in batch.laid.leaves)
    )
    if decks:
        message = f"with sides fronts, these decks print without their backs: {', '.join(map(quoted, decks))}"
        hint = 'if play needs one, use --sides fold or manual, or put "essential: true" in its layout\'s back'
        yield note("backs-left-out", message, hint=hint)


def _too_small_for_pages(batches: Sequence[Batch], options: PrintOptions) -> Problem | None:
    """On small paper, the paper is to blame for a full page that overflows."""
    if options.area.holds(_USUAL_AREA):
        return None
    for batch in batches:
        if batch.laid.page and any(problem.code == "overflow" for problem in batch.laid.problems):
            example = quoted(batch.piece.name)
            message = f"{_paper_name(options.paper)} leaves only {options.area} for full pages such as {example}"
            return error("paper-too-small", message, hint="use A4, Letter or larger paper, or a smaller margin")
    return None


def _paper_name(paper: Size) -> str:
    name = size_name(paper)
    return f"{name.capitalize()} paper ({paper})" if name in PAPERS else f"paper of {paper}"


def _how_to_fit(size: Size, options: PrintOptions, piece: Piece) -> str:
    if piece.deck.binding:
        return "leave out its size, and it is set for the paper in use; or use larger paper"
    other_ways = "make it smaller, or set tile: true in its layout to split it over sheets"
    if piece.kind == "box":
        other_ways = "or share the cards among several boxes"
    for name, paper in sorted(PAPERS.items(), key=lambda entry: entry[1].width * entry[1].height):
        if fits(size, PrintOptions(paper, options.margin)):
            return f"use --paper {name}, {other_ways}"
    return f"use larger paper, {other_ways}"
