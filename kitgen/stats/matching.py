"""Counts the copies in a deck that pass a test such as `cost <= 2`."""

import re
from typing import NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.kit.model import Kit
from kitgen.kit.rules.evaluator import Evaluator
from kitgen.model.problems import KitError, Problem, did_you_mean, quoted, refusal, unknown_name, warning
from kitgen.sources.names import file_name, folded

_LONE_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")


class MatchingCards(NamedTuple):
    deck: str
    copies: int
    matching: int
    problems: tuple[Problem, ...] = ()


def count_matching(kit: Kit, deck: str | None, test: str) -> MatchingCards:
    """Raises KitError."""
    deck = _deck_called(kit, deck)
    items = [item for item in kit.lists[deck] if item["copies"]]
    try:
        passing = Evaluator(kit.variables).items_where(test, items)
    except Fault as fault:
        hint = fault.hint
        if _LONE_EQUALS.search(test) and fault.code == "bad-template":
            hint = "compare with ==, and put words in quotes, as in \"type == 'Land'\""
        elif fault.code == "undefined-variable" and not fault.suggestion:
            hint += "; a word to compare with goes in quotes, as in \"type == 'Land'\""
        problem = Problem("error", fault.code, f"--where: {fault.message}", hint=hint, suggestion=fault.suggestion)
        raise KitError([problem]) from None

    problems = []
    if not passing:
        hint = "check its spelling and letter case against kitgen stats"
        problems.append(warning("no-match", f"no card of {quoted(deck)} passes {quoted(test)}", hint=hint))
    copies = sum(item["copies"] for item in items)
    return MatchingCards(deck, copies, sum(item["copies"] for item in passing), tuple(problems))


def _deck_called(kit: Kit, typed: str | None) -> str:
    if typed is None:
        decks = [deck for deck in kit.lists if deck in kit.deck_ids]
        if len(decks) != 1:
            hint = f"add --from DECK, and {did_you_mean('', kit.lists)}"
            raise refusal("bad-option", "this kit has several decks to draw from", hint=hint)
        return decks[0]
    for deck in kit.lists:
        if folded(typed) == folded(deck) or file_name(typed, "") == deck:
            return deck
    message = f"there is no deck or list {quoted(typed)}"
    raise KitError([unknown_name("unknown-deck", message, None, typed, kit.lists)])
