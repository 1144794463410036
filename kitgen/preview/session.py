"""One kit being previewed: reads it again after each save, and holds the latest snapshot for the server."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen import api
from kitgen.model.collector import collector_paused
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem
from kitgen.model.request import KitRequest, PrintFlags
from kitgen.preview.gallery import Gallery

SHOWN_BLEED = 3.0
_QUIET_SECONDS = 0.5


@dataclass(frozen=True)
class Snapshot:
    version: int = 0
    players: int | None = None
    """This and `flags` are as chosen on the page."""
    flags: PrintFlags = field(default_factory=PrintFlags)
    kit: "api.Kit | None" = None
    """The last one that could be read."""
    options: PrintOptions = field(default_factory=PrintOptions)
    gallery: Gallery = field(default_factory=Gallery)
    problems: tuple[Problem, ...] = ()
    prepared: "api.PreparedBuild | None" = None
    """The last whole sheets that could be made."""
    settled: bool = False
    """The sheets, and their problems, are those of this save."""


class _NewerSaveError(Exception):
    """Breaks off the work on the sheets, since a newer save is waiting."""


class Session:
    """A save is shown in two steps: its own pieces at once; other pieces and the sheets when saving has paused."""

    def __init__(self, request: KitRequest) -> None:
        self.snapshot = Snapshot(players=request.choices.players)
        self._request = request
        self._layouts = api.new_layout_cache()
        self._lock = threading.Lock()
        self._save_waiting = threading.Event()
        self._timer: threading.Timer | None = None

    def refresh(self, changed: Collection[Path] = ()) -> None:
        """The first step, after a save of these files."""
        with self._turn():
            self._show_pieces(self.snapshot, changed)

    def choose(self, values: Mapping[str, Any]) -> None:
        """Takes some print options, parsed and by name, and keeps the others as they were."""
        with self._turn():
            flags = dict(values)
            players = flags.pop("players", self.snapshot.players)
            self._show_pieces(replace(self.snapshot, players=players, flags=replace(self.snapshot.flags, **flags)), ())

    def settle(self) -> Snapshot:
        """The snapshot, once the second step is done."""
        with self._lock, collector_paused():
            self._make_sheets(_never_pause)
            return self.snapshot

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Holds the lock, having asked the timer's work on the sheets to give it up."""
        self._save_waiting.set()
        with self._lock, collector_paused():
            self._save_waiting.clear()
            yield

    def _show_pieces(self, last: Snapshot, changed: Collection[Path]) -> None:
        self._layouts.forget(changed)
        choices = replace(self._request.choices, players=last.players)
        try:
            kit = api.read_kit(KitRequest(self._request.kit, choices))
            options = api.print_options_for(kit, last.flags)
        except KitError as failure:
            self._publish(replace(last, gallery=last.gallery.all_stale(), problems=failure.problems, settled=True))
            return
        laid_kit = self._layouts.lay_out(kit, _with_shown_bleed(options), _never_pause, changed)
        gallery = last.gallery.updated(laid_kit)
        problems = laid_kit.problems
        self._publish(replace(last, kit=kit, options=options, gallery=gallery, problems=problems, settled=False))
        self.close()
        self._timer = threading.Timer(_QUIET_SECONDS, self._settle_unless_saved)
        self._timer.daemon = True
        self._timer.start()

    def _settle_unless_saved(self) -> None:
        with self._lock, collector_paused(), suppress(_NewerSaveError):
            self._make_sheets(self._stop_if_saved)

    def _stop_if_saved(self) -> None:
        if self._save_waiting.is_set():
            raise _NewerSaveError

    def _make_sheets(self, pause: Callable[[], None]) -> None:
        kit, options = self.snapshot.kit, self.snapshot.options
        if kit is None or self.snapshot.settled:
            return
        laid_kit = self._layouts.lay_out(kit, _with_shown_bleed(options), pause)
        gallery = self.snapshot.gallery.updated(laid_kit, same_save=True)
        self._publish(replace(self.snapshot, gallery=gallery, problems=laid_kit.problems))
        try:
            prepared = api.prepare_build(self._layouts.lay_out(kit, options, pause))
        except KitError as failure:
            self._publish(replace(self.snapshot, problems=failure.problems, settled=True))
        else:
            self._publish(replace(self.snapshot, prepared=prepared, problems=prepared.problems, settled=True))

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = replace(snapshot, version=self.snapshot.version + 1)


def _never_pause() -> None:
    """For work that must not be broken off."""


def _with_shown_bleed(options: PrintOptions) -> PrintOptions:
    return replace(options, bleed=options.bleed or SHOWN_BLEED)
