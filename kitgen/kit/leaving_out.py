"""`--without`: takes decks and envelopes out of a kit."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from kitgen.games.deck_type import LABELS
from kitgen.kit.envelopes import Envelopes
from kitgen.kit.model import Omission
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem, quoted, unknown_name
from kitgen.sources.names import folded


def possible_omissions(
    pieces: Sequence[Piece], supplied: Iterable[str], envelopes: Envelopes, labels_name: str | None
) -> list[Omission]:
    """The decks, and then the envelopes, of which those `supplied` may hold no piece. A shared id means the deck."""
    decks: dict[str, Omission] = {}
    in_envelope = dict.fromkeys(supplied, 0)
    for piece in pieces:
        deck = decks.get(piece.deck.id, Omission(piece.deck.id, piece.deck.name or piece.deck.id, False, 0))
        decks[deck.id] = deck._replace(pieces=deck.pieces + piece.count)
        for envelope, count in piece.copies:
            in_envelope[envelope.id] = in_envelope.get(envelope.id, 0) + count
    if labels_name is not None:
        decks[LABELS.id] = Omission(LABELS.id, labels_name, False, len(in_envelope))

    group_of = {id: group for group, ids in envelopes.for_each_player.items() for id in ids}
    groups: dict[str, list[str]] = {}
    for id in envelopes.planned:
        if id in in_envelope:
            groups.setdefault(group_of.get(id, id), []).append(id)
    omissions = list(decks.values())
    for group, ids in groups.items():
        name = envelopes.planned[ids[0]].envelope.name
        title = name.removesuffix(" 1") if group in envelopes.for_each_player else name
        if folded(group) not in map(folded, decks):
            omissions.append(Omission(group, title, True, sum(in_envelope[id] for id in ids), tuple(ids)))
    return omissions


def chosen_omissions(
    names: Iterable[str],
    possible: Sequence[Omission],
    empty_ids: Collection[str],
    at: Location | None,
    problems: list[Problem],
) -> list[Omission]:
    """By id or by printed name. `empty_ids` are known too, and have nothing to leave out."""
    meanings = {folded(each.title): each for each in reversed(possible)} | {folded(each.id): each for each in possible}
    chosen = []
    for name in names:
        key = folded(name).removesuffix(".pdf")
        if key in meanings:
            chosen.append(meanings[key])
        elif key not in map(folded, empty_ids):
            message = f"{'print: without' if at else '--without'}: the kit has no deck or envelope {quoted(name)}"
            problem = unknown_name("unknown-piece", message, at, name, [each.id for each in possible])
            if "/" in name:
                problem = replace(problem, hint="to leave out one card, give it 0 copies, as a preset can")
            problems.append(problem)
    return list(dict.fromkeys(chosen))


def remaining_pieces(pieces: Iterable[Piece], omissions: Sequence[Omission]) -> Iterator[Piece]:
    """A piece keeps its number, so that it matches the same piece from a whole kit."""
    decks = {each.id for each in omissions if not each.is_envelope}
    envelopes = {id for each in omissions for id in each.envelope_ids}
    for piece in pieces:
        copies = tuple((envelope, count) for envelope, count in piece.copies if envelope.id not in envelopes)
        if copies and piece.deck.id not in decks:
            yield piece if copies == piece.copies else replace(piece, copies=copies)


def ids_left_out(
    possible: Sequence[Omission], chosen: Sequence[Omission], remaining: Sequence[Piece], envelopes: set[str]
) -> list[str]:
    """`kit.without` in a template: those chosen, and any that they leave empty. `envelopes` still hold something."""
    decks = {LABELS.id, *(piece.deck.id for piece in remaining)}
    return [
        each.id
        for each in possible
        if each in chosen or not (envelopes & set(each.envelope_ids) if each.is_envelope else each.id in decks)
    ]
