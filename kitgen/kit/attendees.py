"""Puts attendees' names on the pieces that stand at the seats."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.model.piece import Piece
from kitgen.model.spans import typed_at
from kitgen.sources.sign_up import Attendee
from kitgen.text.markup import raw

ATTENDEE = "attendee"
"""The variable that holds the name."""
_PLAIN = re.compile(r"(?:[^\W_]|[ .,'’\-])*")


def with_attendees(pieces: Sequence[Piece], seats: Sequence[str], attendees: Sequence[Attendee]) -> list[Piece]:
    """`seats` has a piece's id for each player, in the order of arrival. Each named copy is a piece of its own."""
    seated: dict[str, list[Attendee]] = {}
    for piece_id, attendee in zip(seats, attendees, strict=False):
        seated.setdefault(piece_id, []).append(attendee)
    taken = {piece.id.casefold() for piece in pieces}
    named: list[Piece] = []
    for piece in pieces:
        named += _named_copies(piece, seated[piece.id], taken) if piece.id in seated else [piece]
    return named


def printed_name(attendee: Attendee) -> str:
    """Nothing in it is taken for markup, and a fault in it is reported for its row."""
    text = attendee.name if _PLAIN.fullmatch(attendee.name) else raw(attendee.name)
    return typed_at(text, f"the name in row {attendee.row}", attendee.file)


def _named_copies(piece: Piece, attendees: Sequence[Attendee], taken: set[str]) -> Iterator[Piece]:
    envelope, count = piece.copies[0]
    ids = _ids(piece.id, taken)
    for attendee in attendees:
        data = {**piece.data, ATTENDEE: printed_name(attendee)}
        yield replace(piece, id=next(ids), data=data, copies=((envelope, 1),))
    if count > len(attendees):
        yield replace(piece, id=next(ids), copies=((envelope, count - len(attendees)),))


def _ids(first: str, taken: set[str]) -> Iterator[str]:
    yield first
    number = 1
    while True:
        number += 1
        if (id := f"{first}-{number}").casefold() not in taken:
            taken.add(id.casefold())
            yield id
