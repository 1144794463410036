"""The story game's settings: its attributes, skills, levels of success and uses of story points.

The built-in entries have only ids and figures. Their printed words come from the wording.
"""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kitgen.games.model import Model
from kitgen.games.values import Count, Id, Listed, Text, whole
from kitgen.model import limits

ATTRIBUTES = ("awareness", "coordination", "ingenuity", "presence", "resolve", "strength")
SKILLS = (
    *("athletics", "convince", "craft", "fighting", "knowledge", "marksman"),
    *("medicine", "science", "subterfuge", "survival", "technology", "transport"),
)
ORDER = ("talkers", "runners", "doers", "fighters")
LEVELS = (
    {"id": "fantastic", "min": 9, "damage": "1.5"},
    {"id": "good", "min": 4, "max": 8, "damage": "1"},
    {"id": "success", "min": 0, "max": 3, "damage": "1/2"},
    {"id": "failure", "min": -3, "max": -1, "damage": "1/2"},
    {"id": "bad", "min": -8, "max": -4, "damage": "1"},
    {"id": "disastrous", "max": -9, "damage": "1.5"},
)
USES = (
    *({"id": use, "cost": "1"} for use in ("hint", "dice", "raise", "restore", "borrow")),
    {"id": "gadget"},
    {"id": "plot", "cost": "1"},
    {"id": "encourage"},
    {"id": "impossible"},
)
MOST_DICE = 20

Score = Annotated[int, whole(0, limits.DICE)]
Margin = Annotated[int, whole(-limits.RESOURCES, limits.RESOURCES)]


class Term(Model):
    """A named thing in the rules: its name alone, or a set of keys."""

    short_form = "name"

    id: Id = Field(default="", description="How it is referred to. The default is made from the name.")
    name: Text = Field(default="", description="The name, as printed. A built-in id has its own.")
    text: Text = Field(default="", description="What it means.")
    icon: Id = Field(default="", description="The name of an icon.")

    @model_validator(mode="before")
    @classmethod
    def _identified(cls, value: object) -> object:
        given = {"name": value} if isinstance(value, str) else value
        if not isinstance(given, dict) or given.get("id"):
            return value
        name = str(given.get("name") or "").strip()
        if not name:
            raise ValueError("needs a name or an id")
        # A bare built-in id, as in `skills: [craft, Piloting]`, keeps its built-in name.
        built_in = isinstance(value, str) and name in ATTRIBUTES + SKILLS + ORDER
        return {"id": name} if built_in else {**given, "id": term_id(name)}


def term_id(name: str) -> str:
    """The id for a name, so that a character may list a skill by either."""
    return "-".join(name.casefold().replace("_", " ").split())


class Level(Term):
    """A level of success: a band of the result less the difficulty."""

    min: Margin | None = Field(default=None, description="The band's lowest margin. The worst level has none.")
    max: Margin | None = Field(default=None, description="The band's highest margin. The best level has none.")
    damage: Text = Field(default="", description="What damage is multiplied by, as printed.")

    @property
    def works(self) -> bool:
        return self.min is not None and self.min >= 0


class Use(Term):
    """A use of story points."""

    cost: Text = Field(default="", description="What it costs, as printed. Empty if that varies.")
    limit: Text = Field(default="", description="When it is allowed, and how far it goes.")


class Range(Model):
    """The values that a score may have."""

    min: Score = Field(default=0, description="The lowest.")
    max: Score = Field(default=6, description="The highest.")

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"has min {self.min} above max {self.max}")
        return self


class AttributeRange(Range):
    """The values that an attribute may have."""

    min: Score = Field(default=1, description="The lowest.")


class Budget(Model):
    """The points that a character is built from."""

    attributes: Count | None = Field(default=None, description="What the attributes add up to.")
    skills: Count | None = Field(default=None, description="What the skills add up to.")
    total: Count | None = Field(default=None, description="What attributes and skills add up to together.")


class Roll(Model):
    """The dice that are added to attribute and skill."""

    count: Annotated[int, whole(1, MOST_DICE)] = Field(default=2, description="How many dice are rolled.")
    sides: Annotated[int, whole(2, limits.DICE)] = Field(default=6, description="How many sides a die has.")
    first_point: Annotated[int, whole(0, MOST_DICE)] = Field(
        default=2, description="Extra dice for the first story point."
    )
    further_point: Annotated[int, whole(0, MOST_DICE)] = Field(
        default=1, description="Extra dice for each further point."
    )


Terms = Annotated[tuple[Term, ...], Listed]


class StorySettings(Model):
    """The rules of the story game."""

    dice: Roll = Field(default_factory=Roll, description="The roll, and the dice that story points buy.")
    attributes: Terms = Field(
        default_factory=lambda: tuple(Term(id=each) for each in ATTRIBUTES), description="Replaces the attributes."
    )
    skills: Terms = Field(
        default_factory=lambda: tuple(Term(id=each) for each in SKILLS), description="Replaces the skills."
    )
    attribute_range: AttributeRange = Field(default_factory=AttributeRange, description="An attribute's values.")
    skill_range: Range = Field(default_factory=Range, description="A skill's values.")
    circles: Annotated[int, whole(1, limits.DICE)] = Field(
        default=9, description="Circles beside an attribute on the sheet."
    )
    budget: Budget = Field(default_factory=Budget, description="The points that a character is built from, if any.")
    levels: tuple[Level, ...] = Field(
        default_factory=lambda: tuple(map(Level.model_validate, LEVELS)), description="Replaces the levels of success."
    )
    order: Terms = Field(
        default_factory=lambda: tuple(Term(id=each) for each in ORDER),
        description="Replaces the order of acting in an extended action.",
    )
    uses: tuple[Use, ...] = Field(
        default_factory=lambda: tuple(map(Use.model_validate, USES)), description="Replaces the uses of story points."
    )
