"""Reads kit.yaml: its own keys, and its envelopes. `deck_entries.py` reads its decks and lists."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.dice.roll import KitDice
from kitgen.games.deck_type import LABELS, DeckType
from kitgen.games.protocol import Game
from kitgen.games.registry import GAMES, game_keys
from kitgen.kit.deck_entries import RESERVED, DeckEntry, read_deck_entries, read_list_entries, read_section
from kitgen.kit.dice import KIT_DICE
from kitgen.kit.event import Occasion
from kitgen.kit.overlay import laid_over
from kitgen.kit.presets import Preset, choose_preset, read_presets
from kitgen.kit.rule_keys import Check
from kitgen.kit.symbol_keys import symbols_schema
from kitgen.model.languages import parse_language
from kitgen.model.problems import BadValue, KitError, Location, Problem, error, quoted
from kitgen.model.records import Record
from kitgen.schema.keys import GroupOf, Key, check_record
from kitgen.schema.kinds import FLAG, Parsed, PrintedText, WholeNumber, described
from kitgen.schema.models import Model, optional
from kitgen.sources.files import display_path
from kitgen.sources.names import file_name, folded, is_device, is_id
from kitgen.sources.yaml_file import read_yaml

FORMAT = 1


def _read_format(value: object) -> int:
    version = WholeNumber().parse(value)
    if version != FORMAT:
        raise BadValue(f"must be {FORMAT}, since there is no kit format {version}", f"write format: {FORMAT}")
    return version


def _read_codes(value: object) -> frozenset[str]:
    codes = value if isinstance(value, list) else [value]
    if not all(isinstance(code, str) for code in codes):
        raise BadValue("must be a list of words, such as [one, two]")
    return frozenset(str(code).strip() for code in codes)


def _read_checks(value: object) -> tuple[Record, ...]:
    """Their keys are read when they are run."""
    entries: list[Any] = value if isinstance(value, list) else [value]
    for entry in entries:
        if not isinstance(entry, Record):
            hint = 'write each as: - {each: cards, require: "{{ cost <= 8 }}", message: costs too much}'
            raise BadValue(f"must be a list of groups of keys, and {described(entry)} is none", hint)
    return tuple(entries)


class _Title(PrintedText):
    def is_left_empty(self, value: object) -> bool:
        """A title of one space is how a kit prints none."""
        return value == ""


_FORMAT = Parsed(_read_format, {"const": FORMAT})
_LANGUAGE = Parsed(parse_language, {"type": "string", "examples": ["en", "de", "pt-BR"]})
_SECTION = Parsed(read_section, {"type": "object"})
_CODES = Parsed(_read_codes, {"type": ["array", "string"], "items": {"type": "string"}})
_CHECKS = Parsed(_read_checks, {"type": "array", "items": Check.group().json_schema()})


def kit_group() -> GroupOf[dict[str, Any]]:
    """The keys of kit.yaml, with one for each game in the registry."""
    keys = {
        "format": Key(
            _FORMAT, "The version of the kit format, which is 1.", required=True, stand_in=FORMAT, example="1"
        ),
        "title": Key(_Title(trimmed=True), "The kit's name, as printed.", required=True, example="My Game"),
        "language": Key(_LANGUAGE, "Its language's code, for hyphens, capitals and letter forms.", default=""),
        "event": Key(Occasion.group(), "The name, date and logo of the occasion that it is printed for."),
        "print": Key(_SECTION, "Print options; a flag on the command line wins."),
        "theme": Key(_SECTION, "Changes to the built-in fonts, colors and icons."),
        "symbols": Key(Parsed(read_section, symbols_schema()), "Codes in any text, each with its icon or text."),
        **{game.key: Key(_SECTION, game.help) for game in GAMES},
        "dice": Key(KIT_DICE, "Dice of your own, each with its faces, to roll as 3d[NAME].", default={}),
        "decks": Key(_SECTION, "Free decks, and changes to the games' decks, each under its name."),
        "lists": Key(_SECTION, "Lists that are read like decks and never printed, each under its name."),
        "checks": Key(_CHECKS, "Rules of your own that each item, each group or the whole kit must obey.", default=()),
        "envelopes": Key(_SECTION, "Envelopes to sort the free decks into, each under its id. Each gets a label."),
        "presets": Key(_SECTION, "Sets of changes to the kit, each under the id that --preset takes."),
        "allow": Key(_CODES, "The codes of warnings to waive.", default=frozenset()),
    }
    return GroupOf(keys, dict)


@dataclass(frozen=True)
class EnvelopeEntry(Model):
    """What kit.yaml says about one envelope."""

    id: str = ""
    location: Location | None = None

    name: str = optional(PrintedText(trimmed=True), "Its name, as printed. The default is made from its id.", "")
    code: str = optional(PrintedText(trimmed=True), "A letter or two, for its label and its cards.", "")
    about: str = optional(PrintedText(), "A line for its label.", "")
    icon: str = optional(PrintedText(trimmed=True), "The name of an icon for its label.", "")
    per_player: bool = optional(FLAG, "True if each player gets one, with the same copies in it.", False)


@dataclass(frozen=True)
class GameEntry:
    """What kit.yaml says about one game."""

    name: str
    key: str
    game: Game[Any]
    settings: Record | None
    """None if its key is misspelt, or holds no group of keys. Its decks are then still not taken for free ones."""


@dataclass(frozen=True)
class KitFile:
    source: Record
    title: str
    language: str
    print: Record | None
    theme: Record | None
    dice: KitDice
    symbols: Record | None
    games: tuple[GameEntry, ...]
    deck_types: Mapping[str, DeckType[Any]]
    """Every deck that its games can make, by id and in the order of printing."""
    built_in: Mapping[str, DeckEntry]
    """An entry for each of those, and for the labels."""
    free: tuple[DeckEntry, ...]
    lists: tuple[DeckEntry, ...]
    checks: tuple[Record, ...]
    envelopes: tuple[EnvelopeEntry, ...]
    allow: frozenset[str]
    event: Occasion | None
    presets: Mapping[str, Preset]
    preset: Preset | None
    """The one that all the other values have been changed by."""


def read_kit_file(
    path: Path, name: str, problems: list[Problem], wanted_preset: str | Mapping[str, Any] | None = None
) -> KitFile:
    """Raises KitError if it is no kit, is one from a later kitgen, or lacks the preset."""
    source, found = read_yaml(path)
    problems += found
    if not isinstance(source, Record):
        what = "is empty" if source == "" else f"must be a group of keys, not {described(source)}"
        hint = 'begin it with the lines "format: 1" and "title: My Game"'
        raise KitError([*problems, error("bad-value", f"{path.name} {what}", Location(display_path(path), 1, 1), hint)])
    _refuse_later_format(source)
    before = len(problems)
    group = kit_group()
    presets = read_presets(source.get("presets"), group.keys, problems)
    preset = choose_preset(wanted_preset, presets, group.keys, problems)
    if preset:
        source = laid_over(source, preset.settings, problems)
    checked = check_record(group, source, "the kit", problems)
    values = checked.value
    assert values is not None, "each required key has a stand-in"
    mistaken = {path[0] for path in checked.faults}
    games = []
    for each in GAMES:
        if each.key in mistaken:
            games.append(GameEntry(each.name, each.key, each.load(), None))
        elif each.key in source:
            settings = values[each.key] or Record(source.key_at(each.key))
            games.append(GameEntry(each.name, each.key, each.load(), settings))
    deck_types = {
        deck_type.id: deck_type
        for entry in games
        for deck_type in entry.game.deck_types
        if not deck_type.setting or deck_type.setting in (entry.settings or ())
    }
    own_names = _own_list_names(values["decks"], values["lists"])
    deck_types = {id: each for id, each in deck_types.items() if not (each.gives_way and id in own_names)}
    envelopes = tuple(_read_envelopes(values["envelopes"] or Record(source.location), problems))
    generated = [*deck_types, LABELS.id] if games or envelopes else []
    entries = read_deck_entries(values["decks"] or Record(source.location), generated, problems)
    if not (games or entries or len(problems) > before):
        hint = f"add decks, {game_keys()}"
        problems.append(error("empty-kit", "the kit has nothing to print", source.location, hint))
    return KitFile(
        source=source,
        title=name if "title" in mistaken else values["title"],
        language=values["language"],
        print=values["print"],
        theme=values["theme"],
        dice=values["dice"],
        symbols=values["symbols"],
        games=tuple(games),
        deck_types=deck_types,
        built_in={deck: entries.get(deck, DeckEntry(deck)) for deck in generated},
        free=tuple(entry for deck, entry in entries.items() if deck not in generated),
        lists=tuple(read_list_entries(values["lists"] or Record(source.location), [*generated, *entries], problems)),
        checks=values["checks"],
        envelopes=envelopes,
        allow=values["allow"],
        event=values["event"],
        presets=presets,
        preset=preset,
    )


def _own_list_names(*sections: Record | None) -> set[str]:
    """The folded names of the decks and lists that have content of their own."""
    return {
        folded(name)
        for section in filter(None, sections)
        for name, entry in section.items()
        if isinstance(entry, Record) and any(map(entry.get, ("data", "document", "holds")))
    }


def _refuse_later_format(source: Record) -> None:
    """A later format's keys would all be reported as mistakes, so its number is the only thing said."""
    version = str(source.get("format", ""))
    if version.isascii() and version.isdigit() and int(version[:9]) > FORMAT:
        message = f"this kit is in format {version[:9]}, and this kitgen reads format {FORMAT}"
        raise KitError([error("newer-format", message, source.at("format"), "install a newer kitgen")])


def _read_envelopes(envelopes: Record, problems: list[Problem]) -> Iterator[EnvelopeEntry]:
    """An envelope's id becomes a file's name, with `group_by: envelope`."""
    for id, value in envelopes.items():
        owner, at = f"envelope {quoted(id)}", envelopes.key_at(id)
        record = value
        if not isinstance(record, Record):
            record = Record(at)
            record.put("name", value, envelopes.at(id))
        if not is_id(id) or is_device(id):
            hint = f'call it "{file_name(id, "envelope")}", and give its printed name under "name"'
            problems.append(error("bad-name", f"{owner} cannot be a file's name on every system", at, hint))
        elif folded(id).removesuffix(".json") in RESERVED:
            message = f"{owner} has a name that kitgen keeps for a file of its own"
            problems.append(error("reserved-name", message, at, f'call it something else, such as "my-{id}"'))
        checked = check_record(EnvelopeEntry.group(), record, owner, problems)
        yield replace(checked.value or EnvelopeEntry(), id=id, location=at)
