"""Cuts a loaded kit down to what `--only` names, so that an error in another deck stands in nobody's way."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from kitgen.kit.model import Kit
from kitgen.model.problems import KitError, has_errors, note
from kitgen.output.reprint import chosen_ids
from kitgen.sources.names import folded


def chosen_pieces(kit: Kit, only: Sequence[str], printed_ids: Iterable[str] = ()) -> set[str]:
    """The ids that `--only` means, among the kit's pieces and those that are on paper. Raises KitError."""
    piece_ids = [piece.id for piece in kit.pieces if piece.count]
    try:
        return chosen_ids(only, [*piece_ids, *printed_ids], kit.pieces)
    except KitError:
        # After an error pieces may be missing, and then the error is what to report.
        problems = kit.problems_of(_named_decks(kit, only))
        if has_errors(problems):
            raise KitError(problems) from None
        raise


def kit_with_only(kit: Kit, piece_ids: Collection[str]) -> Kit:
    """The kit with just these pieces, and with the problems that concern their decks."""
    decks = {piece_id.partition("/")[0] for piece_id in piece_ids}
    problems = kit.problems_of(decks)
    if has_errors(kit.problems) and not has_errors(problems):
        message = "the kit has errors in decks that --only leaves out"
        problems.append(note("errors-elsewhere", message, hint="kitgen check lists them"))
    pieces = tuple(piece for piece in kit.pieces if piece.id in piece_ids)
    return replace(kit, pieces=pieces, problems=tuple(problems))


def _named_decks(kit: Kit, only: Sequence[str]) -> list[str]:
    names = [folded(name.strip()).removesuffix(".pdf") for entry in only for name in entry.split(",")]
    named = {name.partition("/")[0] for name in names}
    return [deck for deck in kit.deck_ids if folded(deck) in named]
