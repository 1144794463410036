"""One kit being previewed: reads it again after each save, and holds the latest snapshot for the server."""

import logging
import time
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from kitgen import api
from kitgen.model.collector import collector_paused
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem, error, has_errors
from kitgen.model.request import KitRequest
from kitgen.preview.gallery import Occasion
from kitgen.preview.glimpses import ContentBytes
from kitgen.preview.snapshot import Snapshot
from kitgen.preview.turns import GaveWayError, Turns

_SHOWN_BLEED = 3.0
_QUIET_SECONDS = 0.5
_SLOW_SECONDS = 0.2


class Session:
    """A save is shown in two steps: its own pieces at once; other pieces and the sheets when saving has paused."""

    def __init__(self, request: KitRequest) -> None:
        request = replace(request, choices=replace(request.choices, room=1))  # of several, the first is on show
        self.snapshot = Snapshot(uuid.uuid4().hex, request.choices)
        self.files_read = api.new_files_read()
        self.copied_to: Path | None = None
        """The folder of the designer's own copy of a bundled kit, which is shown in its place."""
        self._request = request
        self._layouts = api.new_layout_cache()
        self._content = ContentBytes()
        self._turns = Turns()
        self._first_step_began: float | None = None
        self._option_just_chosen: str | None = None

    @property
    def is_behind(self) -> bool:
        """Whether a save or a choice has been in the works for so long that the page should say so."""
        began = self._first_step_began
        return began is not None and time.monotonic() - began > _SLOW_SECONDS

    def glimpse(self, changed: Collection[Path]) -> bool:
        """Before `refresh`. Says whether the save only retyped a text, which is then on show already."""
        with self._first_step():
            last = self.snapshot
            if last.kit is None or last.is_unreadable:
                return False
            pieces = self._content.retyped_pieces(last.gallery, changed)
            laid = {piece.id: self.lay_out_draft(last.kit, piece) for piece in pieces}
            if laid and all(each.leaves and not has_errors(each.problems) for each in laid.values()):
                self._turns.cancel_slow_work()
                self._publish(replace(last, glimpses=laid, settled=False))
                return True
        return False

    def refresh(self, changed: Collection[Path] = ()) -> None:
        """The first step, after a save of these files."""
        with self._first_step():
            saved = self.files_read.take_saved()
            # One save may be reported twice.
            is_new = bool(saved) or any(path.absolute() not in self.files_read for path in changed)
            self._option_just_chosen = None
            self._show_pieces(self.snapshot, {*changed, *saved}, "save" if is_new else "same save")

    def catch_up(self) -> None:
        """Reads any save that the watcher has not told of yet."""
        if saved := self.files_read.saved():
            self.refresh(saved)

    def choose(self, typed: Mapping[str, str]) -> None:
        """Takes some of the Print panel's options, and keeps the others as they were. Raises BadChoiceError."""
        self.snapshot.chosen.with_typed(typed)  # a bad one must not break off the work on the sheets
        with self._first_step():
            chosen = self.snapshot.chosen.with_typed(typed)
            self._option_just_chosen = next(reversed(list(typed)), None)
            choices = chosen.laid_over(self._request.choices)
            self._show_pieces(replace(self.snapshot, chosen=chosen, choices=choices), (), "choice")

    def move_to(self, folder: Path) -> None:
        """Goes on with a copy of the kit."""
        with self._first_step():
            self.copied_to = folder.absolute()
            self._request = replace(self._request, kit=self.copied_to)
            self._layouts = api.new_layout_cache()
            self._show_pieces(self.snapshot, (), "choice")

    @contextmanager
    def between_saves(self) -> Iterator[KitRequest]:
        """For work that must not wait for the sheets. Gives what the kit is read with."""
        with self._turns.take(), collector_paused():
            try:
                yield KitRequest(self._request.kit, self.snapshot.choices)
            finally:
                if not self.snapshot.settled:
                    self._settle_after(_QUIET_SECONDS)

    def lay_out_draft(self, kit: "api.Kit", piece: Piece, with_regions: bool = False) -> LaidOut:
        """Call it `between_saves`."""
        return self._layouts.lay_out_draft(kit, piece, _with_shown_bleed(self.snapshot.options), with_regions)

    def settle(self) -> Snapshot:
        """The snapshot of the files as they are saved, once the second step is done."""
        self.catch_up()
        with self._turns.take():
            with self._working():
                self._make_sheets(_never_pause)
            return self.snapshot

    def close(self) -> None:
        self._turns.cancel_slow_work()

    @contextmanager
    def _working(self) -> Iterator[None]:
        """During a turn. It notes the files that are read, and shows a fault of kitgen's own in the page."""
        with collector_paused(), self.files_read.noting():
            try:
                yield
            except GaveWayError:
                raise
            except Exception as failure:
                # Or its thread would end, and the page would go on showing old pictures as good ones.
                logging.getLogger(__name__).exception("The preview failed")
                hint = "this is a fault in kitgen, and the terminal has the details"
                self._publish_failure(self.snapshot, (error("bug", f"the preview failed: {failure!r}", hint=hint),))

    @contextmanager
    def _first_step(self) -> Iterator[None]:
        """A turn whose length, with the wait for it, counts for `is_behind`."""
        began = self._first_step_began = time.monotonic()
        with self._turns.take(), self._working():
            self._first_step_began = began
            try:
                yield
            finally:
                self._first_step_began = None

    def _show_pieces(self, last: Snapshot, changed: Collection[Path], occasion: Occasion) -> None:
        self._layouts.forget(changed)
        last = replace(last, glimpses={})
        try:
            kit = api.read_kit(KitRequest(self._request.kit, last.choices))
            options = api.print_options_for(kit, last.chosen.flags)
        except KitError as failure:
            self._publish_failure(replace(last, is_unreadable=True, reading=last.reading + 1), failure.problems)
            return
        self._content.remember(kit)
        # Which pieces an error spoils, or its mending restores, shows only when all are laid out.
        first = () if has_errors(kit.problems) or last.gallery.errors else changed
        laid_kit = self._layouts.lay_out(kit, _with_shown_bleed(options), _never_pause, first)
        gallery = last.gallery.updated(laid_kit, occasion)
        problems = laid_kit.problems
        last = replace(last, kit=kit, is_unreadable=False, reading=last.reading + 1)
        self._publish(replace(last, options=options, gallery=gallery, problems=problems, settled=False))
        self._settle_after(0 if occasion == "choice" else _QUIET_SECONDS)

    def _settle_after(self, seconds: float) -> None:
        def settle() -> None:
            with self._working():
                self._make_sheets(self._turns.give_way)

        self._turns.plan_slow_work(seconds, settle)

    def _make_sheets(self, pause: Callable[[], None]) -> None:
        kit, options = self.snapshot.kit, self.snapshot.options
        if kit is None or self.snapshot.settled:
            return
        laid_kit = self._layouts.lay_out(kit, _with_shown_bleed(options), pause)
        gallery = self.snapshot.gallery.updated(laid_kit, "same save")
        self._publish(replace(self.snapshot, gallery=gallery, problems=laid_kit.problems))
        try:
            if options.rooms > 1:
                printout = api.printout_for_rooms(kit, self.snapshot.chosen.flags, lambda *_: pause())
            else:
                printout = api.printout_of(self._layouts.lay_out(kit, options, pause))
        except KitError as failure:
            self._publish(replace(self.snapshot, problems=failure.problems, settled=True))
        else:
            self._publish(replace(self.snapshot, printout=printout, problems=printout.problems, settled=True))

    def _publish_failure(self, last: Snapshot, problems: tuple[Problem, ...]) -> None:
        self._publish(replace(last, gallery=last.gallery.all_stale(), glimpses={}, problems=problems, settled=True))

    def _publish(self, snapshot: Snapshot) -> None:
        chosen = snapshot.chosen.with_errors(snapshot.problems, self._option_just_chosen)
        self.snapshot = replace(snapshot, chosen=chosen, version=self.snapshot.version + 1)


def _never_pause() -> None:
    """For work that must not be broken off."""


def _with_shown_bleed(options: PrintOptions) -> PrintOptions:
    return replace(options, bleed=options.bleed or _SHOWN_BLEED)
