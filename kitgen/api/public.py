"""The three functions that the manual names for Python callers. They parse their keyword arguments."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.api.commands import build_kit, check_kit
from kitgen.api.loading import read_valid_kit
from kitgen.api.options import parse_print_options
from kitgen.model.languages import parse_language
from kitgen.model.problems import BadValue, KitError, Problem, refusal
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Choices, Destination, KitRequest, PrintFlags
from kitgen.model.sizes import parse_size

if TYPE_CHECKING:
    from kitgen.kit.model import Kit
    from kitgen.output.build import Built


_LOAD_OPTIONS = (
    "players",
    "allow_folders",
    "fonts",
    "fallback_fonts",
    "symbols",
    "size",
    "encoding",
    "columns",
    "worksheet",
    "header",
    "groups",
    "skip",
    "language",
    "preset",
    "without",
    "rooms",
    "names",
    "large_print",
)
_PRINT_FLAGS = tuple(field.name for field in fields(PrintFlags))


def load_kit(kit: str | Path | None = None, *, players: int | None = None, **options: Any) -> Kit:
    """Reads a kit and checks its content, but not its layout. Raises KitError if it has errors."""
    _refuse_unknown("load_kit", options, _LOAD_OPTIONS)
    request, _ = _parse_options(kit, {**options, "players": players})
    return read_valid_kit(request)


def check(kit: str | Path | Kit | None = None, *, cache: bool = True, **options: Any) -> list[Problem]:
    """All that `build` would find with the same options. Writes nothing, and never raises KitError."""
    _refuse_unknown("check", options, (*_LOAD_OPTIONS, *_PRINT_FLAGS))
    try:
        request, flags = _parse_options(kit, options)
    except KitError as failure:
        return list(failure.problems)
    return check_kit(_with_cache(request, cache), flags)


def build(
    kit: str | Path | Kit | None = None,
    output: str | Path | None = None,
    *,
    only: str | Iterable[str] = (),
    changed: bool = False,
    overwrite: bool = False,
    progress: Progress | None = silent,
    cache: bool = True,
    **options: Any,
) -> Built:
    """Writes the kit's PDFs, as `kitgen build` does. Raises KitError, and then nothing was written."""
    _refuse_unknown("build", options, (*_LOAD_OPTIONS, *_PRINT_FLAGS))
    request, flags = _parse_options(kit, options)
    names = [only] if isinstance(only, str) else list(only)
    destination = Destination(None if output is None else Path(output), overwrite)
    return build_kit(_with_cache(request, cache), flags, destination, names, changed, progress or silent)


def _with_cache(request: KitRequest | Kit, cache: bool) -> KitRequest | Kit:
    return replace(request, choices=replace(request.choices, cache=bool(cache)))


def _refuse_unknown(function: str, options: Collection[str], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise TypeError(f"{function}() has no option {name!r}")


def _parse_options(kit: str | Path | Kit | None, options: Mapping[str, Any]) -> tuple[KitRequest | Kit, PrintFlags]:
    """The keyword arguments of a public function, as typed values. Raises KitError."""
    from kitgen.kit.model import Kit

    if not isinstance(options.get("names"), str | Path | None):
        raise refusal("bad-value", "names must be the path of a sign-up sheet")
    values = parse_print_options(
        {name: options.get(name) for name in ("players", "rooms", "without", "large_print", *_PRINT_FLAGS)}
    )
    choices = Choices(
        players=values.pop("players"),
        large_print=values.pop("large_print"),
        rooms=values.pop("rooms"),
        without=values.pop("without"),
        names=next(iter(_paths(options.get("names"))), None),
        allowed=_paths(options.get("allow_folders")),
        fonts=_paths(options.get("fonts")),
        fallback_fonts=_paths(options.get("fallback_fonts")),
        symbols=_checked_symbols(options.get("symbols") or {}),
        language=_checked_language(options.get("language")),
        size=_checked_size(options.get("size")),
        encoding=options.get("encoding") or None,
        columns=options.get("columns") or {},
        worksheet=str(options.get("worksheet") or "") or None,
        header=_checked_header(options.get("header")),
        groups=None if options.get("groups") is None else bool(options["groups"]),
        skip=_names(options.get("skip")),
        preset=_checked_preset(options.get("preset")),
    )
    flags = PrintFlags(**values)
    if not isinstance(kit, Kit):
        return KitRequest(kit, choices), flags
    # Fonts are first used in layout, so they alone can still be chosen for a loaded kit.
    if choices != Choices(fonts=choices.fonts, fallback_fonts=choices.fallback_fonts):
        raise refusal("bad-option", "this kit is loaded already", hint="give such options to load_kit")
    if choices.fonts:
        kit = replace(kit, choices=replace(kit.choices, fonts=choices.fonts))
    if choices.fallback_fonts:
        kit = replace(kit, choices=replace(kit.choices, fallback_fonts=choices.fallback_fonts))
    return kit, flags


def _paths(value: str | Path | Iterable[str | Path] | None) -> tuple[Path, ...]:
    """They are made absolute, since a loaded kit may be built from another folder."""
    if not value:
        return ()
    if isinstance(value, str | Path):
        value = [value]
    return tuple(Path(name).absolute() for name in value)


def _checked_symbols(symbols: object) -> dict[str, str]:
    if not isinstance(symbols, Mapping) or not all(isinstance(each, str) for pair in symbols.items() for each in pair):
        hint = 'write it as symbols={"{W}": "droplet"}'
        raise refusal("bad-value", "symbols must pair each code with an icon's name", hint=hint)
    return dict(symbols)


def _checked_preset(preset: object) -> str | Mapping[str, Any] | None:
    if preset is None or isinstance(preset, str | Mapping):
        return None if preset == "" else preset
    raise refusal("bad-value", "preset must be the id of one of the kit's presets, or a mapping of changes")


def _checked_language(language: object) -> str | None:
    try:
        return parse_language(language) if language else None
    except BadValue as failure:
        raise refusal("bad-value", f"language: {failure.message}", hint=failure.hint) from None


def _names(value: str | Iterable[str] | None) -> tuple[str, ...]:
    if isinstance(value, str):
        return (value,)
    return tuple(str(name) for name in value or ())


def _checked_header(header: object) -> int | None:
    if header is None:
        return None
    if not str(header).isdecimal() or len(str(header)) > 9:
        hint = "give the row of the column names, counted from 1, or 0 for none"
        raise refusal("bad-value", f"--header: {header!r} is not the number of a row", hint=hint)
    return int(str(header))


def _checked_size(size: str | None) -> str | None:
    if not size:
        return None
    try:
        parse_size(size)
    except BadValue as failure:
        raise refusal("bad-value", f"--size: {failure.message}", hint=failure.hint) from None
    return size
