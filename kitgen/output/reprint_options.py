"""The print options that a reprint must share with the kit on paper, if it is to go in the same envelopes."""

from collections.abc import Mapping

from kitgen.model.lengths import millimetres
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, warning
from kitgen.model.sizes import PAPERS, size_name


def typed_options(options: PrintOptions) -> dict[str, str]:
    """Each as it would be typed under `print:`. `players` is blank for the kit's own seating."""
    name = size_name(options.paper)
    return {
        "paper": name if name and name in PAPERS else "x".join(map(millimetres, options.paper)),
        "sides": options.sides,
        "back_offset": ",".join(map(millimetres, options.back_offset)),
        "players": str(options.players or ""),
        "low_ink": "true" if options.low_ink else "false",
    }


def mismatches(before: Mapping[str, str], options: PrintOptions) -> list[Problem]:
    """A warning for each option that is not what it was."""
    problems = []
    for key, now in typed_options(options).items():
        was = before.get(key, now)
        if was != now:
            message = f"the kit was built with {_flag(key, was)}, but this reprint with {_flag(key, now)}"
            fix = f"give {_flag(key, was)}" if was else "leave out --players"
            problems.append(warning("reprint-differs", message, hint=f"{fix}, unless you mean to change it"))
    return problems


def _flag(key: str, value: str) -> str:
    if key == "low_ink":
        return "--low-ink" if value == "true" else "--no-low-ink"
    return f"--{key.replace('_', '-')} {value}" if value else "the kit's own seating"
