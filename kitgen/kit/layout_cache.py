"""Remembers laid-out pieces from one save to the next, so that only those that changed are laid out again."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.laid_kit import LaidKit, engine_for, lay_out_kit
from kitgen.kit.model import Kit
from kitgen.layout.engine import Engine, Setup
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.sources.data import DATA_SUFFIXES

_SETUPS_KEPT = 2  # the one for pictures, and the one for the PDFs


class _Known(NamedTuple):
    piece: Piece
    laid: LaidOut
    templates: frozenset[str]


class LayoutCache:
    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._variables: object = None
        self._kit_file_name: str | None = None
        self._outdated = True
        """The engine holds a file as it no longer is."""
        self._known: dict[Setup, dict[tuple[str, Envelope | None], _Known]] = {}

    def forget(self, changed: Collection[Path]) -> None:
        """Content reaches a piece through its data, which is compared. Any other file makes pieces be forgotten."""
        others = [path for path in changed if path.name == self._kit_file_name or not _is_content(path)]
        self._outdated |= bool(others)
        if not all(map(_is_template, others)):
            self._known = {}
        stems = {path.stem.casefold() for path in others}
        for setup, known in self._known.items() if stems else ():
            self._known[setup] = {key: each for key, each in known.items() if stems.isdisjoint(each.templates)}

    def lay_out(
        self, kit: Kit, options: PrintOptions, pause: Callable[[], None], only_from: Collection[Path] = ()
    ) -> LaidKit:
        """With `only_from`, pieces not typed in those files (a guide that lists them, say) stay as they were."""
        self._kit_file_name = kit.kit_file.name if kit.kit_file else None
        if kit.variables != self._variables:
            self._variables, self._outdated, self._known = kit.variables, True, {}
        if self._outdated or self._engine is None:
            self._engine, self._outdated = engine_for(kit, self._engine), False
        engine = self._engine
        engine.pause = pause
        saved = {path.name for path in only_from}

        def remembered(piece: Piece, envelope: Envelope | None, setup: Setup) -> LaidOut:
            known = self._known[setup] = self._known.pop(setup, {})
            if len(self._known) > _SETUPS_KEPT:
                del self._known[next(iter(self._known))]
            earlier = known.get((piece.id, envelope))
            # One with a problem is always done again: the problem's line may have moved.
            if earlier and not earlier.laid.problems and (earlier.piece == piece or _can_wait(piece, saved)):
                return earlier.laid
            laid = engine.lay_out(piece, envelope, setup, with_hash=True)
            known[piece.id, envelope] = _Known(piece, laid, engine.templates(piece.layout))
            # After a limit an engine refuses that whole layout, and would go on doing so when the card is mended.
            self._outdated |= any(problem.code == "limit" for problem in laid.problems)
            return laid

        return lay_out_kit(kit, options, engine, lay_out=remembered)


def _can_wait(piece: Piece, saved: set[str]) -> bool:
    return bool(saved) and (piece.source is None or Path(piece.source.location.file).name not in saved)


def _is_template(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and "layouts" in path.parts


def _is_content(path: Path) -> bool:
    return path.suffix.lower() in DATA_SUFFIXES and not _is_template(path) and path.stem not in ("kit", "words")
