"""Loads a kit's folder for one room: its settings, its lists and games, their pieces, and how they are packed."""

from dataclasses import replace
from typing import Any

from kitgen.games.deck_type import LABELS, LARGE_PRINT_ID
from kitgen.games.envelopes import KIT_ENVELOPE, worded_envelopes
from kitgen.games.registry import head_count_unused, large_print_unused
from kitgen.kit.concerns import Concerns
from kitgen.kit.contents import in_envelopes, put_together
from kitgen.kit.deck_files import read_file_of
from kitgen.kit.envelopes import with_declared_envelopes
from kitgen.kit.event import event_variables
from kitgen.kit.finding import FoundKit
from kitgen.kit.free_decks import FreeList
from kitgen.kit.game_lists import with_declared_fields
from kitgen.kit.kit_file import KitFile, read_kit_file
from kitgen.kit.load_data_file import refused_data_file_flags
from kitgen.kit.model import Kit, LoadedGames
from kitgen.kit.packing import Wishes, pack
from kitgen.kit.preset_items import unknown_items
from kitgen.kit.print_keys import read_print_options
from kitgen.kit.rooms import chosen_room, read_attendees, with_choices
from kitgen.kit.symbols import read_symbols
from kitgen.kit.theme import load_theme
from kitgen.kit.variables import kit_variables
from kitgen.kit.words import load_words
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import KitError, Problem, note
from kitgen.model.request import Choices
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles


def load_folder(found: FoundKit, files: KitFiles, choices: Choices, problems: list[Problem]) -> Kit:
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
    problems += refused_data_file_flags(choices, found.name)
    kit_file = read_kit_file(files.find(found.path.name), found.name, problems, choices.preset)
    preset = kit_file.preset
    options = _print_options(kit_file, choices, problems)
    attendees = read_attendees(options, choices, kit_file.print, files, problems)
    room = chosen_room(options, choices, attendees, problems)
    options = replace(options, players=room.players)
    words = load_words(files, problems, [entry.game.words for entry in kit_file.games])
    theme = load_theme(kit_file.theme, problems)
    symbols = read_symbols(kit_file.symbols, files, theme, problems)

    variables = kit_variables(kit_file.title, theme, words, kit_file.dice, kit_file.language)
    variables["preset"] = preset.variables() if preset else None
    variables["room"] = room.variables(words)
    variables["event"] = event_variables(kit_file.event, kit_file.source, files, problems)

    concerns = Concerns(problems)
    decks, lists = _read_free_lists(kit_file, files, symbols, concerns)
    free = [*decks, *lists]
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
        deck_ids=(*kit_file.built_in, *(each.read.id for each in decks)),
        print_options=options,
        has_copies_per_player=_has_copies_per_player(kit_file),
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


def _has_copies_per_player(kit_file: KitFile) -> bool:
    return any(entry.per_player for entry in kit_file.free) or any(entry.per_player for entry in kit_file.envelopes)


def _print_options(kit_file: KitFile, choices: Choices, problems: list[Problem]) -> PrintOptions:
    """The kit's own, with the choices laid over them. A choice that the kit has no use for is an error."""
    takes_head_count = _has_copies_per_player(kit_file) or any(entry.game.takes_head_count for entry in kit_file.games)
    if choices.players is not None and not takes_head_count:
        problems.append(head_count_unused())
    options, option_problems = read_print_options(kit_file.print)
    problems += option_problems
    options = with_choices(options, choices)
    if options.large_print and LARGE_PRINT_ID not in kit_file.deck_types:
        at = kit_file.print.at("large_print") if kit_file.print and not choices.large_print else None
        problems.append(large_print_unused(at))
    return options


def _read_free_lists(
    kit_file: KitFile, files: KitFiles, symbols: Symbols, concerns: Concerns
) -> tuple[list[FreeList], list[FreeList]]:
    """Those under `decks`, and those under `lists`. A workbook may give several, whose ids must be free."""
    taken_ids = {LABELS.id, *kit_file.built_in, *(entry.id for entry in (*kit_file.free, *kit_file.lists))}
    decks: list[FreeList] = []
    for entry in kit_file.free:
        decks += read_file_of(entry, files, symbols, taken_ids, concerns, kit_file.preset, is_printed=True)
        taken_ids.update(each.read.id for each in decks)
        concerns.note_reader(entry.id, entry.holds)
    lists: list[FreeList] = []
    for entry in kit_file.lists:
        lists += read_file_of(entry, files, symbols, taken_ids, concerns, kit_file.preset, is_printed=False)
        taken_ids.update(each.read.id for each in lists)
    return decks, lists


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
