"""The cards of the crisis game: roles, crises, events and milestones."""

from dataclasses import dataclass

from kitgen.games.crisis.settings import TARGET_NUMBER
from kitgen.games.model import ListItem
from kitgen.games.values import COUNT, DICE, POSITIVE
from kitgen.model import limits
from kitgen.model.problems import BadValue
from kitgen.schema.kinds import FLAG, ID, TEXT, WholeNumber
from kitgen.schema.models import Model, optional, required
from kitgen.sources.names import slug


@dataclass(frozen=True, kw_only=True)
class Effect(Model):
    """What happens: a text, or a text and its changes to the game."""

    short_form = "text"

    text: str = optional(TEXT, "What happens, in the story.", "")
    add_crisis: str = optional(ID, "The id of a crisis that comes into play.", "")
    stress: int = optional(COUNT, "How many resources are Stressed Out: from Ready, else Spent, else Staged.", 0)
    unlock: int = optional(COUNT, "How many locked resources arrive, as `unlocked_arrive` says.", 0)
    complication: int = optional(COUNT, "For how many rounds staging on its map is one difficulty harder.", 0)
    open: str = optional(ID, "The id of a mode of communication that opens.", "")


def type_id(typed: str) -> str:
    """What tells one type of crisis from another, however it is capitalized or spaced."""
    return slug(typed) or typed


@dataclass(frozen=True, kw_only=True)
class Specialty(Model):
    """Extra dice to Resolve one type of crisis."""

    short_form = "type"

    type: str = required(TEXT, "The type of crisis.")
    dice: int = optional(DICE, "How many extra dice it rolls to Resolve one.", 2)


@dataclass(frozen=True, kw_only=True)
class Role(ListItem):
    """A player's part in the crisis game."""

    text: str = optional(TEXT, "Who the player is.", "")
    table: str = optional(ID, "The id of its table. Roles without one are dealt evenly.", "")
    skill: int = required(DICE, "The Skill Trait: how many dice it rolls.")
    resource: int = required(DICE, "The Resource Trait: the most resources that one action moves.")
    spare: bool = optional(FLAG, "Seated only when a table has more players than other roles.", False)
    specialty: Specialty | None = optional(Specialty.group(), "Extra dice to Resolve one type of crisis.", None)

    def specialty_dice(self, crisis: "Crisis") -> int:
        """The extra dice that its specialty gives to Resolve a crisis."""
        if self.specialty and type_id(self.specialty.type) == type_id(crisis.type):
            return self.specialty.dice
        return 0


@dataclass(frozen=True, kw_only=True)
class Crisis(ListItem):
    """Something to clear from a map."""

    text: str = optional(TEXT, "What is going wrong.", "")
    type: str = required(TEXT, "Its kind, such as power or rescue, which gives it a color and an icon.")
    location: str = required(ID, "The id of a location on one of the maps.")
    starting: bool = optional(FLAG, "Whether it is on the map at the start.", False)
    min_players: int | None = optional(
        WholeNumber(1, limit=limits.PLAYERS), "A starting crisis is set out only with this many players or more.", None
    )
    minimum: int = required(POSITIVE, "How many resources must be Staged on it before a Resolve.")
    stage_tn: int | str = required(TARGET_NUMBER, "The target number to Stage a Resource on it.")
    resolve_tn: int | str = required(TARGET_NUMBER, "The target number to Resolve it.")
    outcome: Effect = required(Effect.group(), "What happens when it is resolved.")
    consequence: Effect = required(Effect.group(), "What happens at each failed Resolve.")

    def starts_with(self, players: int) -> bool:
        return self.starting and players >= (self.min_players or 0)


@dataclass(frozen=True, kw_only=True)
class Event(ListItem):
    """A consequence, drawn at the end of a round."""

    text: str = optional(TEXT, "What happens, to be read aloud.", "")
    map: str = optional(ID, "The id of the map that it is played on. Without one it touches every map.", "")
    prerequisite: str = optional(ID, "The id of an event that is played first, unless it has been already.", "")
    effect: Effect = optional(Effect.group(), "What it does to the game.", Effect())


@dataclass(frozen=True, kw_only=True)
class When(Model):
    """When a milestone is reached. Any one of these is enough."""

    resolved: int | None = optional(POSITIVE, "So many crises are resolved.", None)
    crisis: str = optional(ID, "The crisis with this id is resolved.", "")
    messages: int | None = optional(POSITIVE, "So many messages are delivered.", None)
    round: int | None = optional(POSITIVE, "This round begins.", None)

    def __post_init__(self) -> None:
        if not (self.resolved or self.crisis or self.messages or self.round):
            raise BadValue("needs one of resolved, crisis, messages and round, such as {resolved: 3}")


@dataclass(frozen=True, kw_only=True)
class Milestone(ListItem):
    """A reward for the room's progress."""

    text: str = optional(TEXT, "What happens, to be read aloud.", "")
    when: When = required(When.group(), "When it is reached. Any one condition is enough.", stand_in=When(round=1))
    effect: Effect = required(Effect.group(), "What it does to the game.")
