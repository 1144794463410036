"""The games' bill of materials: every piece, with its copies by envelope."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.seating import Seating, seat
from kitgen.games.story.game import StoryGame
from kitgen.kit.envelopes import named_envelope
from kitgen.kit.games.crisis_cards import card_drafts, role_drafts
from kitgen.kit.games.drafts import Draft, gather
from kitgen.kit.games.guides import guide_drafts
from kitgen.kit.games.reading import Lists, read_crisis_game, read_story_game
from kitgen.kit.games.room import Room
from kitgen.kit.games.story_pieces import story_drafts
from kitgen.kit.games.supplies import supplies
from kitgen.kit.games.table_pieces import shared_drafts, table_drafts
from kitgen.kit.games.terms import Words, crisis_rules, story_rules
from kitgen.kit.kit_file import GAME_DECKS, DeckEntry, KitFile
from kitgen.kit.model import Supply
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.sizes import CARDS, Size, parse_size
from kitgen.sources.files import KitFiles
from kitgen.sources.yaml_file import read_yaml

TOKEN = Size(25, 25)


@dataclass
class Games:
    crisis: CrisisGame | None = None
    story: StoryGame | None = None
    rules: dict[str, Any] = field(default_factory=lambda: {"crisis": None, "story": None})
    pieces: list[Piece] = field(default_factory=list)
    envelopes: list[Envelope] = field(default_factory=list)
    supplies: list[Supply] = field(default_factory=list)
    decks_concerned: dict[Problem, frozenset[str]] = field(default_factory=dict)


def load_games(
    kit: KitFile, files: KitFiles, players: int | None, theme: Mapping[str, Any], words: Words, problems: list[Problem]
) -> Games:
    games = Games()
    drafts: list[Draft] = []
    seating = None
    if "crisis_game" in kit.games:
        found: list[Problem] = []
        games.crisis, lists = read_crisis_game(kit, files, found)
        if games.crisis:
            games.rules["crisis"] = crisis_rules(games.crisis, theme, words)
            seating = _seating(games.crisis, players, found)
            room = Room(games.crisis, seating, games.rules["crisis"], theme, words)
            playable = not has_errors(found)
            drafts += _crisis_drafts(room, lists, kit, files, playable, playable and players is not None)
            games.envelopes += [*room.table_envelopes.values(), *map(room.envelope, ("lead-gm", "locked", "greeter"))]
        problems += found
        games.decks_concerned |= dict.fromkeys(found, frozenset(GAME_DECKS["crisis_game"]))
    if "story_game" in kit.games:
        games.story, lists = read_story_game(kit, files, found := [])
        problems += found
        games.decks_concerned |= dict.fromkeys(found, frozenset(GAME_DECKS["story_game"]))
        if games.story:
            games.rules["story"] = story_rules(games.story.settings, words)
            drafts += story_drafts(games.story, lists, games.rules["story"], words)
            games.envelopes.append(named_envelope("story", words))
    games.supplies = supplies(games.crisis, seating, games.story, words)
    games.pieces = gather(drafts, kit.built_in, words["decks"]["names"])
    return games


def _seating(game: CrisisGame, players: int | None, problems: list[Problem]) -> Seating:
    try:
        return seat(game, players)
    except KitError as failure:
        problems += failure.problems
        return seat(game)


def _crisis_drafts(
    room: Room, lists: Lists, kit: KitFile, files: KitFiles, playable: bool, head_count_given: bool
) -> list[Draft]:
    """A game with errors has only its own cards laid out: what is derived from it would repeat those errors."""
    roles = list(role_drafts(room, lists, head_count_given))
    cards = [*roles, *card_drafts(room, lists, _size(kit.built_in["crises"], "crisis", files, CARDS["poker"]))]
    if not playable:
        return cards
    token = _size(kit.built_in["tokens"], "token", files, TOKEN)
    mode_card = _size(kit.built_in["modes"], "mode", files, CARDS["poker"])
    return [
        *cards,
        *shared_drafts(room),
        *table_drafts(room, roles, token, mode_card, head_count_given),
        *guide_drafts(room, cards, token, head_count_given),
    ]


def _size(entry: DeckEntry, layout: str, files: KitFiles, built_in: Size) -> Size:
    """The size of a piece that another must have room for. A mistake in its layout is the layout stage's to report."""
    try:
        if entry.size:
            return parse_size(entry.size)
        path = files.optional(f"layouts/{entry.layout or layout}.yaml")
        own = read_yaml(path)[0] if path else None
        return parse_size(own["size"]) if isinstance(own, dict) and "size" in own else built_in
    except (KitError, ValueError):
        return built_in
