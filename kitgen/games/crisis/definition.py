"""The crisis game as a kit sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kitgen.games.crisis.checks import check_game, check_room
from kitgen.games.crisis.decks import DECK_TYPES, LOCATION_IDS, MODE_IDS, TABLE_IDS
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.odds_tables import game_odds
from kitgen.games.crisis.pieces.components import components
from kitgen.games.crisis.pieces.rules import rules_data
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.protocol import Components, Game, KitContext, Odds
from kitgen.games.wording import Data, Words


class CrisisDefinition(Game[CrisisGame]):
    settings = CrisisSettings.group()
    deck_types = DECK_TYPES
    id_groups = (TABLE_IDS, MODE_IDS, LOCATION_IDS)
    takes_head_count = True

    def assemble(self, settings: CrisisSettings, lists: Mapping[str, tuple[Any, ...]]) -> CrisisGame:
        return CrisisGame(settings, **lists)

    def check(self, content: CrisisGame, known: KnownMistakes) -> Iterable[Finding]:
        return check_game(content, known)

    def check_room(self, content: CrisisGame, players: int | None) -> Iterable[Finding]:
        return check_room(content, players)

    def rules(self, content: CrisisGame, theme: Mapping[str, Any], words: Words) -> Data:
        return rules_data(content, theme, words)

    def resolved(self, content: CrisisGame, item: Any) -> Any:
        if not isinstance(item, Crisis):
            return item
        settings = content.settings
        return replace(item, stage_tn=settings.tn(item.stage_tn), resolve_tn=settings.tn(item.resolve_tn))

    def components(self, content: CrisisGame, kit: KitContext) -> Components:
        return components(content, kit)

    def odds(self, content: CrisisGame, rules: Data) -> Odds:
        return game_odds(content, rules)


GAME = CrisisDefinition()
