"""Remembers laid-out pieces from one save to the next, so that the preview lays out only those that changed."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitgen.expressions.value import FieldPath
from kitgen.kit.laid_kit import CountCards, LaidKit, engine_for, lay_out_kit
from kitgen.kit.list_changes import ListChanges, is_spelled_alike, list_changes
from kitgen.kit.model import Kit
from kitgen.layout.engine import Engine, Setup
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import MARKDOWN_SUFFIXES, Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.sources.data import DATA_SUFFIXES

_SETUPS_KEPT = 2  # the one for pictures, and the one for the PDFs


class _Cached(NamedTuple):
    piece: Piece
    laid_out: LaidOut
    templates: frozenset[str]
    """The names of its layout and of all that the layout uses."""
    paths_to_lists: frozenset[FieldPath]
    """What its layout reads of `kit.lists`."""
    shows_changed_item: bool = False


_CachedPieces = dict[tuple[str, Envelope | None], _Cached]


class LayoutCache:
    def __init__(self, count_cards: CountCards | None = None) -> None:
        self._count_cards = count_cards
        self._kit: Kit | None = None
        """The last one that was laid out."""
        self._compared: tuple[Kit, Kit, bool] | None = None
        """Two kits, and whether their settings differ. Each keystroke asks again."""
        self._engine: Engine | None = None
        self._engine_is_outdated = False
        self._by_setup: dict[Setup, _CachedPieces] = {}
        """The one that was used last comes last."""

    def forget(self, changed: Collection[Path]) -> None:
        """Drops the pieces that these saved files may have changed."""
        for path in changed:
            if self._is_content(path):
                continue  # it reaches a piece through the piece's data, which is compared
            self._engine_is_outdated = True
            if not _is_template(path):
                self._by_setup = {}
            name = path.stem.casefold()
            for setup, pieces in self._by_setup.items():
                self._by_setup[setup] = {key: each for key, each in pieces.items() if name not in each.templates}

    def lay_out(
        self, kit: Kit, options: PrintOptions, pause: Callable[[], None], only_from: Collection[Path] = ()
    ) -> LaidKit:
        """With `only_from`, pieces not typed in those files (a guide that lists them, say) stay as they were."""
        if self._has_other_settings(kit):
            self._engine_is_outdated = True
            self._by_setup = {}
        elif self._kit and kit is not self._kit:
            self._mark_changed_items(list_changes(self._kit.lists, kit.lists))
        self._kit = kit
        if self._engine is None or self._engine_is_outdated:
            self._engine = engine_for(kit, self._engine)
            self._engine.expect_successor()
            self._engine_is_outdated = False
        self._engine.pause = pause
        self._engine.use_lists(kit.lists)
        self._engine.use_pieces(kit.showable_pieces)
        lay_out = partial(self._lay_out_piece, self._engine, {path.name for path in only_from})
        return lay_out_kit(kit, options, self._engine, lay_out=lay_out, count_cards=self._count_cards)

    def lay_out_draft(self, kit: Kit, piece: Piece, options: PrintOptions, with_regions: bool) -> LaidOut:
        """One piece as it would be after a save. It is not remembered."""
        engine = self._engine
        if engine is None or self._engine_is_outdated or self._has_other_settings(kit):
            engine = engine_for(kit, self._engine)
        engine.pause = lambda: None
        engine.use_lists(kit.lists)
        engine.use_pieces(kit.showable_pieces)
        envelope = next((envelope for envelope, _ in piece.copies), None)
        return self._minding_limits(engine.lay_out(piece, envelope, Setup.of(options), with_regions=with_regions))

    def _has_other_settings(self, kit: Kit) -> bool:
        last = self._kit
        if last is None or kit is last:
            return False
        if self._compared is None or self._compared[0] is not kit or self._compared[1] is not last:
            differs = repr(kit.variables) != repr(last.variables) or kit.symbols != last.symbols
            self._compared = kit, last, differs
        return self._compared[2]

    def _mark_changed_items(self, changes: ListChanges) -> None:
        for pieces in self._by_setup.values() if changes.lists else ():
            for key, cached in pieces.items():
                if changes.may_show_on(cached.piece, cached.paths_to_lists):
                    pieces[key] = cached._replace(shows_changed_item=True)

    def _lay_out_piece(
        self, engine: Engine, saved_files: set[str], piece: Piece, envelope: Envelope | None, setup: Setup
    ) -> LaidOut:
        pieces = self._pieces_for(setup)
        cached = pieces.get((piece.id, envelope))
        # One with a problem is always done again: the problem's line may have moved.
        if cached and not cached.laid_out.problems:
            if _can_wait(piece, saved_files):
                return cached.laid_out
            if _is_up_to_date(cached, piece) and engine.still_shows(cached.laid_out, setup):
                return cached.laid_out
        laid_out = engine.lay_out(piece, envelope, setup, with_hash=True)
        pieces[piece.id, envelope] = _Cached(
            piece, laid_out, engine.templates(piece.layout), engine.paths_to_lists(piece.layout)
        )
        return self._minding_limits(laid_out)

    def _minding_limits(self, laid_out: LaidOut) -> LaidOut:
        """After a limit an engine refuses that whole layout, and would go on doing so when the card is mended."""
        if any(problem.code == "limit" for problem in laid_out.problems):
            self._engine_is_outdated = True
        return laid_out

    def _pieces_for(self, setup: Setup) -> _CachedPieces:
        pieces = self._by_setup.pop(setup, {})
        self._by_setup[setup] = pieces
        if len(self._by_setup) > _SETUPS_KEPT:
            longest_unused = next(iter(self._by_setup))
            del self._by_setup[longest_unused]
        return pieces

    def _is_content(self, path: Path) -> bool:
        """Whether the file holds items, as against settings, wording, a template, a picture or a font."""
        kit_file = self._kit.kit_file if self._kit else None
        if path.stem in ("kit", "words") or (kit_file and path.name == kit_file.name):
            return False
        return path.suffix.lower() in (*DATA_SUFFIXES, *MARKDOWN_SUFFIXES) and not _is_template(path)


def _is_up_to_date(cached: _Cached, piece: Piece) -> bool:
    return not cached.shows_changed_item and cached.piece == piece and is_spelled_alike(cached.piece.data, piece.data)


def _can_wait(piece: Piece, saved_files: set[str]) -> bool:
    """Whether it was typed in none of the files just saved."""
    if not saved_files:
        return False
    return piece.source is None or Path(piece.source.location.file).name not in saved_files


def _is_template(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and "layouts" in path.parts
