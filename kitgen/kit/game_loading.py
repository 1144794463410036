"""Loads a kit's games: reads each, asks it for its rules and its components, and gathers those into decks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kitgen.games.deck_type import LARGE_PRINT_ID, PlannedPiece
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.protocol import KitContext
from kitgen.kit.deck_entries import RESERVED
from kitgen.kit.decks import deck_pieces, worded_name
from kitgen.kit.game_lists import derived_list, typed_game_list
from kitgen.kit.game_reading import read_game
from kitgen.kit.item_lists import ItemList
from kitgen.kit.kit_file import KitFile
from kitgen.kit.model import LoadedGame, LoadedGames
from kitgen.kit.own_layouts import has_own_layouts
from kitgen.layout.engine import Engine
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import has_errors
from kitgen.model.sizes import Size
from kitgen.sources.files import KitFiles


def load_games(
    kit_file: KitFile,
    files: KitFiles,
    variables: Mapping[str, Any],
    options: PrintOptions,
    kit_envelope: PlannedEnvelope,
) -> LoadedGames:
    """`kit_envelope` is the envelope that the kit has without its games. It comes after theirs."""
    theme, words = variables["theme"], variables["words"]
    loaded = LoadedGames()

    # Every game's rules come first: a layout may take its size from them.
    lists = {}
    typed_lists: dict[str, ItemList] = {}
    game_of_list: dict[str, LoadedGame] = {}
    for entry in kit_file.games:
        if entry.settings is None:
            continue
        read = read_game(entry, kit_file, files, options.players)
        loaded.problems[entry.name] = read.problems
        typed_lists |= read.lists
        if read.content is not None:
            rules = entry.game.rules(read.content, theme, words)
            loaded.games[entry.name] = LoadedGame(entry.game, read.content, rules, read.parts)
            game_of_list |= dict.fromkeys(read.lists, loaded.games[entry.name])
            lists[entry.name] = {name: each.printable() for name, each in read.lists.items()}
    rules_of_each = {**variables["rules"], **{name: each.rules for name, each in loaded.games.items()}}
    loaded.variables = {**variables, "rules": rules_of_each}

    sizes = _PieceSizes(kit_file, files, loaded.variables, kit_envelope)
    planned: dict[str, list[PlannedPiece]] = {deck: [] for deck in kit_file.deck_types}
    for name, each in loaded.games.items():
        context = KitContext(
            theme=theme,
            words=words,
            rules=each.rules,
            players=options.players,
            large_print=options.large_print and LARGE_PRINT_ID in kit_file.deck_types,
            has_errors=has_errors(loaded.problems[name]),
            reserved_names=RESERVED,
            lists=lists[name],
            sizes_of=sizes.of,
            has_own_layouts=has_own_layouts(files),
        )
        components = each.game.components(each.content, context)
        for plan in components.pieces:
            planned[plan.deck].append(plan)
        loaded.envelopes |= {plan.envelope.id: plan for plan in components.envelopes}
        loaded.problems[name] += components.problems
        loaded.components.append(components)
    loaded.envelopes.setdefault(kit_envelope.envelope.id, kit_envelope)

    for id, deck_type in kit_file.deck_types.items():
        deck_name = worded_name(deck_type, words)
        loaded.pieces += deck_pieces(deck_type, deck_name, kit_file.built_in[id], planned[id], loaded.envelopes)

    is_sound = all(
        entry.name in loaded.games and not has_errors(loaded.problems[entry.name]) for entry in kit_file.games
    )
    for id, deck_type in kit_file.deck_types.items():
        if deck_type.fields:
            loaded.lists[id] = typed_game_list(
                deck_type, kit_file.built_in[id], typed_lists.get(id), game_of_list.get(id)
            )
        else:
            loaded.lists[id] = derived_list(kit_file.built_in[id], loaded.pieces, is_sound)
    return loaded


@dataclass
class _PieceSizes:
    """Asks the layout engine how large planned pieces will be."""

    kit_file: KitFile
    files: KitFiles
    variables: Mapping[str, Any]
    any_envelope: PlannedEnvelope

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self.files, self.variables)

    def of(self, planned: Sequence[PlannedPiece]) -> dict[str, Size]:
        """A mistake in a layout is left for the layout stage to report."""
        printed = [plan for plan in planned if any(plan.copies.values())]
        if not printed:
            return {}
        deck_type = self.kit_file.deck_types[printed[0].deck]
        name = worded_name(deck_type, self.variables["words"])
        # The game has yet to hand over its envelopes, and the engine measures a piece outside any.
        envelopes = {id: self.any_envelope for plan in printed for id in plan.copies}
        pieces = deck_pieces(deck_type, name, self.kit_file.built_in[deck_type.id], printed, envelopes)
        sizes = {plan.id: self._engine.size_of(piece) for plan, piece in zip(printed, pieces, strict=True)}
        return {id: size for id, size in sizes.items() if size is not None}
