"""The Python interface. It imports the stages only when called, so that `import kitgen` stays quick."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.progress import Progress, silent

if TYPE_CHECKING:
    from kitgen.kit.model import Kit
    from kitgen.kit.source import Source
    from kitgen.output.build import Built

_SOURCE_OPTIONS = ("allow_folders", "size", "encoding", "columns", "fonts")


def load_kit(kit: str | Path | None = None, *, players: int | None = None, **options: Any) -> "Kit":
    """Reads a kit and checks its content, but not its layout. Raises KitError if it has errors."""
    if unknown := options.keys() - set(_SOURCE_OPTIONS):
        raise TypeError(f"load_kit() has no option {min(unknown)!r}")
    loaded = _source(kit, options).load(players)
    if has_errors(loaded.problems):
        raise KitError(loaded.problems)
    return loaded


def check(kit: "str | Path | Kit | None" = None, **options: Any) -> list[Problem]:
    """All that `build` would find with the same options. Writes nothing, and never raises KitError."""
    from kitgen.output.build import check_kit

    return check_kit(_source(kit, options), _print_flags(options))


def build(
    kit: "str | Path | Kit | None" = None,
    output: str | Path | None = None,
    *,
    only: str | Iterable[str] = (),
    changed: bool = False,
    progress: Progress = silent,
    **options: Any,
) -> "Built":
    """Writes the kit's PDFs, as `kitgen build` does. Raises KitError, and then nothing was written."""
    from kitgen.output.build import build_kit

    names = [only] if isinstance(only, str) else list(only)
    folder = None if output is None else Path(output)
    return build_kit(_source(kit, options), _print_flags(options), folder, names, changed, progress)


def _source(kit: "str | Path | Kit | None", options: Mapping[str, Any]) -> "Source":
    from kitgen.kit.source import Source

    def paths(key: str) -> tuple[Path, ...]:
        value = options.get(key) or ()
        return tuple(map(Path, [value] if isinstance(value, str | Path) else value))

    size, encoding, columns = options.get("size"), options.get("encoding"), options.get("columns") or {}
    return Source(kit, paths("allow_folders"), size, encoding, columns, paths("fonts"))


def _print_flags(options: Mapping[str, Any]) -> dict[str, Any]:
    from kitgen.model.print_options import OPTIONS

    if unknown := options.keys() - {*OPTIONS, *_SOURCE_OPTIONS}:
        raise TypeError(f"there is no option {min(unknown)!r}")
    return {name: value for name, value in options.items() if name in OPTIONS}
