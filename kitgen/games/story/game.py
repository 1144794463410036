"""A whole story game: its settings and its characters."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.games.model import ListItem
from kitgen.games.story.settings import StorySettings, Term, term_id
from kitgen.games.values import COUNT
from kitgen.model import limits
from kitgen.schema.kinds import ID, TEXT, OneOf, WholeNumber
from kitgen.schema.lists import ListOf, NamesTo
from kitgen.schema.models import Model, optional, required

SCORES = NamesTo(WholeNumber(-limits.RESOURCES, limit=limits.RESOURCES))
"""Any sign is read here, so that a value out of range is reported with the kit's own range."""


@dataclass(frozen=True, kw_only=True)
class Stuff(Model):
    """A piece of equipment: its name alone, or a set of keys."""

    short_form = "name"

    name: str = required(TEXT, "The name, as printed.")
    text: str = optional(TEXT, "What it does.", "")
    icon: str = optional(ID, "The name of an icon.", "")


@dataclass(frozen=True, kw_only=True)
class Trait(Stuff):
    """Something that sets a character apart: its name alone, or a set of keys."""

    kind: str | None = optional(OneOf(("good", "bad")), "Whether it helps or hinders.", None)


@dataclass(frozen=True, kw_only=True)
class Character(ListItem):
    """A character of the story game."""

    player: str = optional(TEXT, "The player's name. Left out, it is a line to write on.", "")
    description: str = optional(TEXT, "Who the character is.", "")
    attributes: dict[str, int] = required(SCORES, "A value for every attribute.")
    skills: dict[str, int] = optional(SCORES, "Values for skills. One left out has the value nearest to 0.", {})
    traits: tuple[Trait, ...] = optional(ListOf(Trait.group()), "Good and bad traits.", ())
    stuff: tuple[Stuff, ...] = optional(ListOf(Stuff.group()), "Equipment.", ())
    biodata: dict[str, str] = optional(NamesTo(TEXT), "Facts under headings of your choice, such as Home and Goal.", {})
    tech_level: int | None = optional(COUNT, "The tech level.", None)
    story_points: int | None = optional(COUNT, "Story points at the start.", None)


def score(scores: Mapping[str, int], term: Term, default: int = 0) -> int:
    """A character's value for an attribute or a skill."""
    return next((value for key, value in scores.items() if means_term(key, term)), default)


def means_term(key: str, term: Term) -> bool:
    """Whether a character's key means this term: by its id or its name, in any letter case."""
    return term_id(key) in (term_id(term.id), term_id(term.name))


@dataclass(frozen=True)
class StoryGame:
    settings: StorySettings
    characters: tuple[Character, ...] = ()
