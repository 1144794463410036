"""A whole crisis game: its settings and its five lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kitgen.games.crisis.items import Crisis, Effect, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.settings import CrisisSettings, Mode, Table
from kitgen.model.problems import quoted
from kitgen.schema.places import ValuePath


@dataclass(frozen=True)
class CrisisGame:
    settings: CrisisSettings
    roles: tuple[Role, ...] = ()
    crises: tuple[Crisis, ...] = ()
    maps: tuple[Map, ...] = ()
    events: tuple[Event, ...] = ()
    milestones: tuple[Milestone, ...] = ()

    @cached_property
    def map_at(self) -> dict[str, Map]:
        """The map that has each location, by the location's id."""
        return {location.id: each for each in reversed(self.maps) for location in each.locations}

    def effects(self) -> Iterator[tuple[ValuePath, Crisis | Event | Milestone, Effect]]:
        """Every effect in the game, with its path and the card that it is on."""
        for index, crisis in enumerate(self.crises):
            yield ("crises", index, "outcome"), crisis, crisis.outcome
            yield ("crises", index, "consequence"), crisis, crisis.consequence
        for index, event in enumerate(self.events):
            yield ("events", index, "effect"), event, event.effect
        for index, milestone in enumerate(self.milestones):
            yield ("milestones", index, "effect"), milestone, milestone.effect

    def unlocks(self) -> Iterator[tuple[ValuePath, Crisis | Event | Milestone, int]]:
        """How many resources each card unlocks. Every copy of an event is played."""
        for path, card, effect in self.effects():
            if count := effect.unlock * (card.copies if isinstance(card, Event) else 1):
                yield path, card, count


def titled(thing: Role | Crisis | Map | Event | Milestone | Table | Mode) -> str:
    """How a message names it: crisis "Bridge Out"."""
    return f"{type(thing).__name__.lower()} {quoted(thing.name or thing.id)}"
