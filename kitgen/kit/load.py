"""Loads a kit: reads and checks its files, and lists every piece that it prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.dice.roll import KitDice
from kitgen.expressions.scalars import KitLists
from kitgen.games.deck_type import LABELS, LARGE_PRINT_ID
from kitgen.games.envelopes import KIT_ENVELOPE, worded_envelopes
from kitgen.games.registry import GAMES, head_count_unused, large_print_unused
from kitgen.games.wording import Words
from kitgen.kit.concerns import Concerns
from kitgen.kit.contents import in_envelopes, put_together
from kitgen.kit.deck_entries import RESERVED, DeckEntry
from kitgen.kit.deck_files import read_deck, read_file_of
from kitgen.kit.envelopes import Envelopes, with_declared_envelopes
from kitgen.kit.event import event_variables
from kitgen.kit.finding import FoundKit, find_kit
from kitgen.kit.free_decks import FreeList
from kitgen.kit.game_lists import with_declared_fields
from kitgen.kit.kit_file import KitFile, read_kit_file
from kitgen.kit.model import Kit, LoadedGames
from kitgen.kit.packing import Wishes, pack
from kitgen.kit.preset_items import unknown_items
from kitgen.kit.print_keys import read_print_options
from kitgen.kit.rooms import chosen_room, read_attendees, with_choices
from kitgen.kit.rows import read_decks
from kitgen.kit.symbols import read_symbols, symbols_from_flags
from kitgen.kit.theme import load_theme
from kitgen.kit.words import built_in_words, load_words
from kitgen.model.limits import PIECES
from kitgen.model.piece import AUTOMATIC_FIELD, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Location, Problem, error, has_errors, note, quoted, refusal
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
        kit = replace(kit, pieces=(), all_pieces=())
    used = {envelope.id for piece in kit.pieces for envelope, _ in piece.copies} | kit.packing.envelope_ids
    envelopes = tuple(envelope for envelope in kit.envelopes if envelope.id in used)
    kit = replace(kit, kit_file=None if found.is_data_file else found.path, choices=choices)
    if any(AUTOMATIC_FIELD in piece.data for piece in kit.all_pieces):
        _measure_automatic_decks(kit)
    if any(read.entry.holds for read in kit.lists_as_read.values()):
        from kitgen.kit.held_cards import with_sized_boxes  # these need the layout engine
        from kitgen.kit.laid_kit import engine_for

        kit = with_sized_boxes(kit, engine_for(kit), problems)
    return replace(kit, envelopes=envelopes, problems=tuple(dict.fromkeys(problems)))


def _measure_automatic_decks(kit: Kit) -> None:
    # These need the layout engine, which any other free deck loads without.
    from kitgen.kit.automatic.measuring import measure_decks
    from kitgen.kit.laid_kit import engine_for
    from kitgen.layout.engine import Setup

    measure_decks(kit.all_pieces, engine_for(kit), Setup.of(kit.print_options))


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


def _load_data_file(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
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
    variables = _variables(title, load_theme(None, problems), words, {}, choices.language or "")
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


def _load_folder(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
    """If no head count is given and there are more names than the kit's own seats, the names give it."""
    found_first: list[Problem] = []
    try:
        kit, names = _load_room(found, files, choices, found_first)
    except KitError as failure:
        raise KitError([*problems, *failure.problems]) from None
    seats = kit.packing.seats * kit.print_options.rooms
    if kit.print_options.players is not None or not 0 < seats < names:
        problems += found_first
        return kit
    message = f"there are {names} names and the kit has {seats} seats of its own, so it is set for {names} players"
    problems.append(note("head-count", message, hint="--players sets another number"))
    return _load_room(found, files, replace(choices, players=names, rooms=kit.print_options.rooms), problems)[0]


def _load_room(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> tuple[Kit, int]:
    """The kit, and how many names there are for all rooms together."""
    problems += _flags_for_a_data_file(choices, found.name)
    kit_file = read_kit_file(files.find(found.path.name), found.name, problems, choices.preset)
    preset = kit_file.preset
    has_copies_per_player = any(entry.per_player for entry in kit_file.free) or any(
        entry.per_player for entry in kit_file.envelopes
    )
    takes_head_count = has_copies_per_player or any(entry.game.takes_head_count for entry in kit_file.games)
    if choices.players is not None and not takes_head_count:
        problems.append(head_count_unused())
    options, option_problems = read_print_options(kit_file.print)
    problems += option_problems
    options = with_choices(options, choices)
    if options.large_print and LARGE_PRINT_ID not in kit_file.deck_types:
        at = kit_file.print.at("large_print") if kit_file.print and not choices.large_print else None
        problems.append(large_print_unused(at))
    attendees = read_attendees(options, choices, kit_file.print, files, problems)
    room = chosen_room(options, choices, attendees, problems)
    options = replace(options, players=room.players)
    words = load_words(files, problems, [entry.game.words for entry in kit_file.games])
    theme = load_theme(kit_file.theme, problems)
    symbols = read_symbols(kit_file.symbols, files, theme, problems)

    variables = _variables(kit_file.title, theme, words, kit_file.dice, kit_file.language)
    variables["preset"] = preset.variables() if preset else None
    variables["room"] = room.variables(words)
    variables["event"] = event_variables(kit_file.event, kit_file.source, files, problems)

    concerns = Concerns(problems)
    taken_ids = {LABELS.id, *kit_file.built_in, *(entry.id for entry in (*kit_file.free, *kit_file.lists))}
    free: list[FreeList] = []
    for entry in kit_file.free:
        free += read_file_of(entry, files, symbols, taken_ids, concerns, preset, is_printed=True)
        taken_ids.update(each.read.id for each in free)
        concerns.note_reader(entry.id, entry.holds)
    free_deck_ids = [each.read.id for each in free]
    for entry in kit_file.lists:
        free += read_file_of(entry, files, symbols, taken_ids, concerns, preset, is_printed=False)
        taken_ids.update(each.read.id for each in free)
    games = _load_games(kit_file, files, variables, options, concerns)
    if preset:
        problems += unknown_items(preset, [*games.lists.values(), *(each.read for each in free)], kit_file.built_in)
    envelopes = with_declared_envelopes(kit_file, games.envelopes, options.players, problems)
    contents = put_together(free, games.lists.values(), kit_file.checks, games.variables, envelopes, concerns)

    games_pieces = with_declared_fields(games.pieces, contents.declared, concerns)
    pieces = [*in_envelopes(games_pieces, envelopes), *contents.free_pieces]
    if has_documents := any(entry.document for entry in kit_file.free):
        from kitgen.kit.documents.components import with_components  # these need the Markdown parser
        from kitgen.kit.documents.deck import Documents

        pieces = Documents(kit_file, files, symbols, words, concerns).filled_in(pieces)
    labels = kit_file.built_in.get(LABELS.id)
    without_at = kit_file.print.at("without") if kit_file.print and choices.without is None else None
    wishes = Wishes(room, options.without, without_at)
    packed = pack(pieces, games.components, envelopes, kit_file, words, wishes, problems)
    if has_documents:
        packed = with_components(packed, kit_file, concerns)
    kit = Kit(
        name=found.name,
        title=kit_file.title,
        files=files,
        pieces=tuple(packed.pieces),
        all_pieces=tuple(packed.all_pieces),
        unprinted_pieces=tuple(contents.unprinted_pieces),
        packing=packed.packing,
        envelopes=tuple(planned.envelope for planned in envelopes.planned.values()),
        variables={**contents.variables, "without": list(packed.packing.ids_left_out)},
        print=kit_file.print,
        allow=kit_file.allow,
        games=games.games,
        supplies=tuple(packed.supplies),
        deck_ids=(*kit_file.built_in, *free_deck_ids),
        print_options=options,
        has_copies_per_player=has_copies_per_player,
        fields={id: declared.fields for id, declared in contents.declared.items()},
        lists_as_read={id: declared.read for id, declared in contents.declared.items()},
        symbols=symbols,
        checks=kit_file.checks,
        presets=kit_file.presets,
        preset=preset,
    )
    if concerns.has_errors and len(kit.lists) > 1:
        from kitgen.kit.layout_readers import note_layout_readers  # it needs the layout engine

        note_layout_readers(kit, concerns)
    # The labels list every deck, so that a problem of any deck concerns them too.
    return replace(kit, decks_concerned=concerns.by_problem(always=[LABELS.id] if labels else [])), len(attendees)


def _load_games(
    kit_file: KitFile, files: KitFiles, variables: dict[str, Any], options: PrintOptions, concerns: Concerns
) -> LoadedGames:
    envelope = worded_envelopes(variables["words"])[KIT_ENVELOPE]
    if not kit_file.games:
        return LoadedGames(variables=variables, envelopes={KIT_ENVELOPE: envelope})
    from kitgen.kit.game_loading import load_games  # it needs the layout engine, which a free deck loads without

    loaded = load_games(kit_file, files, variables, options, envelope)
    for entry in kit_file.games:
        decks = [deck_type.id for deck_type in entry.game.deck_types if deck_type.id in kit_file.deck_types]
        for problem in loaded.problems.get(entry.name, []):
            # Any layout may show a game's settings, so a mistake in those concerns every deck.
            is_in_settings = problem.file == kit_file.source.location.file
            concerns.add([problem], () if is_in_settings else decks)
    return loaded


def _variables(title: str, theme: dict[str, Any], words: Words, dice: KitDice, language: str) -> dict[str, Any]:
    """`kit` in a template. The rules of a game that the kit does not use are None."""
    rules = {game.name: None for game in GAMES}
    return {
        "title": title,
        "language": language,
        "theme": theme,
        "words": words,
        "dice": dice,
        "rules": rules,
        "lists": KitLists({}),
        "preset": None,
        "event": None,
        "room": None,
        "without": [],
    }


def _flags_for_a_data_file(choices: Choices, kit_name: str) -> Iterator[Problem]:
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
