"""Reads kit.yaml: its own keys, and the entries under `decks`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.kit.keys import FLAG, MAPPING, NUMBER, TEXT, TEXTS, Key, Kind, described, read_keys, read_text
from kitgen.model.piece import Deck
from kitgen.model.problems import KitError, Location, Problem, did_you_mean, error, quoted
from kitgen.model.records import Record
from kitgen.model.sizes import CARDS, parse_size
from kitgen.sources.files import shown
from kitgen.sources.names import file_name, folded, is_device, is_id
from kitgen.sources.yaml_file import read_yaml

FORMAT = 1
RESERVED = (
    *("print-plan", "manifest", "printed", "reprint", "cutting-guide", "calibration", "order-sheet"),
    *("png", "tts", "gamecrafter", "mpc", "shop"),
)
"""Files and folders that kitgen itself puts in the output folder."""
GAME_DECKS = {
    "crisis_game": (
        *("roles", "crises", "events", "milestones", "modes", "maps", "reference", "tokens"),
        *("mats", "slips", "tents", "signs", "guides", "envelopes"),
    ),
    "story_game": ("characters", "reference", "tokens", "envelopes"),
}


def _read_size(value: Any) -> str:
    try:
        if read_text(value).lower() != "page":
            parse_size(value)
    except ValueError as failure:
        raise ValueError(f"is wrong: {failure}") from None
    return read_text(value)


def _read_stock(value: Any) -> str:
    if not is_id(stock := read_text(value)) or is_device(stock):
        raise ValueError(f"names a file, so it should be one plain word such as {file_name(stock, 'card')}")
    return stock.lower()


def _read_columns(value: Any) -> Record:
    if not isinstance(value, Record) or not all(isinstance(header, str) and header for header in value.values()):
        raise ValueError("should pair each of our names with one of the file's headers")
    return value


KIT_KEYS = {
    "format": Key(Kind(NUMBER.read, {"const": FORMAT}), "the version of the kit format, which is 1"),
    "title": Key(TEXT, "the kit's name, as printed"),
    "print": Key(MAPPING, "print options; a flag on the command line wins"),
    "theme": Key(MAPPING, "changes to the built-in fonts, colors and icons"),
    "crisis_game": Key(MAPPING, "the crisis game's settings"),
    "story_game": Key(MAPPING, "the story game's settings; {} takes the defaults"),
    "decks": Key(MAPPING, "free decks, and changes to the games' decks, each under its name"),
    "allow": Key(TEXTS, "the codes of warnings to waive"),
}
DECK_KEYS = {
    "name": Key(TEXT, "the deck's name, as printed"),
    "layout": Key(TEXT, "a file in layouts/, without .yaml"),
    "size": Key(Kind(_read_size, {"type": "string", "examples": list(CARDS)}), "a name such as poker, or WxH"),
    "stock": Key(Kind(_read_stock, {"type": "string", "examples": ["card", "paper"]}), "what it is printed on"),
    "face_down": Key(FLAG, "true if its backs must be alike"),
    "data": Key(TEXT, "a free deck's file, from the kit's folder"),
    "worksheet": Key(TEXT, "which sheet of a workbook to read"),
    "encoding": Key(TEXT, "the text encoding of a CSV file, such as cp850"),
    "header": Key(NUMBER, "the row that holds the column names, counted from 1"),
    "columns": Key(
        Kind(_read_columns, {"type": "object", "additionalProperties": TEXT.schema}),
        "our names to the file's headers, as in {name: Nazwa}",
    ),
}


@dataclass(frozen=True)
class DeckEntry:
    """What kit.yaml says about one deck. None stands for not said."""

    id: str
    source: Record | None = None
    name: str | None = None
    layout: str | None = None
    size: str | None = None
    stock: str | None = None
    face_down: bool | None = None
    data: str | None = None
    worksheet: str | None = None
    encoding: str | None = None
    header: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)

    def at(self, key: str) -> Location | None:
        return self.source.at(key) if self.source is not None else None

    def deck(self, name: str, count: int, stock: str = "card", face_down: bool = False) -> Deck:
        """The deck, with the given values where the entry is silent."""
        face_down = face_down if self.face_down is None else self.face_down
        at = self.source.location if self.source is not None else None
        return Deck(self.id, self.name or name, self.stock or stock, face_down, self.size, count, at)


@dataclass(frozen=True)
class KitFile:
    source: Record
    title: str
    print: Record | None
    theme: Record | None
    games: Mapping[str, Record]
    """The settings of each game that the kit uses, by its key."""
    built_in: Mapping[str, DeckEntry]
    """An entry for every deck that its games can make."""
    free: tuple[DeckEntry, ...]
    allow: frozenset[str]


def read_kit_file(path: Path, name: str, problems: list[Problem]) -> KitFile:
    """Raises KitError if it is no kit, or one from a later kitgen."""
    source, found = read_yaml(path)
    problems += found
    if not isinstance(source, Record):
        what = "is empty" if source == "" else f"should be a group of keys, but is {described(source)}"
        hint = 'begin it with the lines "format: 1" and "title: My Game"'
        raise KitError([*problems, error("bad-value", f"{path.name} {what}", Location(shown(path), 1, 1), hint)])
    _refuse_later_format(source)
    before = len(problems)
    values = read_keys(source, KIT_KEYS, "the kit", problems)
    misspelt = " ".join(each.hint for each in problems[before:] if each.hint.startswith("did you mean"))
    for key, line in (("format", f"format: {FORMAT}"), ("title", "title: My Game")):
        if source.get(key, "") == "" and f'"{key}"' not in misspelt:
            problems.append(error("missing-field", f'the kit has no "{key}"', source.at(key), f'add a line "{line}"'))
    if values.get("format", FORMAT) != FORMAT:
        problems.append(error("bad-value", "there is no kit format 0", source.at("format"), f"write format: {FORMAT}"))
    games = {
        key: values.get(key) or Record(source.key_at(key))
        for key in GAME_DECKS
        if key in values or source.get(key) == ""
    }
    generated = [deck for key in GAME_DECKS if key in source or f'"{key}"' in misspelt for deck in GAME_DECKS[key]]
    entries = _read_decks(values.get("decks") or Record(source.location), generated, problems)
    if not (games or entries or len(problems) > before):
        hint = "add decks, crisis_game or story_game"
        problems.append(error("empty-kit", "the kit has nothing to print", source.location, hint))
    return KitFile(
        source=source,
        title=values.get("title", name),
        print=values.get("print"),
        theme=values.get("theme"),
        games=games,
        built_in={deck: entries.get(deck, DeckEntry(deck)) for deck in generated},
        free=tuple(entry for deck, entry in entries.items() if deck not in generated),
        allow=frozenset(values.get("allow", ())),
    )


def _refuse_later_format(source: Record) -> None:
    """A later format's keys would all be reported as mistakes, so its number is the only thing said."""
    version = str(source.get("format", ""))
    if version.isascii() and version.isdigit() and int(version[:9]) > FORMAT:
        message = f"this kit is in format {version[:9]}, and this kitgen reads format {FORMAT}"
        raise KitError([error("newer-format", message, source.at("format"), "install a newer kitgen")])


def _read_decks(decks: Record, generated: Collection[str], problems: list[Problem]) -> dict[str, DeckEntry]:
    entries: dict[str, DeckEntry] = {}
    taken = {folded(name): name for name in generated}
    for name, value in decks.items():
        owner, at = f"deck {quoted(name)}", decks.key_at(name)
        if value != "" and not isinstance(value, Record):
            hint = f"write {name}: {{data: {value if isinstance(value, str) else 'cards.csv'}}}"
            problems.append(
                error("bad-value", f"{owner} should be a group of keys, but is {described(value)}", at, hint)
            )
            continue
        record = value or Record(at)
        record.location = at
        before = len(problems)
        entry = DeckEntry(name, record, **read_keys(record, DECK_KEYS, owner, problems))
        if fault := _name_fault(entry, taken, generated, at):
            problems.append(fault)
        elif entry.data or name in generated:
            entries[name] = entry
            taken[folded(name)] = name
        elif len(problems) == before:
            guess = did_you_mean(name, generated)
            hint = guess if guess.startswith("did you mean") else f'add a line such as "data: {name}.csv"'
            problems.append(error("missing-field", f'{owner} has no "data", the file of its cards', at, hint))
    return entries


def _name_fault(entry: DeckEntry, taken: Mapping[str, str], generated: Collection[str], at: Location) -> Problem | None:
    name, owner = entry.id, f"deck {quoted(entry.id)}"
    rename = f'call it something else, such as "my-{file_name(name, "deck")}"'
    if not is_id(name) or is_device(name):
        hint = f'call it "{file_name(name, "deck")}", and give its printed name under "name"'
        return error("bad-name", f"{owner} cannot be a file's name on every system", at, hint)
    if folded(name) in RESERVED or folded(name).removesuffix(".json") in RESERVED:
        return error("reserved-name", f"{owner} has a name that kitgen keeps for a file of its own", at, rename)
    other = taken.get(folded(name))
    if other in generated and (entry.data or other != name):
        hint = rename if entry.data else f'did you mean "{other}"?'
        return error("reserved-name", f"{owner} collides with the deck that the kit's game makes", at, hint)
    if other is not None and other != name:
        return error("duplicate-id", f"{owner} differs from deck {quoted(other)} only in letter case", at, rename)
    return None
