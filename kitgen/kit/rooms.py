"""Shares an event's players, and their names, among its rooms. A loaded kit is the kit of one room."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen.games.wording import Words
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem, note, quoted, refusal, warning
from kitgen.model.records import Record
from kitgen.model.request import Choices
from kitgen.model.wording import fill
from kitgen.sources.files import KitFiles
from kitgen.sources.sign_up import Attendee, read_pasted_sign_up, read_sign_up

_MOST_NAMED = 12


class Room(NamedTuple):
    number: int | None
    """None if the kit is not marked for one of several rooms."""
    rooms: int
    players: int | None
    """In this room. None leaves the kit's own seating."""
    attendees: tuple[Attendee, ...] = ()
    all_players: int | None = None
    """In all rooms together."""

    def variables(self, words: Words) -> dict[str, Any] | None:
        """`kit.room` in a template."""
        if self.number is None:
            return None
        worded = {key: fill(words["rooms"][key], n=self.number) for key in ("name", "code")}
        return {"number": self.number, "count": self.rooms, **worded}


ONLY_ROOM = Room(None, 1, None)


def with_choices(options: PrintOptions, choices: Choices) -> PrintOptions:
    """The print options that choose content, with the flags laid over the kit's."""
    given: dict[str, Any] = {name: getattr(choices, name) for name in ("players", "rooms", "without", "large_print")}
    return replace(options, **{name: value for name, value in given.items() if value is not None})


def read_attendees(
    options: PrintOptions, choices: Choices, typed: Record | None, files: KitFiles, problems: list[Problem]
) -> list[Attendee]:
    """From the file that the flag names, or else the one that `print:`, as `typed`, does."""
    try:
        if choices.pasted_names:
            attendees, found = read_pasted_sign_up(choices.pasted_names)
        elif choices.names:
            attendees, found = read_sign_up(choices.names)
        elif options.names and typed:
            attendees, found = read_sign_up(files.find(options.names, typed.at("names")))
        else:
            return []
    except KitError as failure:
        problems += failure.problems
        return []
    problems += found
    return attendees


def chosen_room(
    options: PrintOptions, choices: Choices, attendees: Sequence[Attendee], problems: list[Problem]
) -> Room:
    """Players and names are dealt to the rooms in turn, so that one more of either changes one room only.

    A command that takes no --rooms works on one room, and its --players is that room's. Raises KitError.
    """
    rooms, total = options.rooms, options.players
    if rooms > 1 and choices.room is None and choices.rooms is None:
        message = f"the kit is printed for {rooms} rooms, and this is for one of them"
        problems.append(note("one-room", message, hint="kitgen build writes them all"))
        if choices.players is not None:
            return Room(None, rooms, total, tuple(attendees[::rooms][:total]), total)
    if total is not None and total < rooms:
        message = f"{total} player{'' if total == 1 else 's'} cannot fill {rooms} rooms"
        raise refusal("too-few-players", message, hint="--players counts those of all rooms together")
    if total is not None and len(attendees) > total:
        problems.append(_no_seat(attendees, total))
        attendees = attendees[:total]
    index = (choices.room or 1) - 1
    players = None if total is None else len(range(index, total, rooms))
    return Room(choices.room if rooms > 1 else None, rooms, players, tuple(attendees[index::rooms]), total)


def _no_seat(attendees: Sequence[Attendee], seats: int) -> Problem:
    left = attendees[seats:]
    names = ", ".join(quoted(each.name) for each in left[:_MOST_NAMED]) + (", …" if len(left) > _MOST_NAMED else "")
    room_for = f"{seats:,} seat{'' if seats == 1 else 's'}"
    message = f"there are {len(attendees):,} names for {room_for}, so there is no tent for {names}"
    return warning("names-left-out", message, left[0].file, f"to seat them all, give --players {len(attendees)}")
