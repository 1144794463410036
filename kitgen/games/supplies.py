"""The supplies that any game may ask for, and how games share them."""

from collections.abc import Iterable, Sequence

from kitgen.games.protocol import Supply
from kitgen.games.wording import Words
from kitgen.model.wording import fill


def dice(count: int, sides: int, words: Words) -> Supply:
    return Supply(f"d{sides}", fill(words["decks"]["supplies"]["dice"], sides=sides), count)


def pencils(count: int, words: Words) -> Supply:
    return Supply("pencils", words["decks"]["supplies"]["pencils"], count)


def shared_supplies(of_each_game: Iterable[Sequence[Supply]]) -> list[Supply]:
    """One list, in an order that agrees with each game's. Games are played in turn, so the larger count serves both."""
    shared: list[Supply] = []
    for supplies in of_each_game:
        place = len(shared)
        for supply in reversed(supplies):
            ids = [each.id for each in shared]
            if supply.id in ids:
                place = ids.index(supply.id)
                shared[place] = max(shared[place], supply, key=lambda each: each.count)
            else:
                shared.insert(place, supply)
    return shared
