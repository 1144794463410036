"""The commands that calculate: odds, a deck's statistics, and their reports."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.model.collector import collector_paused
from kitgen.model.problems import BadValue, Problem, refusal
from kitgen.model.progress import Progress, silent

if TYPE_CHECKING:
    from kitgen.dice.roll import Roll
    from kitgen.dice.totals import Distribution
    from kitgen.kit.model import Kit
    from kitgen.stats.decks import DeckStats
    from kitgen.stats.matching import MatchingCards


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
