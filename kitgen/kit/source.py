"""The first step: which kit is meant, how it is read, and with which options it is printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from kitgen.kit.finding import find_kit
from kitgen.kit.load import load_kit
from kitgen.kit.model import Choices, Kit
from kitgen.model.lengths import millimetres
from kitgen.model.print_options import PrintOptions, read_print_options
from kitgen.model.problems import KitError, error, refusal

_SMALLEST_AREA = 20


@dataclass(frozen=True)
class Source:
    """KIT, and the flags that say how to read it."""

    kit: str | Path | Kit | None = None
    allowed: tuple[Path, ...] = ()
    size: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    fonts: tuple[Path, ...] = ()

    def load(self, players: object = None) -> Kit:
        """Raises KitError only if there is nothing to go on with. Waived warnings are left out of its problems."""
        options, problems = read_print_options({"players": players})
        if problems:
            raise KitError(problems)
        if isinstance(self.kit, Kit):
            if options.players or self.allowed or self.size or self.encoding or self.columns:
                raise refusal("bad-option", "this kit is loaded already", hint="give such options to load_kit")
            return self.kit
        kit = load_kit(self.kit, Choices(options.players, self.allowed, self.size, self.encoding, self.columns))
        found = dict.fromkeys([*kit.problems, *read_print_options(kit.print)[1]])
        return replace(kit, problems=tuple(kit.waive(found)))

    def output_folder(self, chosen: Path | None = None) -> Path:
        return chosen or Path("output", (self.kit if isinstance(self.kit, Kit) else find_kit(self.kit)).name)


def print_options(kit: Kit, flags: Mapping[str, object]) -> PrintOptions:
    """The kit's own, under the flags as typed. Raises KitError if nothing can be printed with them."""
    options, problems = read_print_options(flags, read_print_options(kit.print)[0])
    if min(options.area) < _SMALLEST_AREA:
        message = f"paper of {options.paper} with a margin of {millimetres(options.margin)} mm leaves no room to print"
        typed = kit.print and flags.get("paper") is None and flags.get("margin") is None
        at = kit.print.location if kit.print and typed else None
        problems.append(error("paper-too-small", message, at, "choose larger paper or a smaller margin"))
    if problems:
        raise KitError([*kit.problems, *problems])
    return options
