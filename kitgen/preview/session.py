"""One kit being previewed: reads it again after each save, and holds the latest snapshot for the server."""

import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen.kit.model import Kit
from kitgen.kit.source import Source, print_options
from kitgen.model.collector import collector_paused
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem
from kitgen.output.build import Job, prepare
from kitgen.preview.gallery import Gallery
from kitgen.preview.memory import Memory

SHOWN_BLEED = 3.0
_QUIET_SECONDS = 0.5


@dataclass(frozen=True)
class Snapshot:
    version: int = 0
    kit: Kit | None = None
    """The last one that could be read."""
    options: PrintOptions = field(default_factory=PrintOptions)
    flags: Mapping[str, object] = field(default_factory=dict)
    gallery: Gallery = field(default_factory=Gallery)
    problems: tuple[Problem, ...] = ()
    job: Job | None = None
    """The last whole sheets that could be made."""
    settled: bool = False
    """The sheets, and their problems, are those of this save."""


class _OvertakenError(Exception):
    """A newer save is waiting."""


class Session:
    """A save is shown in two steps: its own pieces at once; other pieces and the sheets when saving has paused."""

    def __init__(self, source: Source, flags: Mapping[str, object]) -> None:
        self.snapshot = Snapshot(flags=flags)
        self._source = source
        self._memory = Memory(source.fonts)
        self._lock = threading.Lock()
        self._waiting = threading.Event()
        self._timer: threading.Timer | None = None

    def refresh(self, changed: Collection[Path] = (), flags: Mapping[str, object] | None = None) -> None:
        self._waiting.set()
        with self._lock, collector_paused():
            self._waiting.clear()
            self._memory.notice(changed)
            last = self.snapshot
            flags = {**last.flags, **(flags or {})}
            try:
                kit = self._source.load(flags.get("players"))
                options = print_options(kit, flags)
            except KitError as failure:
                self._publish(flags=flags, gallery=last.gallery.frozen(), problems=failure.problems, settled=True)
                return
            laid = self._memory.lay_out(kit, _for_pictures(options), lambda: None, changed)
            gallery = last.gallery.updated(laid)
            self._publish(flags=flags, kit=kit, options=options, gallery=gallery, problems=laid.problems, settled=False)
            self.close()
            self._timer = threading.Timer(_QUIET_SECONDS, self.settle, (True,))
            self._timer.daemon = True
            self._timer.start()

    def settle(self, give_way: bool = False) -> Snapshot:
        """The snapshot with its sheets made. With `give_way`, a new save breaks the work off."""

        def pause() -> None:
            if give_way and self._waiting.is_set():
                raise _OvertakenError

        with self._lock, collector_paused(), suppress(_OvertakenError):
            kit, options = self.snapshot.kit, self.snapshot.options
            if kit and not self.snapshot.settled:
                laid = self._memory.lay_out(kit, _for_pictures(options), pause)
                self._publish(gallery=self.snapshot.gallery.updated(laid, same_save=True), problems=laid.problems)
                try:
                    job = prepare(self._memory.lay_out(kit, options, pause))
                    self._publish(job=job, problems=job.problems, settled=True)
                except KitError as failure:
                    self._publish(problems=failure.problems, settled=True)
        return self.snapshot

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _publish(self, **changes: Any) -> None:
        self.snapshot = replace(self.snapshot, version=self.snapshot.version + 1, **changes)


def _for_pictures(options: PrintOptions) -> PrintOptions:
    return replace(options, bleed=options.bleed or SHOWN_BLEED)
