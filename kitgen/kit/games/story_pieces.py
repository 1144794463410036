"""The story game's pieces: character sheets, reference cards and story points."""

from collections.abc import Iterator

from kitgen.games.story.game import Character, StoryGame, score
from kitgen.kit.envelopes import named_envelope
from kitgen.kit.games.drafts import Draft, item_data
from kitgen.kit.games.reading import Lists
from kitgen.kit.games.terms import Data, Words
from kitgen.schema.models import as_plain
from kitgen.sources.names import folded

PLAYERS_WITHOUT_CHARACTERS = 4
"""A kit with no characters of its own is for a group who will write theirs on blank sheets."""
POINTS_FOR_A_BLANK_SHEET = 12


def story_players(game: StoryGame) -> int:
    return sum(character.copies for character in game.characters) or PLAYERS_WITHOUT_CHARACTERS


def story_drafts(game: StoryGame, lists: Lists, rules: Data, words: Words) -> Iterator[Draft]:
    envelope = named_envelope("story", words)
    names = words["decks"]["pieces"]
    for character, source in lists["characters"].printable():
        data = _character_data(game, character, rules)
        yield Draft(
            "characters", character.id, character.name, "character", data, [(envelope, character.copies)], source
        )
    players = story_players(game)
    blank_id = "blank"
    while any(folded(character.id) == blank_id for character in game.characters):
        blank_id += "-sheet"
    blank = {**_character_data(game, None, rules), "id": blank_id}
    yield Draft(
        "characters",
        blank_id,
        names["blank"],
        "character",
        blank,
        [(envelope, 1 if any(each.copies for each in game.characters) else players)],
    )
    for card in ("levels", "story-points"):
        name = names[card.replace("-", "_")]
        yield Draft("reference", card, name, f"reference-{card}", {"name": name}, [(envelope, players)])
    points = sum((character.story_points or 0) * character.copies for character in game.characters)
    token = {"kind": "story-point", "name": names["story_point"]}
    copies = [(envelope, points or players * POINTS_FOR_A_BLANK_SHEET)]
    yield Draft("tokens", "story-point", names["story_point"], "token", token, copies)


def _character_data(game: StoryGame, given: Character | None, rules: Data) -> Data:
    """Without a character, the blank sheet: the same variables, all empty."""
    character = given or Character(name="", attributes={})
    settings = game.settings

    def scores(kind: str, lowest: int) -> list[Data]:
        return [
            {**data, "value": score(getattr(character, kind), term, lowest) if given else ""}
            for term, data in zip(getattr(settings, kind), rules[kind], strict=True)
        ]

    return {
        **item_data(character),
        "blank": given is None,
        "player": character.player,
        "description": character.description,
        "attributes": scores("attributes", settings.attribute_range.min),
        "skills": scores("skills", settings.skill_range.min),
        "traits": [{**as_plain(trait), "kind": trait.kind or ""} for trait in character.traits],
        "stuff": [as_plain(thing) for thing in character.stuff],
        "biodata": [{"name": name, "text": text} for name, text in character.biodata.items()],
        "tech_level": "" if character.tech_level is None else character.tech_level,
        "story_points": "" if character.story_points is None else character.story_points,
    }
