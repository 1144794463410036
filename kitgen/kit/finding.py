"""Works out which kit a command means: a folder, its kit.yaml, one data file or a bundled kit's name."""

import os
from pathlib import Path
from typing import NamedTuple

from kitgen.model.problems import Location, Problem, did_you_mean, note, quoted, refusal
from kitgen.sources import bundled
from kitgen.sources.data import DATA_SUFFIXES
from kitgen.sources.files import KitFiles, shown
from kitgen.sources.names import file_name

DEFAULT_KIT = "blucifer-winter"
KIT_FILES = ("kit.yaml", "kit.yml")


class FoundKit(NamedTuple):
    path: Path
    """A kit.yaml, or one data file."""
    name: str
    """Names the output folder."""
    note: Problem | None = None
    """Says which kit was taken, where none was named."""

    @property
    def is_data_file(self) -> bool:
        return self.path.name.lower() not in KIT_FILES


def find_kit(source: str | Path | None) -> FoundKit:
    """Raises KitError if `source` names no kit."""
    if source is None:
        if here := _in_folder(Path.cwd()):
            return here._replace(note=note("kit-chosen", f"using the kit in the current folder, {quoted(here.name)}"))
        message = f"there is no kit.yaml in the current folder, so using the bundled kit {quoted(DEFAULT_KIT)}"
        return FoundKit(bundled.CONTENT / DEFAULT_KIT / "kit.yaml", DEFAULT_KIT, note("kit-chosen", message))
    path = Path(os.path.abspath(source))  # noqa: PTH100 (resolving would follow a link out of the kit's folder)
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an over-long name)
        return _from_file(path)
    is_folder = os.path.isdir(path)  # noqa: PTH112
    if is_folder and (found := _in_folder(path)):
        return found
    if str(source) in bundled.bundled_kits():
        return FoundKit(bundled.CONTENT / source / "kit.yaml", str(source))
    if is_folder:
        tables = [name for name in KitFiles(path).listing(".") if Path(name).suffix.lower() in DATA_SUFFIXES]
        hint = f"name one data file, such as {shown(path / tables[0])}, or " if tables else ""
        raise refusal(
            "missing-kit",
            f"the folder {quoted(source)} has no kit.yaml",
            hint=hint + "start a kit with: kitgen new DIR",
        )
    guess = did_you_mean(path.name, [*KitFiles(path.parent).listing("."), *bundled.bundled_kits()])
    if not guess.startswith("did you mean"):
        guess = "give a kit's folder, a data file, or one of the bundled kits: " + ", ".join(bundled.bundled_kits())
    raise refusal("missing-kit", f"there is no kit or data file {quoted(source)}", hint=guess)


def _in_folder(folder: Path) -> FoundKit | None:
    found = next(filter(None, map(KitFiles(folder).optional, KIT_FILES)), None)
    return FoundKit(found, folder.name or "kit") if found else None


def _from_file(path: Path) -> FoundKit:
    if path.name.lower() in KIT_FILES:
        return FoundKit(path, path.parent.name or "kit")
    if path.suffix.lower() not in DATA_SUFFIXES:
        hint = "save it as one of " + ", ".join(DATA_SUFFIXES)
        raise refusal("unknown-format", f"{quoted(path.name)} is not a kit or a data file", Location(shown(path)), hint)
    return FoundKit(path, path.stem if path.stem.strip(". ") else file_name(path.stem, "cards"))
