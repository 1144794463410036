"""The last step of loading: names go on the tents, what is unwanted is left out, and each envelope gets its label."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kitgen.games.deck_type import LABELS, TOKENS
from kitgen.games.protocol import Components, Supply
from kitgen.games.supplies import shared_supplies
from kitgen.games.wording import Words
from kitgen.kit.attendees import with_attendees
from kitgen.kit.decks import worded_name
from kitgen.kit.envelopes import Envelopes
from kitgen.kit.kit_file import KitFile
from kitgen.kit.labels import label_pieces
from kitgen.kit.leaving_out import chosen_omissions, ids_left_out, possible_omissions, remaining_pieces
from kitgen.kit.model import Omission, Packing
from kitgen.kit.rooms import Room
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem, error, has_errors, note, quoted
from kitgen.model.wording import fill


class Wishes(NamedTuple):
    room: Room
    without: Sequence[str]
    without_at: Location | None
    """None if the flag gives them."""


class Packed(NamedTuple):
    pieces: list[Piece]
    all_pieces: list[Piece]
    """With those that are left out, which another piece may still show."""
    supplies: list[Supply]
    packing: Packing


def pack(
    pieces: Sequence[Piece],
    games: Sequence[Components],
    envelopes: Envelopes,
    kit_file: KitFile,
    words: Words,
    wishes: Wishes,
    problems: list[Problem],
) -> Packed:
    seats = [seat for game in games for seat in game.seats]
    pieces = with_attendees(pieces, seats, wishes.room.attendees)
    labels_entry = kit_file.built_in.get(LABELS.id)
    supplied = {id for game in games for supply in game.supplies for id, count in supply.envelopes.items() if count}
    possible = possible_omissions(pieces, supplied, envelopes, worded_name(LABELS, words) if labels_entry else None)
    known_ids = [*kit_file.built_in, *(entry.id for entry in kit_file.free), *envelopes.planned]
    chosen = chosen_omissions(wishes.without, possible, known_ids, wishes.without_at, problems)
    remaining = list(remaining_pieces(pieces, chosen))
    if pieces and not remaining:
        message = "all of the kit is left out, so there is nothing to print"
        problems.append(error("empty-kit", message, wishes.without_at, "leave out less"))

    played = [game for game in games if _is_played(game, remaining)]
    gone = {id for each in chosen for id in each.envelope_ids}
    gone |= {planned.envelope.id for game in games if game not in played for planned in game.envelopes}
    moved = {id: taker for game in played for id, taker in game.fallback_envelopes.items() if id in gone}
    needed = [game.supplies for game in played]
    if any(each.id == TOKENS.id and not each.is_envelope for each in chosen) and played:
        needed.append(list(_in_place_of_tokens(pieces, words)))
    elif moved:
        needed.append(_outside(envelopes.planned.keys() - moved, _in_place_of_tokens(pieces, words)))
    supplies = [_outside(gone, _after_moving(moved, each)) for each in needed]
    problems += _decks_lost_with_envelopes(possible, chosen, played, remaining, wishes.without_at)
    optional = _optional_envelopes(played)
    used = {envelope.id for piece in remaining for envelope, _ in piece.copies}
    used |= {id for each in supplies for supply in each for id, count in supply.envelopes.items() if count}

    labels = []
    if labels_entry and not has_errors(problems) and LABELS.id not in [each.id for each in chosen]:
        labels = label_pieces(remaining, envelopes.planned, labels_entry, words, supplies, optional)
    seated = _seated(wishes.room, seats, remaining, problems)
    packing = Packing(
        room=wishes.room._replace(attendees=wishes.room.attendees[:seated]),
        seats=len(seats),
        staff=tuple(shared_supplies(_outside(gone, game.staff) for game in played)),
        envelope_ids=frozenset(used),
        optional_envelopes=optional,
        possible_omissions=tuple(possible),
        omissions=tuple(chosen),
        ids_left_out=tuple(ids_left_out(possible, chosen, remaining, used)),
    )
    return Packed([*remaining, *labels], [*pieces, *labels], shared_supplies(supplies), packing)


def _is_played(game: Components, remaining: Sequence[Piece]) -> bool:
    ids = {f"{plan.deck}/{plan.id}" for plan in game.pieces}
    return any(piece.id in ids for piece in remaining)


def _optional_envelopes(played: Sequence[Components]) -> tuple[str, ...]:
    """A game is optional only beside one that is not."""
    if all(game.is_optional for game in played):
        return ()
    return tuple(planned.envelope.id for game in played if game.is_optional for planned in game.envelopes)


def _outside(gone: Collection[str], supplies: Iterable[Supply]) -> list[Supply]:
    """The supplies without the shares of the envelopes that are gone."""
    kept = []
    for supply in supplies:
        count = supply.count - sum(share for id, share in supply.envelopes.items() if id in gone)
        if count:
            envelopes = {id: share for id, share in supply.envelopes.items() if id not in gone}
            kept.append(supply._replace(count=count, envelopes=envelopes))
    return kept


def _after_moving(moved: Mapping[str, str], supplies: Iterable[Supply]) -> Iterator[Supply]:
    """`moved` gives the envelope that takes another's share."""
    for supply in supplies:
        shares: Counter[str] = Counter()
        for id, share in supply.envelopes.items():
            shares[moved.get(id, id)] += share
        yield supply._replace(envelopes=dict(shares))


def _decks_lost_with_envelopes(
    possible: Sequence[Omission],
    chosen: Sequence[Omission],
    played: Sequence[Components],
    remaining: Sequence[Piece],
    at: Location | None,
) -> list[Problem]:
    """A note for the decks that nobody named, and that a game in play has lost whole."""
    lost_ids = {plan.deck for game in played for plan in game.pieces} - {piece.deck.id for piece in remaining}
    lost = [each for each in possible if each.id in lost_ids and not each.is_envelope and each not in chosen]
    if not lost:
        return []
    names = ", ".join(quoted(each.title) for each in lost)
    message = f"the envelopes that are left out hold all of {names}, so none of those is printed"
    return [note("deck-left-out", message, at, "to keep them, name decks to leave out, not envelopes")]


def _in_place_of_tokens(pieces: Iterable[Piece], words: Words) -> Iterator[Supply]:
    for piece in pieces:
        if piece.deck.id == TOKENS.id:
            name = fill(words["decks"]["supplies"]["stand_ins"], name=piece.name)
            yield Supply(piece.id, name, piece.count, {envelope.id: count for envelope, count in piece.copies})


def _seated(room: Room, seats: Sequence[str], remaining: Sequence[Piece], problems: list[Problem]) -> int:
    """How many of the room's names are printed."""
    if not room.attendees or has_errors(problems):
        return 0
    file = room.attendees[0].file
    if not {piece.id for piece in remaining} & set(seats):
        reason = "the name tents are left out" if seats else "this kit has no name tents"
        hint = "give no names, or leave out neither the tents nor their envelope" if seats else "give no names"
        problems.append(error("bad-option", f"the names would not be printed, since {reason}", file, hint))
        return 0
    if blank := len(seats[len(room.attendees) :]):
        where = f" in room {room.number}" if room.number else ""
        message = f"{blank} of the {len(seats)} tents{where} {'has' if blank == 1 else 'have'} no name yet"
        problems.append(note("blank-tents", message, file, "--players sets the number of seats"))
    return len(seats)
