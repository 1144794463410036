"""Loads a kit: reads and checks its files, and lists every piece that it prints."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.kit.finding import find_kit
from kitgen.kit.load_data_file import load_data_file
from kitgen.kit.load_folder import load_folder
from kitgen.kit.model import Kit
from kitgen.model.limits import PIECES
from kitgen.model.piece import AUTOMATIC_FIELD, Piece
from kitgen.model.problems import Location, Problem, error, has_errors
from kitgen.model.request import Choices
from kitgen.sources.files import KitFiles, display_path

_NO_CHOICES = Choices()


def load_kit(source: str | Path | None = None, choices: Choices = _NO_CHOICES) -> Kit:
    """Raises KitError only if there is nothing to go on with; otherwise `problems` holds all that was found."""
    found = find_kit(source)
    files = KitFiles(found.folder, tuple(choices.allowed))
    problems = [found.note] if found.note else []
    if found.is_data_file:
        kit = load_data_file(found, files, choices, problems)
    else:
        kit = load_folder(found, files, choices, problems)
    if not kit.pieces and not has_errors(problems):
        hint = "give a card at least one copy"
        problems.append(error("empty-kit", "the kit has nothing to print", Location(display_path(found.path)), hint))
    if excess := _past_limit(kit.pieces):
        problems.append(excess)
        kit = replace(kit, pieces=(), all_pieces=())
    used = {envelope.id for piece in kit.pieces for envelope, _ in piece.copies} | kit.packing.envelope_ids
    envelopes = tuple(envelope for envelope in kit.envelopes if envelope.id in used)
    kit = replace(kit, kit_file=None if found.is_data_file else found.path, choices=choices)
    if any(AUTOMATIC_FIELD in piece.data for piece in kit.all_pieces):
        _measure_automatic_decks(kit)
    if any(read.entry.holds for read in kit.lists_as_read.values()):
        from kitgen.kit.held_cards import with_sized_boxes  # these need the layout engine
        from kitgen.kit.laid_kit import engine_for

        kit = with_sized_boxes(kit, engine_for(kit), problems)
    return replace(kit, envelopes=envelopes, problems=tuple(dict.fromkeys(problems)))


def _measure_automatic_decks(kit: Kit) -> None:
    # These need the layout engine, which any other free deck loads without.
    from kitgen.kit.automatic.measuring import measure_decks
    from kitgen.kit.laid_kit import engine_for
    from kitgen.layout.engine import Setup

    measure_decks(kit.all_pieces, engine_for(kit), Setup.of(kit.print_options))


def _past_limit(pieces: Sequence[Piece]) -> Problem | None:
    """The error stands at the piece that takes the kit past the limit."""
    so_far = 0
    for piece in pieces:
        so_far += piece.count
        if so_far > PIECES:
            total = sum(each.count for each in pieces)
            message = f"the kit has {total:,} copies, past the limit of {PIECES:,} pieces in a build"
            at = piece.source.location if piece.source is not None else piece.deck.location
            return error("limit", message, at, "lower the counts, or split the kit in two")
    return None
