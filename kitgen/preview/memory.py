"""Remembers laid-out pieces from one save to the next, so that only those that changed are laid out again."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from kitgen.base.piece import Envelope, Piece
from kitgen.base.print_options import PrintOptions
from kitgen.kit.model import Kit
from kitgen.layout.engine import Engine, LaidOut, Setup
from kitgen.pipeline.laying import LaidKit, engine_for, lay_out_kit
from kitgen.sources.data import DATA_SUFFIXES

_Key = tuple[str, Envelope | None]
_SETUPS_KEPT = 2  # the one for pictures, and the one for the PDFs


class Memory:
    def __init__(self, fonts: Sequence[Path]) -> None:
        self._fonts = fonts
        self._engine: Engine | None = None
        self._variables: object = None
        self._outdated = True
        self._known: dict[Setup, dict[_Key, tuple[Piece, LaidOut]]] = {}

    def notice(self, changed: Collection[Path]) -> None:
        """Content reaches a piece through its data, which is compared. Any other file may change every piece."""
        self._outdated |= not all(map(_is_content, changed))

    def lay_out(
        self, kit: Kit, options: PrintOptions, pause: Callable[[], None], only_from: Collection[Path] = ()
    ) -> LaidKit:
        """With `only_from`, pieces that were not typed in those files (a guide that lists them, say) stay as they were."""
        if self._outdated or self._engine is None or kit.variables != self._variables:
            self._engine = engine_for(kit, self._fonts, self._engine)
            self._variables, self._outdated, self._known = kit.variables, False, {}
        engine = self._engine
        engine.pause = pause
        saved = {path.name for path in only_from}

        def remembered(piece: Piece, envelope: Envelope | None, setup: Setup) -> LaidOut:
            known = self._known[setup] = self._known.pop(setup, {})
            if len(self._known) > _SETUPS_KEPT:
                del self._known[next(iter(self._known))]
            earlier, laid = known.get((piece.id, envelope), (None, None))
            if laid and saved and (piece.source is None or Path(piece.source.location.file).name not in saved):
                return laid
            if laid is None or laid.problems or earlier != piece:  # a problem's line may have moved
                laid = engine.lay_out(piece, envelope, setup)
                known[piece.id, envelope] = piece, laid
            return laid

        return lay_out_kit(kit, options, engine, lay_out=remembered)


def _is_content(path: Path) -> bool:
    return path.suffix.lower() in DATA_SUFFIXES and "layouts" not in path.parts and path.stem not in ("kit", "words")
