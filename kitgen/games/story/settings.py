"""The story game's settings: its attributes, skills, levels of success and uses of story points.

The built-in entries have only ids and figures. Their printed words come from the wording.
"""

from dataclasses import dataclass

from kitgen.games.story.scene import Scene
from kitgen.games.values import COUNT, PRINTED_ID, SIDES
from kitgen.model import limits
from kitgen.model.problems import BadValue
from kitgen.schema.kinds import FLAG, ID, TEXT, OneOf, WholeNumber
from kitgen.schema.lists import ListOf, NamesTo
from kitgen.schema.models import Model, optional

ATTRIBUTES = ("awareness", "coordination", "ingenuity", "presence", "resolve", "strength")
SKILLS = (
    *("athletics", "convince", "craft", "fighting", "knowledge", "marksman"),
    *("medicine", "science", "subterfuge", "survival", "technology", "transport"),
)
ORDER = ("talkers", "runners", "doers", "fighters")
MOST_DICE = 20

SCORE = WholeNumber(-limits.DICE, limit=limits.DICE)
MARGIN = WholeNumber(-limits.RESOURCES, limit=limits.RESOURCES)


@dataclass(frozen=True, kw_only=True)
class Term(Model):
    """A named thing in the rules: its name alone, or a set of keys."""

    short_form = "name"

    id: str = optional(PRINTED_ID, "How it is referred to. The default is made from the name.", "")
    name: str = optional(TEXT, "The name, as printed. A built-in id has its own.", "")
    text: str = optional(TEXT, "What it means.", "")
    icon: str = optional(ID, "The name of an icon.", "")

    @classmethod
    def prepare(cls, typed: object) -> object:
        """Gives it an id, if it has none."""
        if isinstance(typed, str):
            if typed.strip() in ATTRIBUTES + SKILLS + ORDER:
                return {"id": typed}  # as in `skills: [craft, Piloting]`, where craft keeps its built-in name
            typed = {"name": typed}
        if not isinstance(typed, dict) or typed.get("id"):
            return typed
        name = str(typed.get("name") or "").strip()
        if not name:
            raise BadValue("needs a name or an id")
        return {**typed, "id": term_id(name)}


def term_id(name: str) -> str:
    """The id for a name, so that a character may list a skill by either."""
    return "-".join(name.casefold().replace("_", " ").split())


@dataclass(frozen=True, kw_only=True)
class Level(Term):
    """A level of success: a band of margins (the total less the difficulty), or of totals."""

    min: int | None = optional(MARGIN, "The band's lowest margin or total. The worst level has none.", None)
    max: int | None = optional(MARGIN, "The band's highest margin or total. The best level has none.", None)
    damage: str = optional(TEXT, "What damage is multiplied by, as printed.", "")
    works: bool | None = optional(FLAG, "Whether the action succeeds. Left out, that follows from its band.", None)


@dataclass(frozen=True, kw_only=True)
class Use(Term):
    """A use of story points."""

    cost: str = optional(TEXT, "What it costs, as printed. Empty if that varies.", "")
    limit: str = optional(TEXT, "When it is allowed, and how far it goes.", "")


@dataclass(frozen=True, kw_only=True)
class Range(Model):
    """The values that a score may have."""

    min: int = optional(SCORE, "The lowest.", 0)
    max: int = optional(SCORE, "The highest.", 6)

    def __post_init__(self) -> None:
        if self.min > self.max:
            raise BadValue(f"has min {self.min} above max {self.max}")

    @property
    def is_signed(self) -> bool:
        return self.min < 0

    @property
    def unlisted(self) -> int:
        """The value of a score that a character leaves out: the one nearest to 0."""
        return min(max(0, self.min), self.max)


@dataclass(frozen=True, kw_only=True)
class AttributeRange(Range):
    """The values that an attribute may have."""

    min: int = optional(SCORE, "The lowest.", 1)


@dataclass(frozen=True, kw_only=True)
class Budget(Model):
    """The points that a character is built from."""

    attributes: int | None = optional(COUNT, "What the attributes add up to.", None)
    skills: int | None = optional(COUNT, "What the skills add up to.", None)
    total: int | None = optional(COUNT, "What attributes and skills add up to together.", None)


@dataclass(frozen=True, kw_only=True)
class Roll(Model):
    """The dice that are added to attribute and skill."""

    count: int = optional(WholeNumber(1, limit=MOST_DICE), "How many dice are rolled.", 2)
    sides: int = optional(SIDES, "How many sides a die has.", 6)
    first_point: int = optional(WholeNumber(0, limit=MOST_DICE), "Extra dice for the first story point.", 2)
    further_point: int = optional(WholeNumber(0, limit=MOST_DICE), "Extra dice for each further point.", 1)


TERMS = ListOf(Term.group())
LEVELS = (
    Level(id="fantastic", min=9, damage="1.5"),
    Level(id="good", min=4, max=8, damage="1"),
    Level(id="success", min=0, max=3, damage="1/2"),
    Level(id="failure", min=-3, max=-1, damage="1/2"),
    Level(id="bad", min=-8, max=-4, damage="1"),
    Level(id="disastrous", max=-9, damage="1.5"),
)
USES = (
    *(Use(id=use, cost="1") for use in ("hint", "dice", "raise", "restore", "borrow")),
    Use(id="gadget"),
    Use(id="plot", cost="1"),
    Use(id="encourage"),
    Use(id="impossible"),
)


def _terms(ids: tuple[str, ...]) -> tuple[Term, ...]:
    return tuple(Term(id=each) for each in ids)


@dataclass(frozen=True, kw_only=True)
class StorySettings(Model):
    """The rules of the story game."""

    dice: Roll = optional(Roll.group(), "The roll, and the dice that story points buy.", Roll())
    attributes: tuple[Term, ...] = optional(TERMS, "Replaces the attributes.", _terms(ATTRIBUTES))
    skills: tuple[Term, ...] = optional(TERMS, "Replaces the skills.", _terms(SKILLS))
    attribute_range: AttributeRange = optional(AttributeRange.group(), "An attribute's values.", AttributeRange())
    skill_range: Range = optional(Range.group(), "A skill's values.", Range())
    circles: int = optional(WholeNumber(0, limit=limits.DICE), "Circles beside an attribute. A signed one has none.", 9)
    budget: Budget = optional(Budget.group(), "The points that a character is built from, if any.", Budget())
    levels_by: str = optional(OneOf(("margin", "total")), "What the bands of the levels measure.", "margin")
    levels: tuple[Level, ...] = optional(ListOf(Level.group(), strict=True), "Replaces the levels of success.", LEVELS)
    order: tuple[Term, ...] = optional(TERMS, "Replaces the order of acting in an extended action.", _terms(ORDER))
    uses: tuple[Use, ...] = optional(ListOf(Use.group(), strict=True), "Replaces the uses of story points.", USES)
    point_tokens: bool = optional(FLAG, "Whether story points get tokens, besides the boxes on each sheet.", True)
    difficulties: dict[str, int] | None = optional(
        NamesTo(MARGIN, strict=True),
        "Replaces the scale of difficulties that the dice and ranges give.",
        None,
    )
    scene: Scene | None = optional(Scene.group(), "A short scene, printed on a page for the GM.", None)

    @property
    def is_by_total(self) -> bool:
        """Whether a roll has no difficulty, and its total alone gives the level."""
        return self.levels_by == "total"

    def works(self, level: Level) -> bool:
        """Unless a level says, it works from a margin of 0 up; or, by total, if it is not the worst."""
        if level.works is not None:
            return level.works
        return level.min is not None and (self.is_by_total or level.min >= 0)
