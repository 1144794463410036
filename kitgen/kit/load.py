"""Loads a kit: reads and checks its files, and lists every piece that it prints."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.kit.envelopes import label_pieces, named_envelope
from kitgen.kit.finding import FoundKit, find_kit
from kitgen.kit.free_decks import free_deck
from kitgen.kit.kit_file import RESERVED, DeckEntry, KitFile, read_kit_file
from kitgen.kit.model import Kit
from kitgen.kit.print_keys import read_print_options
from kitgen.kit.theme import load_theme
from kitgen.kit.words import built_in_words, load_words
from kitgen.model.limits import PIECES
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location, Problem, error, has_errors, quoted, refusal
from kitgen.model.request import Choices
from kitgen.sources.files import KitFiles, shown
from kitgen.sources.names import file_name

_NO_CHOICES = Choices()
_NO_RULES = {"crisis": None, "story": None}
_NEEDS_FONT = re.compile(
    "[^ -~\xa0-\u017f\u0300-\u0308\u0386-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0621-\u064a\u2010-\u2026]"
)
"""A character that the bundled fonts may lack."""


def load_kit(source: str | Path | None = None, choices: Choices = _NO_CHOICES) -> Kit:
    """Raises KitError only if there is nothing to go on with; otherwise `problems` holds all that was found."""
    found = find_kit(source)
    files = KitFiles(found.path.parent, tuple(choices.allowed))
    problems = [found.note] if found.note else []
    kit = (_load_data_file if found.is_data_file else _load_folder)(found, files, choices, problems)
    if not kit.pieces and not has_errors(problems):
        hint = "give a card at least one copy"
        problems.append(error("empty-kit", "the kit has nothing to print", Location(shown(found.path)), hint))
    if excess := _past_limit(kit.pieces):
        problems.append(excess)
        kit = replace(kit, pieces=())
    used = {envelope for piece in kit.pieces for envelope, _ in piece.copies}
    envelopes = tuple(envelope for envelope in kit.envelopes if envelope in used)
    return replace(kit, envelopes=envelopes, problems=tuple(dict.fromkeys(problems)), path=found.path, choices=choices)


def _load_data_file(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    if choices.players is not None:
        raise _no_players()
    deck = file_name(found.name, "cards")
    deck += "-cards" if deck in RESERVED else ""
    entry = DeckEntry(deck, name=found.name, size=choices.size, encoding=choices.encoding, columns=choices.columns)
    words = built_in_words()
    envelope = named_envelope("kit", words)
    pieces = free_deck(entry, found.path, files, envelope, problems)
    # Nobody asked for the file's name to be printed, so it must not call for a font that the cards do without.
    needs_font = _NEEDS_FONT.search(found.name) and not any(_NEEDS_FONT.search(piece.name) for piece in pieces)
    title = words["auto"]["title"] if needs_font else found.name
    variables = {"title": title, "theme": load_theme(None, problems), "words": words, "rules": _NO_RULES}
    return Kit(found.name, title, files, tuple(pieces), (envelope,), variables, deck_ids=(deck,))


def _load_folder(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    for flag, value in (("--size", choices.size), ("--encoding", choices.encoding), ("--column", choices.columns)):
        if value:
            key = "columns" if flag == "--column" else flag[2:]
            hint = f'in a kit, set "{key}" on the deck, under "decks" in kit.yaml'
            problems.append(
                error("bad-option", f"{flag} is for one data file, and {quoted(found.name)} is a kit", hint=hint)
            )
    kit_file = read_kit_file(files.find(found.path.name), found.name, problems)
    if choices.players is not None and "crisis_game" not in kit_file.source:
        problems += _no_players().problems
    options, faults = read_print_options(kit_file.print)
    problems += faults
    words, theme = load_words(files, problems), load_theme(kit_file.theme, problems)
    variables = {"title": kit_file.title, "theme": theme, "words": words, "rules": _NO_RULES}
    envelope = named_envelope("kit", words)
    pieces: list[Piece] = []
    concerned: dict[Problem, frozenset[str]] = {}
    for entry in kit_file.free:
        before = len(problems)
        try:
            pieces += free_deck(entry, files.find(entry.data or "", entry.at("data")), files, envelope, problems)
        except KitError as failure:
            problems += failure.problems
        for problem in problems[before:]:
            concerned[problem] = concerned.get(problem, frozenset(kit_file.built_in) & {"envelopes"}) | {entry.id}
    kit = Kit(found.name, kit_file.title, files, tuple(pieces), (envelope,), variables, kit_file.print, kit_file.allow)
    deck_ids = (*kit_file.built_in, *(entry.id for entry in kit_file.free))
    kit = replace(kit, deck_ids=deck_ids, decks_concerned=concerned)
    players = options.players if choices.players is None else choices.players
    kit = replace(kit, print_options=replace(options, players=players))
    return _with_games(kit, kit_file, players, problems) if kit_file.games else kit


def _with_games(kit: Kit, kit_file: KitFile, players: int | None, problems: list[Problem]) -> Kit:
    """Only a kit with a game has envelopes to sort into, and so labels."""
    from kitgen.kit.games.bill import load_games  # a free deck does without the games

    games = load_games(kit_file, kit.files, players, kit.variables["theme"], kit.variables["words"], problems)
    variables = {**kit.variables, "rules": games.rules}
    pieces, envelopes = [*games.pieces, *kit.pieces], (*games.envelopes, *kit.envelopes)
    if not has_errors(problems):
        pieces += label_pieces(pieces, envelopes, kit_file.built_in["envelopes"], variables)
    kit = replace(kit, pieces=tuple(pieces), envelopes=envelopes, variables=variables)
    kit = replace(kit, decks_concerned={**kit.decks_concerned, **games.decks_concerned})
    return replace(kit, crisis=games.crisis, story=games.story, supplies=tuple(games.supplies))


def _no_players() -> KitError:
    return refusal(
        "no-crisis-game", "a head count is for the crisis game, and this kit has none", hint="leave out --players"
    )


def _past_limit(pieces: Sequence[Piece]) -> Problem | None:
    total = 0
    for piece in pieces:
        if (total := total + piece.count) > PIECES:
            message = (
                f"the kit has {sum(p.count for p in pieces):,} copies, past the limit of {PIECES:,} pieces in a build"
            )
            at = piece.source.location if piece.source is not None else piece.deck.location
            return error("limit", message, at, "lower the counts, or split the kit in two")
    return None
