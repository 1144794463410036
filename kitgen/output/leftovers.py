"""Clears up after a build that was killed, and says so if it left old and new files mixed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kitgen.model.problems import KitError, Problem, quoted, refusal, warning
from kitgen.output.signals import signals_held
from kitgen.output.stored import REPRINT
from kitgen.output.work_folder import WorkFolder, work_folders_in
from kitgen.sources.files import display_path


def clear_leftovers(folder: Path) -> list[Problem]:
    """In an output folder and its reprint/. Gives a warning for an output that was mixed, and is now the old one."""
    problems = []
    for work in work_folders_with_reprints(folder):
        with signals_held(), suppress(OSError), _if_abandoned(work) as abandoned:
            if not abandoned:
                continue
            if work.has_mixed_the_output():
                hint = "if you have printed or sent any file from there since, do that again"
                problems.append(warning("mixed-output", _mixed(work.output), hint=hint))
                work.undo_swap()
            work.remove()
            if work.output != folder:
                work.output.rmdir()  # only succeeds if a first reprint was killed, which leaves nothing else
    return list(dict.fromkeys(problems))


def clear_harmless_leftovers(folder: Path) -> None:
    """Leaves those that have mixed an output for the next build, which reports them."""
    for work in work_folders_in(folder):
        with signals_held(), suppress(OSError), _if_abandoned(work) as abandoned:
            if abandoned and not work.has_mixed_the_output():
                work.remove()


def refuse_mixed_output(folder: Path) -> None:
    for work in work_folders_with_reprints(folder):
        if work.has_mixed_the_output():
            raise refusal("mixed-output", _mixed(work.output), hint="build it again, and print from that")


def work_folders_with_reprints(folder: Path) -> list[WorkFolder]:
    found = work_folders_in(folder)
    if not (folder / REPRINT).is_symlink():
        found += work_folders_in(folder / REPRINT)
    return found


@contextmanager
def reporting_too(problems: list[Problem]) -> Iterator[None]:
    """If the block fails, these problems come with its own, so that a mixed output never goes unsaid."""
    try:
        yield
    except KitError as failure:
        raise KitError(dict.fromkeys([*problems, *failure.problems])) from None


@contextmanager
def _if_abandoned(work: WorkFolder) -> Iterator[bool]:
    """Whether its build is over. If so, no other build can clear it up while the block runs."""
    try:
        yield work.lock()
    finally:
        work.unlock()


def _mixed(folder: Path) -> str:
    where = quoted(display_path(folder), 200)
    return f"an earlier build or export was stopped while it replaced the files in {where}, and left old and new mixed"
