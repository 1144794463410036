"""Counts the copies in a deck that pass a test such as `cost <= 2`."""

from typing import NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import ListedItem, is_true
from kitgen.expressions.value import Value
from kitgen.kit.model import Kit
from kitgen.kit.rules.evaluator import Evaluator, compile_test, require_one_answer
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import KitError, Problem, did_you_mean, error, quoted, refusal, unknown_name, warning
from kitgen.sources.names import file_name, folded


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
        compiled = compile_test(test)
    except Fault as fault:
        raise refusal(fault.code, f"--where: {fault.message}", hint=fault.hint) from None

    evaluator = Evaluator(kit.variables)
    passing = []
    for item in items:
        try:
            result = evaluator.evaluate(compiled, item)
            require_one_answer(test, result)
            if is_true(result):
                passing.append(item)
        except Fault as fault:
            raise KitError([_problem_on(item, kit.lists_as_read[deck], compiled, fault)]) from None

    from kitgen.kit.rules.impossible_values import PossibleValues  # it needs Jinja

    problems = list(PossibleValues(kit.lists_as_read, kit.fields).in_test_on(deck, test))
    if not passing and not problems:
        hint = "check its spelling and letter case against kitgen stats"
        problems.append(warning("no-match", f"no card of {quoted(deck)} passes {quoted(test)}", hint=hint))
    copies = sum(item["copies"] for item in items)
    return MatchingCards(deck, copies, sum(item["copies"] for item in passing), tuple(problems))


def _problem_on(item: ListedItem, read: ListAsRead, test: Value, fault: Fault) -> Problem:
    """A name that is no field is the test's mistake. Anything else comes of this card's values."""
    if fault.code == "undefined-variable":
        hint = fault.hint
        if not fault.suggestion:
            hint += "; a word to compare with goes in quotes, as in \"type == 'Land'\""
        return Problem("error", fault.code, f"--where: {fault.message}", hint=hint, suggestion=fault.suggestion)

    message = f"--where, on {read.owner(item)}: {fault.message}"
    for name, *_ in test.reads:
        has_numbers = any(isinstance(each.get(name), int | float) for each in read.items)
        if has_numbers and isinstance(item.get(name), str) and item[name] != "":
            hint = f'its {name} is {quoted(item[name])}; to pass over such cards, begin with "{name} is number and"'
            return error(fault.code, message, read.location(item, name), hint)
    return error(fault.code, message, read.location(item, "name"), fault.hint)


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
