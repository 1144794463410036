"""What the person running kitgen asks for. A command or a Python call parses it once, and these values go inward."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen.model.print_options import GroupBy, PrintOptions, Sides
from kitgen.model.sizes import Size

PASTED_NAMES = "the pasted names"
"""What a problem gives as their file."""


@dataclass(frozen=True)
class Choices:
    """How a kit is loaded. The loaded kit carries them."""

    players: int | None = None
    allowed: tuple[Path, ...] = ()
    """Folders outside the kit that it may read."""
    fonts: tuple[Path, ...] = ()
    """The first sets all text, and the others supply characters that it lacks."""
    fallback_fonts: tuple[Path, ...] = ()
    """These only supply characters that the other fonts lack."""
    symbols: Mapping[str, str] = field(default_factory=dict)
    """For one data file: codes to the icons that they print as."""
    language: str | None = None
    """For one data file: it stands for `language` in kit.yaml."""
    size: str | None = None
    """This and those down to `skip` are for one data file, and stand for the keys of a deck's entry in kit.yaml."""
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """Our names to the file's headers."""
    worksheet: str | None = None
    header: int | None = None
    groups: bool | None = None
    skip: tuple[str, ...] = ()
    preset: str | Mapping[str, Any] | None = None
    """For a kit: the id of one of its presets, or a mapping such as stands under an id in `presets`."""
    without: tuple[str, ...] | None = None
    """For a kit, like the three below. None leaves it as `print:` has it."""
    rooms: int | None = None
    names: Path | None = None
    pasted_names: str | None = None
    """The text of a sign-up sheet, from the preview. It takes the place of `names`."""
    large_print: bool | None = None
    room: int | None = None
    """Which of several rooms to load, from 1. None takes the first, and marks no piece with it."""
    cache: bool = False
    """Whether its pieces are kept from one run to the next. Only `build` and `check` ask for that."""


@dataclass(frozen=True)
class KitRequest:
    """A kit that is yet to be loaded."""

    kit: str | Path | None = None
    """A folder, a kit file, one data file or a bundled kit's name. None takes the usual one."""
    choices: Choices = field(default_factory=Choices)


@dataclass(frozen=True)
class PrintFlags:
    """The print options that were given for one run. None leaves an option as the kit has it.

    Those that choose content, such as the head count, are not among them, but among the `Choices`.
    """

    paper: Size | None = None
    margin: float | None = None
    bleed: float | None = None
    sides: Sides | None = None
    back_offset: tuple[float, float] | None = None
    group_by: GroupBy | None = None
    low_ink: bool | None = None
    fillable: bool | None = None
    picture_dpi: int | None = None
    gap: float | None = None
    nest: bool | None = None
    reverse_backs: bool | None = None

    def applied_to(self, options: PrintOptions) -> PrintOptions:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return replace(options, **given)


@dataclass(frozen=True)
class ExportOptions:
    dpi: int = 300
    bleed: float = 0
    base_url: str | None = None
    cmyk: bool = False
    icc: Path | None = None
    """A press's profile, which implies `cmyk`."""
    picture_dpi: int | None = None
    """None leaves it as the kit has it."""
    ink_limit: int | None = None
    """The most that the four inks may add up to, in percent. It implies `cmyk` too."""


@dataclass(frozen=True)
class Destination:
    """Where a build or an export goes."""

    folder: Path | None = None
    """None takes the usual folder under output/."""
    overwrite: bool = False
    """Whether it may replace files that kitgen did not write."""
