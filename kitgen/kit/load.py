"""Loads a kit: reads and checks its files, and lists every piece that it prints."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.dice.roll import KitDice
from kitgen.games.deck_type import LABELS
from kitgen.games.envelopes import KIT_ENVELOPE, worded_envelopes
from kitgen.games.registry import GAMES, head_count_unused
from kitgen.games.wording import Words
from kitgen.kit.finding import FoundKit, find_kit
from kitgen.kit.free_decks import free_deck
from kitgen.kit.kit_file import RESERVED, DeckEntry, KitFile, read_kit_file
from kitgen.kit.labels import label_pieces
from kitgen.kit.model import Kit
from kitgen.kit.print_keys import read_print_options
from kitgen.kit.symbols import read_symbols, symbols_from_flags
from kitgen.kit.theme import load_theme
from kitgen.kit.words import built_in_words, load_words
from kitgen.model.limits import PIECES
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location, Problem, error, has_errors, quoted
from kitgen.model.request import Choices
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.names import file_name

_NO_CHOICES = Choices()
_NEEDS_FONT = re.compile(
    "[^ -~\xa0-\u017f\u0300-\u0308\u0386-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0621-\u064a\u2010-\u2026]"
)
"""A character that the bundled fonts may lack."""


def load_kit(source: str | Path | None = None, choices: Choices = _NO_CHOICES) -> Kit:
    """Raises KitError only if there is nothing to go on with; otherwise `problems` holds all that was found."""
    found = find_kit(source)
    files = KitFiles(found.folder, tuple(choices.allowed))
    problems = [found.note] if found.note else []
    if found.is_data_file:
        kit = _load_data_file(found, files, choices, problems)
    else:
        kit = _load_folder(found, files, choices, problems)
    if not kit.pieces and not has_errors(problems):
        hint = "give a card at least one copy"
        problems.append(error("empty-kit", "the kit has nothing to print", Location(display_path(found.path)), hint))
    if excess := _past_limit(kit.pieces):
        problems.append(excess)
        kit = replace(kit, pieces=())
    used = {envelope for piece in kit.pieces for envelope, _ in piece.copies}
    envelopes = tuple(envelope for envelope in kit.envelopes if envelope in used)
    kit = replace(kit, kit_file=None if found.is_data_file else found.path, choices=choices)
    return replace(kit, envelopes=envelopes, problems=tuple(dict.fromkeys(problems)))


def _load_data_file(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    if choices.players is not None:
        raise KitError([head_count_unused()])
    deck = file_name(found.name, "cards")
    if deck in RESERVED:
        deck += "-cards"
    entry = DeckEntry(deck, name=found.name, size=choices.size, encoding=choices.encoding, columns=choices.columns)
    words = built_in_words()
    symbols = symbols_from_flags(choices.symbols, files, problems)
    envelope = worded_envelopes(words)[KIT_ENVELOPE]
    pieces = free_deck(entry, found.path, files, envelope, problems)
    # Nobody asked for the file's name to be printed, so it must not call for a font that the cards do without.
    needs_font = _NEEDS_FONT.search(found.name) and not any(_NEEDS_FONT.search(piece.name) for piece in pieces)
    title = words["auto"]["title"] if needs_font else found.name
    variables = _variables(title, load_theme(None, problems), words, {})
    return Kit(
        found.name, title, files, tuple(pieces), (envelope.envelope,), variables, deck_ids=(deck,), symbols=symbols
    )


def _load_folder(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    problems += _flags_for_a_data_file(choices, found.name)
    kit_file = read_kit_file(files.find(found.path.name), found.name, problems)
    if choices.players is not None and not any(entry.game.takes_head_count for entry in kit_file.games):
        problems.append(head_count_unused())
    options, option_problems = read_print_options(kit_file.print)
    problems += option_problems
    if choices.players is not None:
        options = replace(options, players=choices.players)
    words = load_words(files, problems, [entry.game.words for entry in kit_file.games])
    theme = load_theme(kit_file.theme, problems)
    symbols = read_symbols(kit_file.symbols, files, theme, problems)

    envelope = worded_envelopes(words)[KIT_ENVELOPE]
    # The labels list every deck, so that a problem of any deck concerns them too.
    labels = [LABELS.id] if kit_file.games else []
    pieces: list[Piece] = []
    concerned: dict[Problem, frozenset[str]] = {}
    for entry in kit_file.free:
        own_problems: list[Problem] = []
        try:
            path = files.file_or_folder(entry.data or "", entry.at("data"))
            pieces += free_deck(entry, path, files, envelope, own_problems)
        except KitError as failure:
            own_problems += failure.problems
        problems += own_problems
        _add_concerned(concerned, own_problems, [entry.id, *labels])

    kit = Kit(
        name=found.name,
        title=kit_file.title,
        files=files,
        pieces=tuple(pieces),
        envelopes=(envelope.envelope,),
        variables=_variables(kit_file.title, theme, words, kit_file.dice),
        print=kit_file.print,
        allow=kit_file.allow,
        deck_ids=(*kit_file.built_in, *(entry.id for entry in kit_file.free)),
        decks_concerned=concerned,
        print_options=options,
        symbols=symbols,
    )
    return _with_games(kit, kit_file, problems) if kit_file.games else kit


def _with_games(kit: Kit, kit_file: KitFile, problems: list[Problem]) -> Kit:
    """The games' pieces come first. Only a kit with a game has envelopes to sort into, and so labels."""
    from kitgen.kit.game_loading import load_games  # it needs the layout engine, which a free deck loads without

    words = kit.variables["words"]
    envelope = worded_envelopes(words)[KIT_ENVELOPE]
    loaded = load_games(kit_file, kit.files, kit.variables, kit.print_options.players, envelope)
    concerned = dict(kit.decks_concerned)
    for entry in kit_file.games:
        own_problems = loaded.problems.get(entry.name, [])
        problems += own_problems
        # Any layout may show a game's settings, so a mistake in those concerns every deck.
        in_lists = [problem for problem in own_problems if problem.file != kit_file.source.location.file]
        _add_concerned(concerned, in_lists, [LABELS.id, *(deck_type.id for deck_type in entry.game.deck_types)])
    pieces = [*loaded.pieces, *kit.pieces]
    if not has_errors(problems):
        pieces += label_pieces(pieces, loaded.envelopes, kit_file.built_in[LABELS.id], words)
    return replace(
        kit,
        pieces=tuple(pieces),
        envelopes=tuple(planned.envelope for planned in loaded.envelopes.values()),
        variables=loaded.variables,
        games=loaded.games,
        supplies=tuple(loaded.supplies),
        decks_concerned=concerned,
    )


def _variables(title: str, theme: dict[str, Any], words: Words, dice: KitDice) -> dict[str, Any]:
    """`kit` in a template. The rules of a game that the kit does not use are None."""
    rules = {game.name: None for game in GAMES}
    return {"title": title, "theme": theme, "words": words, "dice": dice, "rules": rules}


def _add_concerned(concerned: dict[Problem, frozenset[str]], problems: Iterable[Problem], decks: list[str]) -> None:
    """Two decks that are read from one file may have the very same problem."""
    for problem in problems:
        concerned[problem] = concerned.get(problem, frozenset()).union(decks)


def _flags_for_a_data_file(choices: Choices, kit_name: str) -> Iterator[Problem]:
    """An error for each flag that a kit sets on its decks instead."""
    if choices.symbols:
        message = f"--symbol is for one data file, and {quoted(kit_name)} is a kit"
        yield error("bad-option", message, hint='in a kit, put the code under "symbols" in kit.yaml')
    for flag, key, value in (
        ("--size", "size", choices.size),
        ("--encoding", "encoding", choices.encoding),
        ("--column", "columns", choices.columns),
    ):
        if value:
            hint = f'in a kit, set "{key}" on the deck, under "decks" in kit.yaml'
            yield error("bad-option", f"{flag} is for one data file, and {quoted(kit_name)} is a kit", hint=hint)


def _past_limit(pieces: Sequence[Piece]) -> Problem | None:
    """The error stands at the piece that takes the kit past the limit."""
    so_far = 0
    for piece in pieces:
        so_far += piece.count
        if so_far > PIECES:
            total = sum(each.count for each in pieces)
            message = f"the kit has {total:,} copies, past the limit of {PIECES:,} pieces in a build"
            at = piece.source.location if piece.source is not None else piece.deck.location
            return error("limit", message, at, "lower the counts, or split the kit in two")
    return None
