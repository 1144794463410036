"""Loads one data file as a kit, with the flags in place of a kit.yaml."""

import re
from collections.abc import Iterator

from kitgen.games.envelopes import KIT_ENVELOPE, worded_envelopes
from kitgen.games.registry import head_count_unused, large_print_unused
from kitgen.kit.concerns import Concerns
from kitgen.kit.contents import put_together
from kitgen.kit.deck_entries import RESERVED, DeckEntry
from kitgen.kit.deck_files import read_deck
from kitgen.kit.envelopes import Envelopes
from kitgen.kit.finding import FoundKit
from kitgen.kit.model import Kit
from kitgen.kit.rows import read_decks
from kitgen.kit.symbols import symbols_from_flags
from kitgen.kit.theme import load_theme
from kitgen.kit.variables import kit_variables
from kitgen.kit.words import built_in_words
from kitgen.model.problems import KitError, Problem, error, quoted, refusal
from kitgen.model.request import Choices
from kitgen.sources.files import KitFiles
from kitgen.sources.names import file_name

_NEEDS_FONT = re.compile(
    "[^ -~\xa0-\u017f\u0300-\u0308\u0386-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0621-\u064a\u2010-\u2026]"
)
"""A character that the bundled fonts may lack."""


def data_file_entry(found: FoundKit, choices: Choices) -> DeckEntry:
    """What the flags for one data file say, as kit.yaml would say it."""
    deck = file_name(found.name, "cards")
    if deck in RESERVED:
        deck += "-cards"
    return DeckEntry(
        id=deck,
        stands_alone=True,
        name=found.name,
        size=choices.size,
        encoding=choices.encoding,
        columns=choices.columns,
        worksheet=choices.worksheet,
        header=choices.header,
        groups=choices.groups,
        skip=choices.skip,
    )


def load_data_file(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    if choices.players is not None:
        raise KitError([head_count_unused()])
    if choices.large_print:
        raise KitError([large_print_unused(None)])
    for flag in ("preset", "without", "rooms", "names"):
        if getattr(choices, flag) is not None:
            message = f"--{flag} is for a kit, and {quoted(found.path.name)} is one data file"
            raise refusal("bad-option", message, hint="kitgen new --from makes a kit of it")
    words = built_in_words()
    symbols = symbols_from_flags(choices.symbols, files, problems)
    envelope = worded_envelopes(words)[KIT_ENVELOPE]
    decks = read_decks(found.path, data_file_entry(found, choices), files, (), problems)
    free = [
        read_deck(deck, found.path, files, symbols, problems, is_printed=True, is_one_of_several=len(decks) > 1)
        for deck in decks
    ]
    names = [item.name for each in free for item in each.read.items]
    # Nobody asked for the file's name to be printed, so it must not call for a font that the cards do without.
    needs_font = _NEEDS_FONT.search(found.name) and not any(map(_NEEDS_FONT.search, names))
    title = words["auto"]["title"] if needs_font else found.name
    variables = kit_variables(title, load_theme(None, problems), words, {}, choices.language or "")
    contents = put_together(free, (), (), variables, Envelopes({KIT_ENVELOPE: envelope}, None), Concerns(problems))
    return Kit(
        name=found.name,
        title=title,
        files=files,
        pieces=tuple(contents.free_pieces),
        all_pieces=tuple(contents.free_pieces),
        envelopes=(envelope.envelope,),
        variables=contents.variables,
        deck_ids=tuple(deck.entry.id for deck in decks),
        fields={deck.entry.id: {} for deck in decks},
        lists_as_read={each.read.id: each.read for each in free},
        symbols=symbols,
    )


def refused_data_file_flags(choices: Choices, kit_name: str) -> Iterator[Problem]:
    """An error for each flag that a kit sets on its decks instead."""
    if choices.symbols:
        message = f"--symbol is for one data file, and {quoted(kit_name)} is a kit"
        yield error("bad-option", message, hint='in a kit, put the code under "symbols" in kit.yaml')
    if choices.language:
        message = f"--language is for one data file, and {quoted(kit_name)} is a kit"
        yield error("bad-option", message, hint=f'in a kit, write "language: {choices.language}" in kit.yaml')
    for flag, key, value in (
        ("--size", "size", choices.size),
        ("--encoding", "encoding", choices.encoding),
        ("--column", "columns", choices.columns),
        ("--worksheet", "worksheet", choices.worksheet),
        ("--header", "header", choices.header is not None),
        ("--groups", "groups", choices.groups is not None),
        ("--skip", "skip", choices.skip),
    ):
        if value:
            hint = f'in a kit, set "{key}" on the deck, under "decks" in kit.yaml'
            yield error("bad-option", f"{flag} is for one data file, and {quoted(kit_name)} is a kit", hint=hint)
