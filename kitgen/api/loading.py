"""Finds and reads the kit that a request names."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.model.collector import collector_paused
from kitgen.model.problems import KitError, has_errors
from kitgen.model.request import KitRequest

if TYPE_CHECKING:
    from kitgen.kit.finding import FoundKit
    from kitgen.kit.model import Kit


def find_kit(request: KitRequest) -> FoundKit:
    """Which file is meant. Raises KitError if there is none."""
    from kitgen.kit import finding

    return finding.find_kit(request.kit)


def read_kit(request: KitRequest | Kit) -> Kit:
    """The kit, errors and all, without its waived warnings. Raises KitError only if there is nothing to go on with."""
    from kitgen.kit import load

    if not isinstance(request, KitRequest):
        return request
    with collector_paused():
        kit = load.load_kit(request.kit, request.choices)
    return replace(kit, problems=tuple(kit.waive(kit.problems)))


def read_valid_kit(request: KitRequest | Kit) -> Kit:
    """Raises KitError if the kit's files or rules have errors."""
    kit = read_kit(request)
    if has_errors(kit.problems):
        raise KitError(kit.problems)
    return kit


def read_kit_for_figures(request: KitRequest) -> Kit:
    """As `read_valid_kit`, but a failed entry of `checks` only warns: statistics and odds are how it gets mended."""
    kit = read_kit(request)
    if has_errors([problem for problem in kit.problems if problem.code != "check-failed"]):
        raise KitError(kit.problems)
    problems = [replace(each, severity="warning") if each.severity == "error" else each for each in kit.problems]
    return replace(kit, problems=tuple(problems))
