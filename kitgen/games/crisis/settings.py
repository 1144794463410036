"""The crisis game's settings: every figure of the fixed rules, and the rulings that a kit may change."""

import re
from dataclasses import dataclass
from typing import TypeVar

from kitgen.games.values import COUNT, DICE, POSITIVE, PRINTED_ID, SIDES
from kitgen.model import limits
from kitgen.model.problems import BadValue, nearest, quoted
from kitgen.model.spans import typed_at
from kitgen.schema.kinds import (
    COLOR,
    ID,
    TEXT,
    JsonSchema,
    Kind,
    Number,
    OneOf,
    described,
)
from kitgen.schema.lists import ListOf, NamesTo, Refined
from kitgen.schema.models import Model, optional, required
from kitgen.schema.places import Place

T = TypeVar("T")

DIFFICULTIES = {"easy": 1, "moderate": 3, "difficult": 5}


class TargetNumber(Kind[int | str]):
    """A figure, or a difficulty's name in lower case. `CrisisSettings.tn` gives the figure for either."""

    def read(self, value: object, place: Place) -> int | str:
        if not isinstance(value, str | int | float):
            raise BadValue(f"must be a number or the name of a difficulty, not {described(value)}")
        word = str(value).strip().casefold()
        return DICE.read(word, place) if re.fullmatch(r"[-+−]?[0-9.,]+", word) else word

    def json_schema(self) -> JsonSchema:
        return {**DICE.json_schema(), "type": ["integer", "string"], "examples": list(DIFFICULTIES)}

    def stand_in(self) -> int:
        return DICE.stand_in()


TARGET_NUMBER = TargetNumber()


class Difficulties(NamesTo[int]):
    """Named target numbers in lower case, with the default ones, easiest first. A kit's own names keep their spans."""

    def read(self, value: object, place: Place) -> dict[str, int]:
        named: dict[str, int] = {}
        for typed, tn in super().read(value, place).items():
            name, at = typed.casefold(), place.key_location(typed)
            named[typed_at(name, place.field, at) if at else name] = tn
        unset = [name for name in DIFFICULTIES if name not in named]
        for name in named:
            if name not in DIFFICULTIES and (meant := nearest(name, unset, cutoff=0.8)):
                raise BadValue(f"has {quoted(name)}", f'did you mean "{meant}"?', meant)
        return dict(sorted((DIFFICULTIES | named).items(), key=lambda entry: entry[1]))


def _not_empty(entries: tuple[T, ...]) -> tuple[T, ...]:
    if not entries:
        raise BadValue("needs at least one entry")
    return entries


def _one_or_more(entry: Kind[T]) -> Kind[tuple[T, ...]]:
    return Refined(ListOf(entry), _not_empty)


@dataclass(frozen=True, kw_only=True)
class DicePool(Model):
    """The dice of every roll."""

    sides: int = optional(SIDES, "How many sides a die has.", 6)
    success_from: int = optional(DICE, "The lowest face that counts as a success.", 4)

    def __post_init__(self) -> None:
        if self.success_from > self.sides:
            raise BadValue(f"succeed from {self.success_from} but have {self.sides} sides", "lower success_from")


@dataclass(frozen=True, kw_only=True)
class Resources(Model):
    """The room's resources."""

    start: int = optional(POSITIVE, "How many the tables share at the start.", 75)
    locked: int = optional(COUNT, "How many more can be unlocked.", 25)
    counters: str = optional(
        OneOf(("tokens", "beads")), "What stands for them: printed tokens, or beads, which need no cutting.", "tokens"
    )


@dataclass(frozen=True, kw_only=True)
class Mode(Model):
    """A way for tables to communicate."""

    id: str = required(PRINTED_ID, "How an effect's `open` refers to it.", ID.stand_in())
    name: str = optional(TEXT, "The name, as printed.", "")
    tn: int | str = required(TARGET_NUMBER, "The target number to deliver a message.")
    text: str = optional(TEXT, "What a message may be.", "")
    icon: str = optional(ID, "The name of an icon.", "")
    carries: int = optional(COUNT, "The most Ready resources that one delivered message takes to another table.", 0)


@dataclass(frozen=True, kw_only=True)
class Table(Model):
    """A table of players."""

    id: str = required(ID, "How roles and maps refer to it.")
    name: str = required(TEXT, "The name, as printed.")
    maximum: int | None = optional(
        POSITIVE, "The Table Maximum that you intend. It is checked against the roles' Resource Traits.", None
    )
    icon: str = optional(ID, "The name of an icon.", "")
    color: str = optional(COLOR, "The color of its sign and mat.", "")


@dataclass(frozen=True, kw_only=True)
class CrisisSettings(Model):
    """The rules of the crisis game."""

    minutes: int = optional(POSITIVE, "How long the game lasts.", 60)
    dice: DicePool = optional(DicePool.group(), "The dice, and which faces are successes.", DicePool())
    difficulties: dict[str, int] = optional(
        Difficulties(DICE, strict=True),
        "Named target numbers. They change or add to easy, moderate and difficult.",
        DIFFICULTIES,
    )
    recover_tn: int | str = optional(TARGET_NUMBER, "The target number to Recover Resources.", "easy")
    resources: Resources = optional(Resources.group(), "How many resources there are.", Resources())
    unlocked_arrive: str = optional(
        OneOf(("spent", "ready")),
        "Whether unlocked resources arrive Spent, or Ready as far as the Table Maximums allow.",
        "spent",
    )
    communication: tuple[Mode, ...] = optional(
        _one_or_more(Mode.group()),
        "The modes of communication. The first is open at the start.",
        (Mode(id="broadcast", tn="difficult"),),
    )
    slips: int | None = optional(COUNT, "Message slips for each table. Else one a round, from 4 to 8.", None)
    events_per_round: tuple[int, ...] = optional(
        _one_or_more(COUNT),
        "Events at the end of each round: a number, or a list by round whose last entry repeats.",
        (1,),
    )
    prerequisite_depth: int = optional(COUNT, "How many steps of an event's prerequisites are played.", 1)
    overrun_ratio: float = optional(
        Number(0.01, limits.RESOURCES),
        "The game is lost when crises and events played are more than this many times the resources.",
        2,
    )
    on_failure: str = optional(
        OneOf(("stress_one", "stress_committed")),
        "Whether a failed roll Stresses Out one resource, or all that were committed.",
        "stress_one",
    )
    win: str = optional(
        OneOf(("maps_clear", "after_events")),
        "Whether clear maps win at once, or only after the round's events.",
        "maps_clear",
    )
    seconds_per_turn: int = optional(POSITIVE, "For planning: how long a player's turn takes.", 45)
    seconds_between_rounds: int = optional(COUNT, "For planning: how long the end of a round takes.", 90)
    tables: tuple[Table, ...] = required(_one_or_more(Table.group()), "The tables of players.")

    def tn(self, value: int | str) -> int:
        """The figure for a target number. An unknown name, which the checks report, counts as 1."""
        return value if isinstance(value, int) else self.difficulties.get(value, 1)

    def difficulty(self, value: int | str) -> str | None:
        """The id of the difficulty that a target number is, if it is one."""
        return next((name for name, tn in self.difficulties.items() if value in (name, tn)), None)

    def complicated(self, value: int | str) -> int:
        """A stage TN under a complication: the next named difficulty, if there is a higher one."""
        base = self.tn(value)
        return min((tn for tn in self.difficulties.values() if tn > base), default=base)

    def events_in(self, round_number: int) -> int:
        """How many events end a round. Rounds count from 1."""
        return self.events_per_round[min(round_number, len(self.events_per_round)) - 1]

    def round_seconds(self, seats: int) -> int:
        """How long a round takes, with its end. Tables play at once, so `seats` are those of the fullest."""
        return seats * self.seconds_per_turn + self.seconds_between_rounds

    def overrun(self, troubles: int, resources: int) -> bool:
        """Whether crises in play and events played are too many for the resources that are left."""
        return troubles > round(self.overrun_ratio * resources, 9)
