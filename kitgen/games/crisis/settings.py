"""The crisis game's settings: every figure of the fixed rules, and the rulings that a kit may change."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema, model_validator

from kitgen.games.model import Model
from kitgen.games.values import (
    AnyCase,
    ColorText,
    Count,
    Dice,
    Id,
    Listed,
    Positive,
    Text,
    described,
    number,
    read_whole,
    whole,
)
from kitgen.model import limits
from kitgen.model.problems import quoted

DIFFICULTIES = {"easy": 1, "moderate": 3, "difficult": 5}


def read_tn(value: object) -> int | str:
    if not isinstance(value, str | int | float):
        raise ValueError(f"must be a number or the name of a difficulty, not {described(value)}")
    word = str(value).strip().casefold()
    return read_whole(word, 1, limits.DICE) if re.fullmatch(r"[-+−]?[0-9.,]+", word) else word


def _with_default_difficulties(given: Mapping[str, int]) -> dict[str, int]:
    named = {name.casefold(): tn for name, tn in given.items()}
    unset = [name for name in DIFFICULTIES if name not in named]
    for name in named:
        if name not in DIFFICULTIES and (meant := get_close_matches(name[:100], unset, n=1, cutoff=0.8)):
            raise ValueError(f'has {quoted(name)}; did you mean "{meant[0]}"?')
    return dict(sorted((DIFFICULTIES | named).items(), key=lambda entry: entry[1]))


def _not_empty(entries: tuple[Any, ...]) -> tuple[Any, ...]:
    if not entries:
        raise ValueError("needs at least one entry")
    return entries


_TN_SCHEMA = {"type": ["integer", "string"], "minimum": 1, "maximum": limits.DICE, "examples": list(DIFFICULTIES)}
Tn = Annotated[int | str, PlainValidator(read_tn), WithJsonSchema(_TN_SCHEMA)]
"""A target number, or a difficulty's name in lower case. `CrisisSettings.tn` gives its figure."""
_Filled = AfterValidator(_not_empty)


class DicePool(Model):
    """The dice of every roll."""

    sides: Annotated[int, whole(2, limits.DICE)] = Field(default=6, description="How many sides a die has.")
    success_from: Dice = Field(default=4, description="The lowest face that counts as a success.")

    @model_validator(mode="after")
    def _can_succeed(self) -> Self:
        if self.success_from > self.sides:
            raise ValueError(f"succeed from {self.success_from} but have {self.sides} sides; lower success_from")
        return self


class Resources(Model):
    """The room's resources."""

    start: Positive = Field(default=75, description="How many the tables share at the start.")
    locked: Count = Field(default=25, description="How many more can be unlocked.")


class Mode(Model):
    """A way for tables to communicate."""

    id: Id = Field(description="How an effect's `open` refers to it.")
    name: Text = Field(default="", description="The name, as printed.")
    tn: Tn = Field(description="The target number to deliver a message.")
    text: Text = Field(default="", description="What a message may be.")
    icon: Id = Field(default="", description="The name of an icon.")


class Table(Model):
    """A table of players."""

    id: Id = Field(description="How roles and maps refer to it.")
    name: Text = Field(description="The name, as printed.")
    maximum: Positive | None = Field(
        default=None, description="The Table Maximum that you intend. It is checked against the roles' Resource Traits."
    )
    icon: Id = Field(default="", description="The name of an icon.")
    color: ColorText = Field(default="", description="The color of its sign and mat.")


class CrisisSettings(Model):
    """The rules of the crisis game."""

    minutes: Positive = Field(default=60, description="How long the game lasts.")
    dice: DicePool = Field(default_factory=DicePool, description="The dice, and which faces are successes.")
    difficulties: Annotated[dict[Id, Dice], AfterValidator(_with_default_difficulties)] = Field(
        default=DIFFICULTIES, description="Named target numbers. They change or add to easy, moderate and difficult."
    )
    recover_tn: Tn = Field(default="easy", description="The target number to Recover Resources.")
    resources: Resources = Field(default_factory=Resources, description="How many resources there are.")
    communication: Annotated[tuple[Mode, ...], Listed, _Filled] = Field(
        default_factory=lambda: (Mode(id="broadcast", tn="difficult"),),
        description="The modes of communication. The first is open at the start.",
    )
    events_per_round: Annotated[tuple[Count, ...], Listed, _Filled] = Field(
        default=(1,),
        description="Events at the end of each round: a number, or a list by round whose last entry repeats.",
    )
    prerequisite_depth: Count = Field(default=1, description="How many steps of an event's prerequisites are played.")
    overrun_ratio: Annotated[float, number(0.01, limits.RESOURCES)] = Field(
        default=2,
        description="The game is lost when crises and events played are more than this many times the resources.",
    )
    on_failure: Annotated[Literal["stress_one", "stress_committed"], AnyCase] = Field(
        default="stress_one", description="Whether a failed roll Stresses Out one resource, or all that were committed."
    )
    win: Annotated[Literal["maps_clear", "after_events"], AnyCase] = Field(
        default="maps_clear", description="Whether clear maps win at once, or only after the round's events."
    )
    seconds_per_turn: Positive = Field(default=45, description="For planning: how long a player's turn takes.")
    seconds_between_rounds: Count = Field(default=90, description="For planning: how long the end of a round takes.")
    tables: Annotated[tuple[Table, ...], Listed, _Filled] = Field(description="The tables of players.")

    def tn(self, value: int | str) -> int:
        """The figure for a target number. An unknown name, which the checks report, counts as 1."""
        return value if isinstance(value, int) else self.difficulties.get(value, 1)

    def difficulty(self, value: int | str) -> str | None:
        """The id of the difficulty that a target number is, if it is one."""
        if isinstance(value, str):
            return value if value in self.difficulties else None
        return next((name for name, tn in self.difficulties.items() if tn == value), None)

    def complicated(self, value: int | str) -> int:
        """A stage TN under a complication: the next named difficulty, if there is a higher one."""
        base = self.tn(value)
        return min((tn for tn in self.difficulties.values() if tn > base), default=base)

    def events_in(self, round_number: int) -> int:
        """How many events end a round. Rounds count from 1."""
        return self.events_per_round[min(round_number, len(self.events_per_round)) - 1]

    def overrun(self, troubles: int, resources: int) -> bool:
        """Whether crises in play and events played are too many for the resources that are left."""
        return troubles > round(self.overrun_ratio * resources, 9)
