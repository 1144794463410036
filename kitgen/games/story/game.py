"""A whole story game: its settings and its characters."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from kitgen.games.model import Item, Model
from kitgen.games.story.settings import StorySettings, Term, term_id
from kitgen.games.values import AnyCase, Count, Id, Listed, Text, described, read_list, whole
from kitgen.model import limits
from kitgen.model.problems import quoted


def _read_pairs(value: object) -> dict[str, object]:
    """Keys with their values, leaving out the empty ones. A table's cell has them as `Home: Denver, Goal: Sleep`."""
    if isinstance(value, Mapping):
        return {key: each for key, each in value.items() if each not in ("", None)}
    parts = [str(entry).partition(":") for entry in read_list(value)] if isinstance(value, str) else []
    if not parts or not all(colon for _, colon, _ in parts):
        raise ValueError(f'must be pairs of the form "name: value", not {described(value)}')
    keys = [key.strip() for key, _, _ in parts]
    if repeated := [key for key, count in Counter(keys).items() if count > 1]:
        raise ValueError(f"has {quoted(repeated[0])} twice")
    return {key: each.strip() for key, (_, _, each) in zip(keys, parts, strict=True)}


# Any sign is read here, so that a value out of range is reported with the kit's own range.
Scores = Annotated[dict[Id, Annotated[int, whole(-limits.RESOURCES, limits.RESOURCES)]], BeforeValidator(_read_pairs)]


class Stuff(Model):
    """A piece of equipment: its name alone, or a set of keys."""

    short_form = "name"

    name: Text = Field(description="The name, as printed.")
    text: Text = Field(default="", description="What it does.")
    icon: Id = Field(default="", description="The name of an icon.")


class Trait(Stuff):
    """Something that sets a character apart: its name alone, or a set of keys."""

    kind: Annotated[Literal["good", "bad"], AnyCase] | None = Field(
        default=None, description="Whether it helps or hinders."
    )


class Character(Item):
    """A character of the story game."""

    player: Text = Field(default="", description="The player's name. Left out, it is a line to write on.")
    description: Text = Field(default="", description="Who the character is.")
    attributes: Scores = Field(description="A value for every attribute.")
    skills: Scores = Field(default_factory=dict, description="Values for skills. One left out has the lowest value.")
    traits: Annotated[tuple[Trait, ...], Listed] = Field(default=(), description="Good and bad traits.")
    stuff: Annotated[tuple[Stuff, ...], Listed] = Field(default=(), description="Equipment.")
    biodata: Annotated[dict[Id, Text], BeforeValidator(_read_pairs)] = Field(
        default_factory=dict, description="Facts under headings of your choice, such as Home and Goal."
    )
    tech_level: Count | None = Field(default=None, description="The tech level (TL).")
    story_points: Count | None = Field(default=None, description="Story points at the start.")


def score(scores: Mapping[str, int], term: Term, default: int = 0) -> int:
    """A character's value for an attribute or a skill."""
    return next((value for key, value in scores.items() if names(key, term)), default)


def names(key: str, term: Term) -> bool:
    """Whether a character's key means this term: by its id or its name, in any letter case."""
    return term_id(key) in (term_id(term.id), term_id(term.name))


@dataclass(frozen=True)
class StoryGame:
    settings: StorySettings
    characters: tuple[Character, ...] = ()
