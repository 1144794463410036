"""All that goes into the box for the story game: character sheets, a scene, reference cards and story points."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitgen.games.deck_type import REFERENCE_CARDS, TOKENS, DeckType, PlannedPiece, item_data
from kitgen.games.envelopes import worded_envelopes
from kitgen.games.protocol import Components, KitContext
from kitgen.games.story.game import Character, StoryGame, score
from kitgen.games.story.odds import dice_rolled
from kitgen.games.story.scene_page import scene_data
from kitgen.games.story.settings import StorySettings, Term
from kitgen.games.supplies import dice, pencils, staff
from kitgen.games.wording import Data
from kitgen.schema.models import as_plain
from kitgen.sources.names import folded

ENVELOPE = "story"
CHARACTERS = DeckType(
    "characters",
    layout="character",
    envelope=ENVELOPE,
    stock="paper",
    noun="character",
    fields=Character.group(),
    own_keys=("biodata", "attributes", "skills"),
)
SCENE: DeckType[Any] = DeckType("scene", layout="story-scene", envelope=ENVELOPE, stock="paper", setting="scene")

PLAYERS_WITHOUT_CHARACTERS = 4
"""A kit with no characters of its own is for a group who will write theirs on blank sheets."""
POINTS_FOR_A_BLANK_SHEET = 12
STORY_POINTS_ON_A_ROLL = 3
"""There are dice enough for a roll on which so many are spent, and for a plain roll against it."""


def components(game: StoryGame, kit: KitContext) -> Components:
    names = kit.words["decks"]["pieces"]
    sheets = sum(character.copies for character in game.characters)
    players = sheets or PLAYERS_WITHOUT_CHARACTERS

    pieces = []
    for character, source in kit.items(CHARACTERS):
        data = _character_data(character, game.settings, kit.rules)
        pieces.append(CHARACTERS.piece(character.id, character.name, data, character.copies, source=source))
    pieces.append(_blank_sheet(game, kit.rules, names["blank"], 1 if sheets else players))
    if (scene := game.settings.scene) and not kit.has_errors:
        pieces.append(SCENE.piece("scene", scene.name, scene_data(scene, game.settings, kit.rules)))

    cards = {"levels": names["levels"]}
    if game.settings.uses:
        cards["story-points"] = names["story_points"]
    for id, name in cards.items():
        pieces.append(REFERENCE_CARDS.piece(id, name, {"name": name}, {ENVELOPE: players}, layout=f"reference-{id}"))

    points = sum((character.story_points or 0) * character.copies for character in game.characters)
    if game.settings.uses:
        points = points or players * POINTS_FOR_A_BLANK_SHEET
    if game.settings.point_tokens:
        name = names["story_point"]
        pieces.append(TOKENS.piece("story-point", name, {"kind": "story-point", "name": name}, {ENVELOPE: points}))

    roll = game.settings.dice
    spent = STORY_POINTS_ON_A_ROLL if game.settings.uses else 0
    supplies = [
        dice({ENVELOPE: dice_rolled(roll, spent) + roll.count}, roll.sides, kit.words),
        pencils({ENVELOPE: players + 1}, kit.words),
    ]
    envelope = worded_envelopes(kit.words)[ENVELOPE]
    if not (points and game.settings.point_tokens):
        envelope = envelope._replace(about=kit.words["envelopes"][ENVELOPE]["without_points"])
    # Beside another game, that one's lead GM runs it.
    gm = staff("story", {ENVELOPE: 1}, kit.words)._replace(id="lead")
    return Components(pieces, [envelope], supplies, staff=[gm], is_optional=True)


def _blank_sheet(game: StoryGame, rules: Data, name: str, copies: int) -> PlannedPiece:
    """It has the same variables as a character's sheet, all empty."""
    taken = {folded(character.id) for character in game.characters}
    id = "blank"
    while id in taken:
        id += "-sheet"
    data = _character_data(Character(id=id, name="", attributes={}), game.settings, rules)
    data["blank"] = True
    for key in ("attributes", "skills"):
        data[key] = [{**term, "value": ""} for term in rules[key]]
    return CHARACTERS.piece(id, name, data, copies)


def _character_data(character: Character, settings: StorySettings, rules: Data) -> Data:
    return {
        **item_data(character),
        "blank": False,
        "player": character.player,
        "description": character.description,
        "attributes": scored(
            character.attributes, settings.attributes, rules["attributes"], settings.attribute_range.unlisted
        ),
        "skills": scored(character.skills, settings.skills, rules["skills"], settings.skill_range.unlisted),
        "traits": [{**as_plain(trait), "kind": trait.kind or ""} for trait in character.traits],
        "stuff": as_plain(character.stuff),
        "biodata": [{"name": name, "text": text} for name, text in character.biodata.items()],
        "tech_level": "" if character.tech_level is None else character.tech_level,
        "story_points": "" if character.story_points is None else character.story_points,
    }


def scored(scores: Mapping[str, int], terms: Sequence[Term], printed: Sequence[Data], unlisted: int) -> list[Data]:
    """Each attribute or skill as it is printed, with a character's `value` for it."""
    return [{**data, "value": score(scores, term, unlisted)} for term, data in zip(terms, printed, strict=True)]
