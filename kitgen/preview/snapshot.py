"""All that the preview knows of a kit at one moment. The server's threads read it without a lock."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kitgen import api
from kitgen.model.laid_out import LaidOut
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem
from kitgen.model.request import Choices
from kitgen.preview.chosen import Chosen
from kitgen.preview.gallery import Gallery


@dataclass(frozen=True)
class Snapshot:
    run: str
    """Tells this preview from an earlier one at the same address."""
    choices: Choices
    """Those of the command, under those of the page."""
    version: int = 0
    chosen: Chosen = field(default_factory=Chosen)
    kit: "api.Kit | None" = None
    """The last one that could be read."""
    is_unreadable: bool = False
    """That kit is from an earlier save."""
    reading: int = 0
    """Counts the times that the kit was read."""
    options: PrintOptions = field(default_factory=PrintOptions)
    gallery: Gallery = field(default_factory=Gallery)
    glimpses: Mapping[str, LaidOut] = field(default_factory=dict)
    """By piece id: what the gallery will most likely show once the kit has been read again."""
    problems: tuple[Problem, ...] = ()
    printout: "api.Printout | None" = None
    """The last whole sheets that could be made."""
    settled: bool = False
    """The sheets, and their problems, are those of this save."""
