"""The plan for an event of several rooms: one shopping list, each room's folder, and who goes where."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from kitgen.impose.documents import Document
from kitgen.kit.model import Kit
from kitgen.model.page import Page
from kitgen.model.print_options import PrintOptions
from kitgen.paperwork.effort import effort_of, together
from kitgen.paperwork.instructions import plan_variables
from kitgen.paperwork.maker import PaperworkMaker


class RoomOnPaper(NamedTuple):
    kit: Kit
    folder: str
    documents: Sequence[Document]


def rooms_plan_pages(rooms: Sequence[RoomOnPaper], options: PrintOptions, maker: PaperworkMaker) -> list[Page]:
    """The rooms play at the same time, so each needs its own staff and supplies."""
    plans: list[Mapping[str, Any]] = [plan_variables(room.kit, options, room.documents, maker) for room in rooms]
    effort = together(effort_of(room.documents) for room in rooms)
    variables = {
        **plans[0],
        **{key: _added(plans, key, "count") for key in ("sleeves", "supplies", "staff")},
        "stocks": _added(plans, "stocks", "sheets"),
        "optional": _added(plans, "optional", "pieces"),
        "envelopes": sum(plan["envelopes"] for plan in plans),
        "players": rooms[0].kit.packing.room.all_players or 0,
        "sheets": effort.sheets,
        "pieces": effort.pieces,
        "effort": effort._asdict(),
        "rooms": [_room_variables(room) for room in rooms],
        "attendees": _attendees(rooms, maker),
    }
    return maker.pages("rooms-plan", variables)


def _added(plans: Iterable[Mapping[str, Any]], key: str, figure: str) -> list[dict[str, Any]]:
    """The rooms' lists as one. Entries that differ only in the figure are added up."""
    entries: dict[tuple[object, ...], dict[str, Any]] = {}
    for plan in plans:
        for entry in plan[key]:
            sameness = tuple(value for name, value in entry.items() if name != figure)
            entries.setdefault(sameness, {**entry, figure: 0})[figure] += entry[figure]
    return list(entries.values())


def _room_variables(room: RoomOnPaper) -> dict[str, object]:
    return {
        **room.kit.variables["room"],
        **effort_of(room.documents)._asdict(),
        "folder": room.folder,
        "players": room.kit.print_options.players or 0,
    }


def _attendees(rooms: Iterable[RoomOnPaper], maker: PaperworkMaker) -> list[dict[str, object]]:
    seated = [(each.name, room.kit.variables["room"]) for room in rooms for each in room.kit.packing.room.attendees]
    seated.sort(key=lambda entry: normalize("NFKD", entry[0]).casefold())
    return [{"name": maker.as_typed(name), "room": room} for name, room in seated]
