"""The one way in, for Python callers, the commands and the preview alike.

The first three functions are public, and parse their options. The rest take values that are parsed already.
Each imports the stages only when it is called, so that `import kitgen` and `kitgen --help` stay quick.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.model.collector import collector_paused
from kitgen.model.languages import parse_language
from kitgen.model.problems import BadValue, has_errors, refusal
from kitgen.model.problems import KitError as KitError
from kitgen.model.problems import Problem as Problem
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Choices, Destination, ExportOptions, KitRequest, PrintFlags
from kitgen.model.sizes import parse_size

if TYPE_CHECKING:
    from kitgen.dice.roll import Roll
    from kitgen.dice.totals import Distribution as Distribution
    from kitgen.kit.finding import FoundKit
    from kitgen.kit.laid_kit import LaidKit as LaidKit
    from kitgen.kit.layout_cache import LayoutCache as LayoutCache
    from kitgen.kit.model import Kit as Kit
    from kitgen.model.face import Face
    from kitgen.model.page import Page
    from kitgen.model.print_options import PrintOptions
    from kitgen.output.build import Built
    from kitgen.output.build import Pdf as Pdf
    from kitgen.output.build import PreparedBuild as PreparedBuild
    from kitgen.output.export import Exported
    from kitgen.output.record import Recorded
    from kitgen.scaffold.new import NewKit
    from kitgen.stats.counting import CountedField as CountedField
    from kitgen.stats.decks import DeckStats as DeckStats
    from kitgen.stats.matching import MatchingCards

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
)
_PRINT_FLAGS = tuple(field.name for field in fields(PrintFlags))


def load_kit(kit: str | Path | None = None, *, players: int | None = None, **options: Any) -> Kit:
    """Reads a kit and checks its content, but not its layout. Raises KitError if it has errors."""
    _refuse_unknown("load_kit", options, _LOAD_OPTIONS)
    request, _ = _parse_options(kit, {**options, "players": players})
    return read_valid_kit(request)


def check(kit: str | Path | Kit | None = None, **options: Any) -> list[Problem]:
    """All that `build` would find with the same options. Writes nothing, and never raises KitError."""
    _refuse_unknown("check", options, (*_LOAD_OPTIONS, *_PRINT_FLAGS))
    try:
        request, flags = _parse_options(kit, options)
    except KitError as failure:
        return list(failure.problems)
    return check_kit(request, flags)


def build(
    kit: str | Path | Kit | None = None,
    output: str | Path | None = None,
    *,
    only: str | Iterable[str] = (),
    changed: bool = False,
    overwrite: bool = False,
    progress: Progress | None = silent,
    **options: Any,
) -> Built:
    """Writes the kit's PDFs, as `kitgen build` does. Raises KitError, and then nothing was written."""
    _refuse_unknown("build", options, (*_LOAD_OPTIONS, *_PRINT_FLAGS))
    request, flags = _parse_options(kit, options)
    names = [only] if isinstance(only, str) else list(only)
    destination = Destination(None if output is None else Path(output), overwrite)
    return build_kit(request, flags, destination, names, changed, progress or silent)


# Options


class PrintOptionInfo(NamedTuple):
    """What a command needs to offer a print option as a flag."""

    help: str
    parse: Callable[[str], object]
    """Raises BadValue."""
    is_switch: bool
    words: tuple[str, ...]
    """Its values, if it has only a few."""


def print_option_table() -> dict[str, PrintOptionInfo]:
    from kitgen.kit.print_keys import OPTIONS
    from kitgen.schema.kinds import FLAG, OneOf

    table = {}
    for name, key in OPTIONS.items():
        words = tuple(key.kind.words) if isinstance(key.kind, OneOf) else ()
        table[name] = PrintOptionInfo(key.help, key.kind.parse, key.kind is FLAG, words)
    return table


def parse_print_options(typed: Mapping[str, object]) -> dict[str, Any]:
    """The value of each print option, from its text. A blank one is None. Raises KitError with every bad one."""
    from kitgen.kit.print_keys import read_print_options

    options, problems = read_print_options(typed)
    if problems:
        raise KitError(problems)
    return {name: None if value in (None, "") else getattr(options, name) for name, value in typed.items()}


def export_targets() -> dict[str, tuple[str, ...]]:
    """The name of each target, with the fields of ExportOptions that it reads."""
    from kitgen.writers.exports.targets import TARGETS

    return {name: target.options for name, target in TARGETS.items()}


def _refuse_unknown(function: str, options: Collection[str], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise TypeError(f"{function}() has no option {name!r}")


def _parse_options(kit: str | Path | Kit | None, options: Mapping[str, Any]) -> tuple[KitRequest | Kit, PrintFlags]:
    """The keyword arguments of a public function, as typed values. Raises KitError."""
    from kitgen.kit.model import Kit

    values = parse_print_options({name: options.get(name) for name in ("players", *_PRINT_FLAGS)})
    choices = Choices(
        players=values.pop("players"),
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


# Loading


def find_kit(request: KitRequest) -> FoundKit:
    """Which file is meant. Raises KitError if there is none."""
    from kitgen.kit import finding

    return finding.find_kit(request.kit)


def read_kit(request: KitRequest | Kit) -> Kit:
    """The kit, errors and all, without its waived warnings. Raises KitError only if there is nothing to go on with."""
    from kitgen.kit import load

    if not isinstance(request, KitRequest):
        return request
    kit = load.load_kit(request.kit, request.choices)
    return replace(kit, problems=tuple(kit.waive(kit.problems)))


def read_valid_kit(request: KitRequest | Kit) -> Kit:
    """Raises KitError if the kit's files or rules have errors."""
    kit = read_kit(request)
    if has_errors(kit.problems):
        raise KitError(kit.problems)
    return kit


# The commands. All but `check_kit` raise KitError with all that was found, and then nothing was written.


def check_kit(request: KitRequest | Kit, flags: PrintFlags, progress: Progress = silent) -> list[Problem]:
    from kitgen.output.build import lay_out, prepare_build

    with collector_paused():
        try:
            laid_kit = lay_out(read_kit(request), flags, progress)
            return list(prepare_build(laid_kit, None, progress).problems)
        except KitError as failure:
            return list(failure.problems)


def build_kit(
    request: KitRequest | Kit,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    changed: bool = False,
    progress: Progress = silent,
) -> Built:
    from kitgen.output import build

    with collector_paused():
        return build.build_kit(read_kit(request), flags, destination, only, changed, progress)


def export_kit(
    request: KitRequest,
    target: str,
    options: ExportOptions,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    progress: Progress = silent,
) -> Exported:
    from kitgen.output import export

    return export.export_kit(read_kit(request), target, options, flags, destination, only, progress)


def record_printed(request: KitRequest, folder: Path | None) -> Recorded:
    """Records the last build in the folder, or else in the kit's usual one, as on paper."""
    from kitgen.output.build import usual_folder
    from kitgen.output.leftovers import refuse_mixed_output
    from kitgen.output.ownership import is_record
    from kitgen.output.publish import refuse_someone_elses
    from kitgen.output.record import record_build
    from kitgen.output.stored import RECORD

    folder = folder or usual_folder(find_kit(request).name)
    refuse_mixed_output(folder)
    refuse_someone_elses(folder / RECORD, is_record, hint="move it, or build into another folder with -o")
    return record_build(folder)


def write_calibration(request: KitRequest, flags: PrintFlags, landscape: bool, path: Path | None) -> Path:
    """In the kit's wording and with its print options, if the request names one. Gives the path of the PDF."""
    from kitgen.output.ownership import is_untouched_pdf
    from kitgen.output.publish import refuse_someone_elses, write_file
    from kitgen.paperwork.calibration import calibration_pdf

    kit = None if request.kit is None else read_kit(request)
    if path is None:
        path = Path("output", "calibration.pdf")
        refuse_someone_elses(path, is_untouched_pdf, hint="move it, or name the file to write with -o")
    write_file(path, calibration_pdf(kit, flags, landscape))
    return path


def write_report(kit: Kit, summary: Mapping[str, Any], path: Path) -> None:
    """Writes a simulation's summary as a PDF."""
    from kitgen.output.publish import write_file
    from kitgen.paperwork.simulation_report import report_pdf

    write_file(path, report_pdf(kit, summary))


def roll_odds(kit: Kit | None, typed: str, depth: int | None) -> tuple[Roll, Distribution]:
    """With the kit's own dice, if there is a kit. Raises BadValue for a slip, and KitError past a limit."""
    from kitgen.dice.notation import USUAL_DEPTH, read_roll
    from kitgen.dice.roll import RollTooLarge
    from kitgen.dice.totals import distribution_of

    try:
        roll = read_roll(typed, kit.variables["dice"] if kit else {}, depth or USUAL_DEPTH)
        return roll, distribution_of(roll)
    except RollTooLarge as failure:
        raise refusal("limit", failure.message, hint=failure.hint) from None


def count_matching(kit: Kit, deck: str | None, test: str) -> MatchingCards:
    """Of the kit's only deck, if none is named."""
    from kitgen.stats.matching import count_matching

    return count_matching(kit, deck, test)


def hand_odds(cards: MatchingCards, drawn: int) -> Distribution:
    from kitgen.dice.draws import hand_distribution
    from kitgen.dice.roll import RollTooLarge

    try:
        return hand_distribution(cards.copies, cards.matching, drawn)
    except BadValue as failure:
        code = "limit" if isinstance(failure, RollTooLarge) else "bad-option"
        raise refusal(code, failure.message, hint=failure.hint) from None


def kit_stats(kit: Kit, progress: Progress = silent) -> list[DeckStats]:
    from kitgen.stats import decks

    with collector_paused():
        return decks.kit_stats(kit, progress)


def stats_json(decks: Sequence[DeckStats]) -> dict[str, Any]:
    from kitgen.stats import as_json

    return as_json.stats_json(decks)


def write_stats_report(kit: Kit, decks: Sequence[DeckStats], path: Path) -> list[Problem]:
    """Gives the warnings of laying it out."""
    from kitgen.output.publish import write_file
    from kitgen.paperwork.stats_report import stats_pdf

    pdf, problems = stats_pdf(kit, decks)
    write_file(path, pdf)
    return problems


def new_kit(folder: Path, origin: KitRequest) -> NewKit:
    from kitgen.scaffold import new

    return new.new_kit(folder, origin)


def write_schemas(folder: Path, source: str | None = None) -> tuple[list[Path], Kit | None]:
    """The files written, and the kit whose own fields are among them."""
    from kitgen.scaffold import schemas

    kit = schemas.kit_for_schemas(source, folder)
    return schemas.write_schemas(folder, kit), kit


# A build step by step, for the preview, which shows each step and writes no file.


def print_options_for(kit: Kit, flags: PrintFlags) -> PrintOptions:
    """Raises KitError if nothing can be printed with them."""
    from kitgen.kit import print_flags

    return print_flags.print_options_for(kit, flags)


def new_layout_cache() -> LayoutCache:
    """What lays a kit out again and again, and does over only what has changed."""
    from kitgen.kit.layout_cache import LayoutCache

    return LayoutCache()


def prepare_build(laid_kit: LaidKit) -> PreparedBuild:
    """Puts the pieces on sheets. Raises KitError."""
    from kitgen.output import build

    return build.prepare_build(laid_kit)


def build_files(prepared: PreparedBuild) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each file that a build would write."""
    from kitgen.output import build

    return build.build_files(prepared)


def pdf_bytes(prepared: PreparedBuild, pdf: Pdf) -> bytes:
    from kitgen.output import build

    return build.pdf_bytes(prepared, pdf)


def face_page(face: Face, bleed: float) -> Page:
    """A page that is just the face, with `bleed` around it."""
    from kitgen.writers import raster

    return raster.face_page(face, bleed)


def page_png(page: Page, width: int) -> bytes:
    from kitgen.output import page_picture

    return page_picture.page_png(page, width)


def built_in_words() -> Mapping[str, Any]:
    """The wording of a kit that changes none."""
    from kitgen.kit import words

    return words.built_in_words()


def bundled_font(file_name: str) -> Path:
    from kitgen.sources import bundled

    return bundled.FONTS / file_name


def data_suffixes() -> tuple[str, ...]:
    """The endings of the files that a kit reads its lists from."""
    from kitgen.sources.data import DATA_SUFFIXES

    return DATA_SUFFIXES


def picture_endings() -> tuple[str, ...]:
    from kitgen.art.picture_formats import PICTURE_ENDINGS

    return PICTURE_ENDINGS
