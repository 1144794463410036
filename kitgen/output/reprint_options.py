"""The print options that a reprint must share with the kit on paper, if it is to go in the same envelopes."""

from collections.abc import Mapping
from pathlib import Path, PurePath

from kitgen.kit.model import Kit
from kitgen.model.lengths import millimetres
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, quoted, refusal, warning
from kitgen.model.sizes import PAPERS, size_name
from kitgen.output.ownership import read_last_output
from kitgen.sources.files import display_path

_CHOICES = ("preset", "without", "rooms", "names", "large_print")


def typed_options(options: PrintOptions, kit: Kit) -> dict[str, str]:
    """Each as it would be typed. `players` is blank for the kit's own seating; a choice not made is left out."""
    name = size_name(options.paper)
    room = kit.packing.room
    chosen = {
        "preset": kit.preset.id if kit.preset else "",
        "without": ",".join(sorted(each.id for each in kit.packing.omissions)),
        "rooms": str(room.rooms) if room.number else "",
        "names": PurePath(room.attendees[0].file.file).name if room.attendees else "",
        "large_print": "true" if options.large_print else "",
    }
    return {
        "paper": name if name and name in PAPERS else "x".join(map(millimetres, options.paper)),
        "sides": options.sides,
        "back_offset": ",".join(map(millimetres, options.back_offset)),
        "players": str(room.all_players or ""),
        "low_ink": "true" if options.low_ink else "false",
        **{key: value for key, value in chosen.items() if value},
    }


def mismatches(before: Mapping[str, str], options: PrintOptions, kit: Kit) -> list[Problem]:
    """A warning for each option that is not what it was."""
    problems = []
    not_chosen = dict.fromkeys(_CHOICES, "") if before else {}
    before = not_chosen | dict(before)
    for key, now in (not_chosen | typed_options(options, kit)).items():
        was = before.get(key, now)
        if was != now:
            message = f"the kit was built with {_flag(key, was)}, but this reprint with {_flag(key, now)}"
            fix = f"give {_flag(key, was)}" if was else f"leave out --{key.replace('_', '-')}"
            problems.append(warning("reprint-differs", message, hint=f"{fix}, unless you mean to change it"))
    return problems


def refuse_other_rooms(folder: Path, rooms: int) -> None:
    """Raises KitError if the folder's build is for another number of rooms: no record could take such a reprint."""
    last = read_last_output(folder)
    if last is None or last.target is not None:
        return
    built_for = last.rooms or 1
    if built_for != rooms:
        message = f"the kit in {quoted(display_path(folder), 200)} was built for "
        message += "one room" if built_for == 1 else f"{built_for} rooms"
        hint = f"give --rooms {built_for}, or build the whole kit, or build into another folder with -o"
        raise refusal("bad-option", message, hint=hint)


def _flag(key: str, value: str) -> str:
    if key == "low_ink":
        return "--low-ink" if value == "true" else "--no-low-ink"
    if key == "large_print":
        return "--large-print" if value else "no --large-print"
    if value:
        return f"--{key.replace('_', '-')} {value}"
    return "the kit's own seating" if key == "players" else f"no --{key}"
