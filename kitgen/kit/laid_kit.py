"""Every piece of a kit laid out, with all that is wrong so far."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from kitgen.kit.cache.pieces import PieceCache
from kitgen.kit.column_notes import with_column_notes
from kitgen.kit.held_cards import outgrown_boxes
from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.labels import is_label, recounted
from kitgen.kit.model import Kit
from kitgen.kit.picture_reading import read_ahead
from kitgen.kit.pictured_numbers import pictured_numbers
from kitgen.kit.piece_layout import lay_out_pieces
from kitgen.kit.undrawn_keys import undrawn_keys
from kitgen.layout.engine import Engine, Setup
from kitgen.layout.shared_faults import one_for_each_cause
from kitgen.model.laid_out import Batch, LaidOut
from kitgen.model.piece import AUTOMATIC_FIELD, Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, has_errors, quoted
from kitgen.model.progress import Progress, silent

LayOut = Callable[[Piece, Envelope | None, Setup], LaidOut]
CountCards = Callable[[LaidOut, PrintOptions], int]
"""How many cards one copy of a piece takes on paper."""


@dataclass(frozen=True)
class LaidKit:
    kit: Kit
    options: PrintOptions
    engine: Engine
    batches: tuple[Batch, ...]
    """In the kit's order. A piece with an error may have no leaves."""
    problems: tuple[Problem, ...]
    """The kit's and the layouts', without waived warnings."""
    cache: PieceCache | None = None


def engine_for(kit: Kit, previous: Engine | None = None, cache: PieceCache | None = None) -> Engine:
    files = cache.files if cache else kit.files
    engine = Engine(files, kit.variables, kit.choices.fonts, previous, kit.choices.fallback_fonts, kit.symbols)
    engine.use_pieces(kit.showable_pieces)
    return engine


def lay_out_kit(
    kit: Kit,
    options: PrintOptions,
    engine: Engine,
    progress: Progress = silent,
    lay_out: LayOut | None = None,
    with_hashes: bool = True,
    count_cards: CountCards | None = None,
    cache: PieceCache | None = None,
) -> LaidKit:
    """`lay_out` stands in for the engine's own, for a caller who remembers earlier results.

    Without `count_cards`, the labels count each copy as one. With a `cache`, the engine must have been made for it.
    """
    setup = Setup.of(options)

    def laid_out(pieces: list[Piece], done_before: int) -> Iterable[list[LaidOut]]:
        if lay_out:
            read_ahead(pieces, engine.assets.pictures, progress)
            return ([lay_out(piece, envelope, setup) for envelope, _ in piece.copies] for piece in pieces)

        def on_done(done: int) -> None:
            progress("laying out", done_before + done, len(kit.pieces))

        return lay_out_pieces(pieces, engine, setup, with_hashes, on_done, progress, cache)

    batches: list[Batch] = []

    def laid_pieces() -> Iterator[tuple[Piece, list[LaidOut]]]:
        """The labels come last, since they count the cards that the other pieces make."""
        others = [piece for piece in kit.pieces if not is_label(piece)]
        yield from zip(others, laid_out(others, 0), strict=True)
        labels = [piece for piece in kit.pieces if is_label(piece)]
        if count_cards:
            labels = _counted_labels(labels, kit, batches, options, engine, count_cards)
        yield from zip(labels, laid_out(labels, len(others)), strict=True)

    found: list[Problem] = []
    for piece, by_envelope in laid_pieces():
        first = 1
        for (envelope, count), laid in zip(piece.copies, by_envelope, strict=True):
            found += laid.problems
            if count:
                batches.append(Batch(piece, envelope, laid, range(first, first + count)))
            first += count
    # Past a limit, a layout is given up.
    layouts = KitLayouts(kit, engine) if has_errors(found) else KitLayouts(kit, engine, cache, batches)
    problems = [*kit.problems, *one_for_each_cause(found), *_telltale_backs(batches), *undrawn_keys(kit, layouts)]
    if errors := _errors_in_shown_decks(kit, batches):  # which may be the very reason that a piece is missing
        problems = [*(each for each in problems if each.code != "unknown-piece" or not each.piece), *errors]
    problems += pictured_numbers(kit, engine, layouts, batches)
    problems += outgrown_boxes(kit, engine, options)
    if any(kit.fields.values()):
        from kitgen.kit.layout_comparisons import impossible_comparisons  # it needs Jinja

        problems += impossible_comparisons(kit, engine)
    if kit.kit_file and not has_errors(problems):  # a mistake may be the very reason that a column is not read
        problems = with_column_notes(problems, kit, layouts, batches)
    if any(AUTOMATIC_FIELD in piece.data for piece in kit.pieces):
        from kitgen.kit.automatic.notes import continued_notes

        problems += continued_notes(batches)
    return LaidKit(kit, options, engine, tuple(batches), tuple(kit.waive(dict.fromkeys(problems))), cache)


def _errors_in_shown_decks(kit: Kit, batches: Iterable[Batch]) -> list[Problem]:
    """Those of loading. They count though the deck itself is not printed."""
    decks = {shown.deck for batch in batches for shown in batch.laid.shows}
    return [each for each, concerned in kit.decks_concerned.items() if each.severity == "error" and concerned & decks]


def _counted_labels(
    labels: list[Piece],
    kit: Kit,
    batches: Iterable[Batch],
    options: PrintOptions,
    engine: Engine,
    count_cards: CountCards,
) -> list[Piece]:
    """With `--only`, a label also lists pieces that are not laid out yet."""
    laid = {batch.piece.id: batch.laid for batch in batches}

    def cards_of(piece: Piece) -> int:
        if piece.deck.binding:
            return 1
        return count_cards(laid.get(piece.id) or engine.lay_out(piece, None, Setup.of(options)), options)

    return recounted(labels, kit.all_pieces, cards_of)


def _telltale_backs(batches: Iterable[Batch]) -> Iterator[Problem]:
    """A warning for each face-down deck in which a card can be told from its back."""
    decks: dict[str, dict[object, Piece]] = {}
    too_long: dict[str, Piece] = {}
    for piece, _, laid, _ in batches:
        if piece.deck.face_down:
            if laid.goes_onto_back:
                too_long.setdefault(piece.deck.id, piece)
            for _, back in laid.leaves:
                decks.setdefault(piece.deck.id, {}).setdefault(back and back.look, piece)
    for looks in decks.values():
        if len(looks) > 1:
            first, other, *_ = looks.values()
            whose = f"{quoted(first.name)} and {quoted(other.name)}" if first is not other else quoted(first.name)
            message = f"deck {quoted(first.deck.id)} is played face down, but the backs of {whose} differ"
            hint = "show nothing of the card or its envelope on the back, or set face_down: false"
            if long := too_long.get(first.deck.id):
                hint = f"shorten {quoted(long.name)}, whose text goes on to its back, or set face_down: false"
            at = first.deck.location or (other.source.location if other.source is not None else None)
            yield Problem("warning", "backs-differ", message, at, hint, piece=other.id)
