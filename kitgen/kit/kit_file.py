"""Reads kit.yaml: its own keys, and the entries under `decks`."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.dice.roll import KitDice
from kitgen.expressions.scalars import field_key
from kitgen.games.deck_type import LABELS, DeckType
from kitgen.games.protocol import Game
from kitgen.games.registry import GAMES, game_keys
from kitgen.kit.dice import KIT_DICE
from kitgen.kit.event import Occasion
from kitgen.kit.overlay import laid_over
from kitgen.kit.presets import Preset, choose_preset, read_presets
from kitgen.kit.rule_keys import Check, Field
from kitgen.kit.symbol_keys import symbols_schema
from kitgen.model.languages import parse_language
from kitgen.model.lengths import parse_length
from kitgen.model.problems import BadValue, KitError, Location, Problem, did_you_mean, error, nearest, quoted
from kitgen.model.records import Record
from kitgen.model.sizes import CARDS, parse_size
from kitgen.schema.keys import GroupOf, Key, check_record
from kitgen.schema.kinds import FLAG, ID, Parsed, PrintedText, WholeNumber, described, read_text
from kitgen.schema.models import Model, optional
from kitgen.sources.files import display_path
from kitgen.sources.names import file_name, folded, is_device, is_id
from kitgen.sources.yaml_file import read_yaml

FORMAT = 1
RESERVED = (
    *("print-plan", "manifest", "printed", "reprint", "cutting-guide", "calibration", "order-sheet"),
    *("png", "tts", "gamecrafter", "mpc", "shop"),
)
"""Files and folders that kitgen itself puts in the output folder."""
NO_DATA = "none"
"""The `data` of a deck that is one piece."""
BOX_LAYOUT = "tuck-box"
_FOR_A_BOX = ("holds", "sleeved", "card_thickness")
_FOR_A_DOCUMENT = ("document", "booklet")
_FOR_PRINTING = (
    *_FOR_A_BOX,
    *_FOR_A_DOCUMENT,
    "name",
    "layout",
    "size",
    "stock",
    "face_down",
    "envelope",
    "per_player",
)
"""The keys that a deck takes and a list does not."""


def _read_format(value: object) -> int:
    version = WholeNumber().parse(value)
    if version != FORMAT:
        raise BadValue(f"must be {FORMAT}, since there is no kit format {version}", f"write format: {FORMAT}")
    return version


def _read_section(value: object) -> Record:
    """Its keys are read by whatever they set."""
    if not isinstance(value, Record):
        raise BadValue(f"must be a group of keys, each on its own indented line, not {described(value)}")
    return value


def _read_codes(value: object) -> frozenset[str]:
    codes = value if isinstance(value, list) else [value]
    if not all(isinstance(code, str) for code in codes):
        raise BadValue("must be a list of words, such as [one, two]")
    return frozenset(str(code).strip() for code in codes)


def _read_size(value: object) -> str:
    size = read_text(value).strip()
    if size.lower() != "page":
        parse_size(value)
    return size


def _read_stock(value: object) -> str:
    stock = read_text(value).strip()
    if not is_id(stock) or is_device(stock):
        raise BadValue(f"names a file, so it must be one plain word such as {file_name(stock, 'card')}")
    return stock.lower()


def _read_columns(value: object) -> Mapping[str, str]:
    if not isinstance(value, Record) or not all(isinstance(header, str) and header for header in value.values()):
        raise BadValue("must pair each of our names with one of the file's headers")
    return value


def _read_checks(value: object) -> tuple[Record, ...]:
    """Their keys are read when they are run."""
    entries: list[Any] = value if isinstance(value, list) else [value]
    for entry in entries:
        if not isinstance(entry, Record):
            hint = 'write each as: - {each: cards, require: "{{ cost <= 8 }}", message: costs too much}'
            raise BadValue(f"must be a list of groups of keys, and {described(entry)} is none", hint)
    return tuple(entries)


def _read_headers(value: object) -> tuple[str, ...]:
    headers = value if isinstance(value, list) else [value]
    if not all(isinstance(header, str) for header in headers):
        raise BadValue("must be a list of the file's headers, such as [notes, uuid]")
    return tuple(str(header).strip() for header in headers)


def _read_deck_ids(value: object) -> tuple[str, ...]:
    ids = value if isinstance(value, list) else [value]
    if not ids or not all(isinstance(id, str) for id in ids):
        raise BadValue("must name a deck, or several as in [cards, aids]")
    return tuple(dict.fromkeys(str(id).strip() for id in ids))


def _read_thickness(value: object) -> float:
    thickness = parse_length(value)
    if not 0.05 <= thickness <= 5:
        raise BadValue("must be from 0.05mm to 5mm", "measure a stack of ten cards, and divide by ten")
    return thickness


class _Title(PrintedText):
    def is_left_empty(self, value: object) -> bool:
        """A title of one space is how a kit prints none."""
        return value == ""


_FIELD_SCHEMA = {"anyOf": [Field.group().json_schema(), {"type": "null"}]}
_FORMAT = Parsed(_read_format, {"const": FORMAT})
_LANGUAGE = Parsed(parse_language, {"type": "string", "examples": ["en", "de", "pt-BR"]})
_SECTION = Parsed(_read_section, {"type": "object"})
_CODES = Parsed(_read_codes, {"type": ["array", "string"], "items": {"type": "string"}})
_SIZE = Parsed(_read_size, {"type": "string", "examples": list(CARDS)})
_STOCK = Parsed(_read_stock, {"type": "string", "examples": ["card", "paper"]})
_COLUMNS = Parsed(_read_columns, {"type": "object", "additionalProperties": ID.json_schema()})
_FIELDS = Parsed(_read_section, {"type": "object", "additionalProperties": _FIELD_SCHEMA})
_CHECKS = Parsed(_read_checks, {"type": "array", "items": Check.group().json_schema()})
_HEADERS = Parsed(_read_headers, {"type": ["array", "string"], "items": ID.json_schema()})
_DECK_IDS = Parsed(_read_deck_ids, {"type": ["array", "string"], "items": ID.json_schema()})
_THICKNESS = Parsed(_read_thickness, {"type": ["string", "number"], "examples": ["0.3mm"]})
_ROW = WholeNumber(0, 999_999_999)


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
        "symbols": Key(Parsed(_read_section, symbols_schema()), "Codes in any text, each with its icon or text."),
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
class DeckEntry(Model):
    """What kit.yaml says about one deck. None stands for not said."""

    id: str = ""
    source: Record | None = None
    stands_alone: bool = False
    """It is made from the flags for one data file, and is in no kit."""

    name: str | None = optional(PrintedText(trimmed=True), "The deck's name, as printed.", None)
    layout: str | None = optional(ID, "A file in layouts/, without .yaml.", None)
    size: str | None = optional(_SIZE, "A name such as poker, or WxH.", None)
    stock: str | None = optional(_STOCK, "What it is printed on.", None)
    face_down: bool | None = optional(FLAG, "True if its backs must be alike.", None)
    data: str | None = optional(ID, "A free deck's file or folder of pictures; none for a single piece.", None)
    worksheet: str | None = optional(ID, "Which sheet of a workbook to read, or all for a deck of each.", None)
    encoding: str | None = optional(ID, "The text encoding of a CSV file, such as cp850.", None)
    header: int | None = optional(_ROW, "The row that holds the column names, counted from 1; 0 for none.", None)
    groups: bool | None = optional(FLAG, "True if outer keys or heading rows give the cards their type.", None)
    skip: tuple[str, ...] = optional(_HEADERS, "Columns to leave out, as in [notes, uuid].", ())
    columns: Mapping[str, str] = optional(_COLUMNS, "Our names to the file's headers, as in {name: Nazwa}.", {})
    fields: Record | None = optional(_FIELDS, "What its fields must hold, each under its name.", None)
    envelope: str | None = optional(ID, "The id of a free deck's envelope. It may be a template.", None)
    per_player: bool = optional(FLAG, "True if a free deck's copies are printed once for each player.", False)
    document: str | None = optional(ID, "A Markdown file to typeset, such as a rulebook, in place of data.", None)
    booklet: bool = optional(FLAG, "True if a document is printed on sheets that fold into a booklet.", False)
    holds: tuple[str, ...] = optional(_DECK_IDS, "Makes it a box for that deck, or for a list of decks.", ())
    sleeved: bool = optional(FLAG, "True if the cards in a box are in sleeves.", False)
    card_thickness: float | None = optional(_THICKNESS, "Of one card in a box, without its sleeve.", None)

    @property
    def skipped_in_kit(self) -> tuple[str, ...]:
        """`skip`, if it stands in kit.yaml."""
        return () if self.stands_alone else self.skip

    def at(self, key: str) -> Location | None:
        return self.source.at(key) if self.source is not None else None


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
    entries = _read_decks(values["decks"] or Record(source.location), generated, problems)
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
        lists=tuple(_read_lists(values["lists"] or Record(source.location), [*generated, *entries], problems)),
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


def _read_decks(decks: Record, generated: Collection[str], problems: list[Problem]) -> dict[str, DeckEntry]:
    """The entries that can be used. `generated` names the decks that the kit's games make."""
    entries: dict[str, DeckEntry] = {}
    taken = {folded(name): name for name in generated}
    for name, value in decks.items():
        owner, at = f"deck {quoted(name)}", decks.key_at(name)
        if value != "" and not isinstance(value, Record):
            data_file = value if isinstance(value, str) else "cards.csv"
            message = f"{owner} must be a group of keys, not {described(value)}"
            problems.append(error("bad-value", message, at, f"write {name}: {{data: {data_file}}}"))
            continue
        record = value or Record(at)
        record.location = at
        checked = check_record(DeckEntry.group(), record, owner, problems)
        entry = replace(checked.value or DeckEntry(), id=name, source=record)
        if entry.document:
            entry = replace(entry, data=NO_DATA, layout=entry.layout or "document", stock=entry.stock or "paper")
        if entry.holds and name not in generated:
            entry = replace(entry, data=entry.data or NO_DATA, layout=entry.layout or BOX_LAYOUT)
        if problem := _name_problem(entry, taken, generated, at):
            problems.append(problem)
        elif entry.data or name in generated:
            problems += _keys_without_effect(entry, name in generated)
            entries[name] = entry
            taken[folded(name)] = name
        elif not checked.faults:
            meant = nearest(name, generated)
            hint = did_you_mean(name, generated) if meant else f'add "data: {name}.csv", or for one piece "data: none"'
            message = f'{owner} has no "data", the file of its cards'
            if entry.layout == BOX_LAYOUT:
                hint = 'for a box, add a line such as "holds: cards"'
            problems.append(Problem("error", "missing-field", message, at, hint, suggestion=meant))
    return entries


def _keys_without_effect(entry: DeckEntry, is_generated: bool) -> Iterator[Problem]:
    keys = ("envelope", "per_player", "fields") if entry.id == LABELS.id else ("envelope", "per_player")
    if entry.booklet and not entry.document:
        message = f'deck {quoted(entry.id)} is not a document, and so takes no "booklet"'
        yield error("bad-value", message, entry.at("booklet"), 'put it on the deck that has "document"')
    for key in ("data", "holds", "fields", "face_down") if entry.document else ():
        if key in (entry.source or ()):
            message = f"deck {quoted(entry.id)} is a document, and so takes no {quoted(key)}"
            yield error("bad-value", message, entry.at(key), f"remove {key}")
    for key in _FOR_A_BOX[1:]:
        if getattr(entry, key) and entry.source is not None and "holds" not in entry.source:
            message = f"deck {quoted(entry.id)} is not a box, and so takes no {quoted(key)}"
            yield error("bad-value", message, entry.at(key), 'put it on the deck that has "holds"')
    for key in (*keys, "holds"):
        if is_generated and getattr(entry, key):
            message = f"deck {quoted(entry.id)} is not a free deck, and so takes no {quoted(key)}"
            yield error("bad-value", message, entry.at(key), f"remove {key}")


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


def list_group() -> GroupOf[DeckEntry]:
    """A list takes those keys of a deck that say how to read its file."""
    keys = {name: key for name, key in DeckEntry.group().keys.items() if name not in _FOR_PRINTING}
    return GroupOf(keys, DeckEntry)


def _read_lists(lists: Record, deck_ids: Collection[str], problems: list[Problem]) -> Iterator[DeckEntry]:
    """An entry with a mistake is given too, without its file, so that its name is known."""
    taken = {field_key(id): id for id in deck_ids}
    for name, value in lists.items():
        owner, at = f"list {quoted(name)}", lists.key_at(name)
        if other := taken.get(field_key(name)):
            message = f"{owner} would have the same name in kit.lists as {quoted(other)}"
            problems.append(error("duplicate-id", message, at, "give each its own name"))
            continue
        taken[field_key(name)] = name
        record = value
        if not isinstance(record, Record):
            record = Record(at)
            record.put("data", value, lists.at(name))
        checked = check_record(list_group(), record, owner, problems)
        entry = replace(checked.value or DeckEntry(), id=name, source=record)
        if not entry.data and not checked.faults:
            hint = f'add a line such as "data: {name}.csv"'
            problems.append(error("missing-field", f'{owner} has no "data", the file of its items', at, hint))
        yield entry


def _name_problem(
    entry: DeckEntry, taken: Mapping[str, str], generated: Collection[str], at: Location
) -> Problem | None:
    """A deck's name becomes a file's. `taken` has the names so far, by their folded form."""
    name, owner = entry.id, f"deck {quoted(entry.id)}"
    rename = f'call it something else, such as "my-{file_name(name, "deck")}"'
    if not is_id(name) or is_device(name):
        hint = f'call it "{file_name(name, "deck")}", and give its printed name under "name"'
        return error("bad-name", f"{owner} cannot be a file's name on every system", at, hint)
    if folded(name).removesuffix(".json") in RESERVED:
        return error("reserved-name", f"{owner} has a name that kitgen keeps for a file of its own", at, rename)
    other = taken.get(folded(name))
    if other in generated and (entry.data or other != name):
        message = f"{owner} collides with the deck that the kit's game or envelopes make"
        if entry.data:
            return error("reserved-name", message, at, rename)
        return Problem("error", "reserved-name", message, at, f'did you mean "{other}"?', suggestion=other)
    if other is not None and other != name:
        return error("duplicate-id", f"{owner} differs from deck {quoted(other)} only in letter case", at, rename)
    return None
