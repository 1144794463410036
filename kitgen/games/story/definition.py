"""The story game as a kit sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kitgen.games.deck_type import REFERENCE_CARDS, TOKENS, IdGroup
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.protocol import Components, Game, KitContext, Odds
from kitgen.games.story.checks import check_game
from kitgen.games.story.game import Character, StoryGame, score
from kitgen.games.story.odds_tables import game_odds
from kitgen.games.story.pieces import CHARACTERS, SCENE, components
from kitgen.games.story.rules import rules_data
from kitgen.games.story.settings import StorySettings
from kitgen.games.wording import Data, Words


class StoryDefinition(Game[StoryGame]):
    settings = StorySettings.group()
    deck_types = (REFERENCE_CARDS, TOKENS, CHARACTERS, SCENE)
    id_groups = (
        IdGroup("attribute", ("story_game", "attributes")),
        IdGroup("skill", ("story_game", "skills")),
        IdGroup("level", ("story_game", "levels")),
        IdGroup("group", ("story_game", "order")),
        IdGroup("use", ("story_game", "uses")),
    )

    def assemble(self, settings: StorySettings, lists: Mapping[str, tuple[Any, ...]]) -> StoryGame:
        return StoryGame(settings, **lists)

    def check(self, content: StoryGame, known: KnownMistakes) -> Iterable[Finding]:
        return check_game(content, known)

    def rules(self, content: StoryGame, theme: Mapping[str, Any], words: Words) -> Data:
        return rules_data(content, words)

    def resolved(self, content: StoryGame, item: Character) -> Character:
        settings = content.settings
        attributes = {
            term.id: score(item.attributes, term, settings.attribute_range.unlisted) for term in settings.attributes
        }
        skills = {term.id: score(item.skills, term, settings.skill_range.unlisted) for term in settings.skills}
        return replace(item, attributes=attributes, skills=skills)

    def components(self, content: StoryGame, kit: KitContext) -> Components:
        return components(content, kit)

    def odds(self, content: StoryGame, rules: Data) -> Odds:
        return game_odds(content, rules)


GAME = StoryDefinition()
