"""The cards of the crisis game: roles, crises, events and milestones."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kitgen.games.crisis.settings import Tn
from kitgen.games.model import Item, Model
from kitgen.games.values import Count, Dice, Flag, Id, Positive, Text, whole
from kitgen.model import limits


class Effect(Model):
    """What happens: a text, or a text and its changes to the game."""

    short_form = "text"

    text: Text = Field(default="", description="What happens, in the story.")
    add_crisis: Id = Field(default="", description="The id of a crisis that comes into play.")
    stress: Count = Field(
        default=0, description="How many resources are Stressed Out: from Ready, else Spent, else Staged."
    )
    unlock: Count = Field(default=0, description="How many locked resources arrive, as Spent.")
    complication: Count = Field(
        default=0, description="For how many rounds staging on its map is one difficulty harder."
    )
    open: Id = Field(default="", description="The id of a mode of communication that opens.")


class Role(Item):
    """A player's part in the crisis game."""

    text: Text = Field(default="", description="Who the player is.")
    table: Id = Field(default="", description="The id of its table. Roles without one are dealt evenly.")
    skill: Dice = Field(description="The Skill Trait: how many dice it rolls.")
    resource: Dice = Field(description="The Resource Trait: the most resources that one action moves.")
    spare: Flag = Field(default=False, description="Seated only when a table has more players than other roles.")


class Crisis(Item):
    """Something to clear from a map."""

    text: Text = Field(default="", description="What is going wrong.")
    type: Text = Field(description="Its kind, such as power or rescue, which gives it a color and an icon.")
    location: Id = Field(description="The id of a location on one of the maps.")
    starting: Flag = Field(default=False, description="Whether it is on the map at the start.")
    min_players: Annotated[int, whole(1, limits.PLAYERS)] | None = Field(
        default=None, description="A starting crisis is set out only with this many players or more."
    )
    minimum: Positive = Field(description="How many resources must be Staged on it before a Resolve.")
    stage_tn: Tn = Field(description="The target number to Stage a Resource on it.")
    resolve_tn: Tn = Field(description="The target number to Resolve it.")
    outcome: Effect = Field(description="What happens when it is resolved.")
    consequence: Effect = Field(description="What happens at each failed Resolve.")

    def starts_with(self, players: int) -> bool:
        return self.starting and players >= (self.min_players or 0)


class Event(Item):
    """A consequence, drawn at the end of a round."""

    text: Text = Field(default="", description="What happens, to be read aloud.")
    map: Id = Field(default="", description="The id of the map that it is played on. Without one it touches every map.")
    prerequisite: Id = Field(
        default="", description="The id of an event that is played first, unless it has been already."
    )
    effect: Effect = Field(default_factory=Effect, description="What it does to the game.")


class When(Model):
    """When a milestone is reached. Any one of these is enough."""

    resolved: Positive | None = Field(default=None, description="So many crises are resolved.")
    crisis: Id = Field(default="", description="The crisis with this id is resolved.")
    messages: Positive | None = Field(default=None, description="So many messages are delivered.")
    round: Positive | None = Field(default=None, description="This round begins.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if not (self.resolved or self.crisis or self.messages or self.round):
            raise ValueError("needs one of resolved, crisis, messages and round, such as {resolved: 3}")
        return self


class Milestone(Item):
    """A reward for the room's progress."""

    text: Text = Field(default="", description="What happens, to be read aloud.")
    when: When = Field(description="When it is reached. Any one condition is enough.")
    effect: Effect = Field(description="What it does to the game.")
