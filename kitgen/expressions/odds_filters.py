"""The filters that give exact chances, of a roll or of a hand of cards."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from kitgen.dice.draws import hand_distribution
from kitgen.dice.effort import operations_for
from kitgen.dice.notation import USUAL_DEPTH, read_roll
from kitgen.dice.roll import KitDice, RollTooLarge
from kitgen.dice.totals import Distribution, distribution_of
from kitgen.expressions.fault import Fault
from kitgen.expressions.run import Run
from kitgen.expressions.scalars import ListedItem, Numeral, blank_as_zero, printed, spelled
from kitgen.model.problems import BadValue, quoted

_OPERATIONS_A_STEP = 60


def chance(
    run: Run, dice: KitDice, roll: Any, at_least: Any = None, at_most: Any = None, depth: Any = USUAL_DEPTH
) -> Numeral:
    if at_least is None and at_most is None:
        raise Fault("bad-expression", "chance needs a total to reach", "write chance(at_least=7), or at_most")
    distribution = _distribution(run, dice, roll, depth)
    return _numeral(distribution.chance(_bound(at_least, "at_least"), _bound(at_most, "at_most")))


def odds(run: Run, dice: KitDice, roll: Any, depth: Any = USUAL_DEPTH) -> list[dict[str, Any]]:
    """A line of a table for each total."""
    distribution = _distribution(run, dice, roll, depth)
    at_least = distribution.chances_of_at_least()
    return [
        {"total": total, "chance": _numeral(exactly), "at_least": _numeral(at_least[total])}
        for total, exactly in distribution.chances().items()
    ]


def draw_chance(run: Run, matching: Any, draw: Any, deck: Any, at_least: Any = None, at_most: Any = None) -> Numeral:
    """That a hand of `draw` cards from `deck` holds so many of `matching`: with no bound given, at least one."""
    drawn = _whole(draw, "draw")
    if at_least is None and at_most is None:
        at_least = 1
    run.spend(len(deck) / 50 if isinstance(deck, list) else 0)
    _require_in_deck(matching, deck)
    try:
        distribution = hand_distribution(_copies(deck), _copies(matching), drawn)
    except BadValue as failure:
        raise _fault(failure) from None
    run.spend(len(distribution.ways) * (1 + drawn / 10))
    return _numeral(distribution.chance(_bound(at_least, "at_least"), _bound(at_most, "at_most")))


def _distribution(run: Run, dice: KitDice, typed: Any, depth: Any) -> Distribution:
    """It costs the same whether or not it has been worked out before, so that a limit never depends on a cache."""
    try:
        roll = read_roll(printed(typed), dice, _whole(depth, "depth"))
        run.spend(1 + operations_for(roll) / _OPERATIONS_A_STEP)
    except BadValue as failure:
        raise _fault(failure) from None
    return distribution_of(roll)


def _numeral(exact: Fraction) -> Numeral:
    """A number that prints as `1/6`, from which `percent` rounds it exactly."""
    return spelled(float(exact), str(exact))


def _fault(failure: BadValue) -> Fault:
    code = "limit" if isinstance(failure, RollTooLarge) else "bad-roll"
    return Fault(code, failure.message, failure.hint, failure.suggestion)


def _require_in_deck(matching: Any, deck: Any) -> None:
    """A deck that is given as a number may hold anything."""
    in_deck = set(_listed_items(deck))
    for item in _listed_items(matching) if in_deck else ():
        if item in in_deck:
            continue
        hint = "pick the cards from that same deck"
        if all(card.list_id != item.list_id for card in in_deck):
            hint = (
                "give it cards of that deck. For those with a keyword, declare a field "
                f"has_it: {{computed: \"{{{{ {item.id!r} in keywords }}}}\"}} and pick them with selectattr('has_it')"
            )
        message = f"draw_chance counts copies in the deck, and {quoted(item.name)} of {item.list_id} is not in it"
        raise Fault("bad-expression", message, hint)


def _listed_items(cards: Any) -> list[ListedItem]:
    entries = cards if isinstance(cards, list) else [cards]
    return [entry for entry in entries if isinstance(entry, ListedItem)]


def _copies(cards: Any) -> int:
    """Of a list of items, of one item, or the number itself."""
    if isinstance(cards, Mapping):
        cards = [cards]
    if not isinstance(cards, list):
        return _whole(cards, "a number of cards")
    if not all(isinstance(item, Mapping) and "copies" in item for item in cards):
        raise Fault("bad-expression", "draw_chance counts copies, which these lack", "give it items of kit.lists")
    return sum(_whole(item["copies"], "copies") for item in cards)


def _whole(value: Any, name: str) -> int:
    number = blank_as_zero(value)
    if not isinstance(number, int | float) or number != int(number):
        raise Fault("bad-expression", f"{name} must be a whole number, not {quoted(printed(value))}", "type a number")
    return int(number)


def _bound(value: Any, name: str) -> int | None:
    return None if value is None else _whole(value, name)


ROLL_FILTERS: dict[str, Callable[..., Any]] = {"chance": chance, "odds": odds}
"""Each takes the kit's dice after the Run."""
