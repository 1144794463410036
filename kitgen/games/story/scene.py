"""A short scene for the story game: what the GM reads out, and the rolls that it calls for."""

from dataclasses import dataclass

from kitgen.schema.kinds import TEXT
from kitgen.schema.lists import ListOf
from kitgen.schema.models import Model, optional, required


@dataclass(frozen=True, kw_only=True)
class Challenge(Model):
    """Something in the characters' way."""

    name: str = required(TEXT, "The name, as printed.")
    text: str = required(TEXT, "What the characters face, to be read aloud.")
    attribute: str = optional(TEXT, "The attribute that suits it best.", "")
    skill: str = optional(TEXT, "The skill that suits it best.", "")
    difficulty: str = optional(TEXT, "A number, or a name from the scale of difficulties.", "")
    success: str = required(TEXT, "What happens if the roll works.")
    failure: str = required(TEXT, "What happens if it fails.")


@dataclass(frozen=True, kw_only=True)
class Scene(Model):
    """A short scene, printed on a page for the GM."""

    name: str = required(TEXT, "The title.")
    opening: str = required(TEXT, "What the GM reads aloud first.")
    challenges: tuple[Challenge, ...] = required(ListOf(Challenge.group(), strict=True), "In the order of play.")
    ending: str = optional(TEXT, "What the GM reads aloud last.", "")
