"""The supplies that any game may ask for, and how games share them."""

from collections.abc import Iterable, Mapping, Sequence

from kitgen.games.protocol import Supply
from kitgen.games.wording import Words
from kitgen.model.wording import fill


def dice(shares: int | Mapping[str, int], sides: int, words: Words) -> Supply:
    return supply(f"d{sides}", fill(words["decks"]["supplies"]["dice"], sides=sides), shares)


def pencils(shares: int | Mapping[str, int], words: Words) -> Supply:
    return supply("pencils", words["decks"]["supplies"]["pencils"], shares)


def staff(job: str, shares: Mapping[str, int], words: Words) -> Supply:
    """`job` is a key under `decks.staff` in the wording."""
    return supply(job, words["decks"]["staff"][job], shares)


def supply(id: str, name: str, shares: int | Mapping[str, int]) -> Supply:
    """`shares` is a number that goes in no envelope, or a number for each envelope by its id."""
    if isinstance(shares, int):
        return Supply(id, name, shares)
    return Supply(id, name, sum(shares.values()), shares)


def shared_supplies(of_each_game: Iterable[Sequence[Supply]]) -> list[Supply]:
    """One list, in an order that agrees with each game's. Games are played in turn, so the larger count serves both."""
    shared: list[Supply] = []
    for supplies in of_each_game:
        place = len(shared)
        for wanted in reversed(supplies):
            ids = [each.id for each in shared]
            if wanted.id in ids:
                place = ids.index(wanted.id)
                shared[place] = max(shared[place], wanted, key=lambda each: each.count)
            else:
                shared.insert(place, wanted)
    return shared
