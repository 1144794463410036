"""Reads the entries under `decks` and `lists` in kit.yaml."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from kitgen.expressions.scalars import field_key
from kitgen.games.deck_type import LABELS
from kitgen.kit.rule_keys import Field
from kitgen.model.lengths import parse_length
from kitgen.model.problems import BadValue, Location, Problem, did_you_mean, error, nearest, quoted
from kitgen.model.records import Record
from kitgen.model.sizes import CARDS, parse_size
from kitgen.schema.keys import GroupOf, check_record
from kitgen.schema.kinds import FLAG, ID, Parsed, PrintedText, WholeNumber, described, read_text
from kitgen.schema.models import Model, optional
from kitgen.sources.names import file_name, folded, is_device, is_id

RESERVED = (
    *("print-plan", "manifest", "printed", "reprint", "cutting-guide", "calibration", "order-sheet"),
    *("png", "tts", "gamecrafter", "mpc", "shop"),
)
"""Files and folders that kitgen itself puts in the output folder."""
NO_DATA = "none"
"""The `data` of a deck that is one piece."""
BOX_LAYOUT = "tuck-box"
_FOR_A_BOX = ("holds", "sleeved", "card_thickness")
_OF_A_LAYOUT = ("cut", "folds", "tile", "safe", "front", "back")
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


def read_section(value: object) -> Record:
    """Its keys are read by whatever they set."""
    if not isinstance(value, Record):
        raise BadValue(f"must be a group of keys, each on its own indented line, not {described(value)}")
    return value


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


_FIELD_SCHEMA = {"anyOf": [Field.group().json_schema(), {"type": "null"}]}
_SIZE = Parsed(_read_size, {"type": "string", "examples": list(CARDS)})
_STOCK = Parsed(_read_stock, {"type": "string", "examples": ["card", "paper"]})
_COLUMNS = Parsed(_read_columns, {"type": "object", "additionalProperties": ID.json_schema()})
_FIELDS = Parsed(read_section, {"type": "object", "additionalProperties": _FIELD_SCHEMA})
_HEADERS = Parsed(_read_headers, {"type": ["array", "string"], "items": ID.json_schema()})
_DECK_IDS = Parsed(_read_deck_ids, {"type": ["array", "string"], "items": ID.json_schema()})
_THICKNESS = Parsed(_read_thickness, {"type": ["string", "number"], "examples": ["0.3mm"]})
_ROW = WholeNumber(0, 999_999_999)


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


def read_deck_entries(decks: Record, generated: Collection[str], problems: list[Problem]) -> dict[str, DeckEntry]:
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
        found: list[Problem] = []
        checked = check_record(DeckEntry.group(), record, owner, found)
        problems += (_with_layout_hint(problem, record) for problem in found)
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


def _with_layout_hint(problem: Problem, deck: Record) -> Problem:
    """For a key that belongs in the deck's layout."""
    for key in _OF_A_LAYOUT:
        if problem.code == "unknown-key" and key in deck and problem.location == deck.key_at(key):
            return replace(problem, hint=f"put {quoted(key)} in the deck's layout, a file in layouts/", suggestion=None)
    return problem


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


def list_group() -> GroupOf[DeckEntry]:
    """A list takes those keys of a deck that say how to read its file."""
    keys = {name: key for name, key in DeckEntry.group().keys.items() if name not in _FOR_PRINTING}
    return GroupOf(keys, DeckEntry)


def read_list_entries(lists: Record, deck_ids: Collection[str], problems: list[Problem]) -> Iterator[DeckEntry]:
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
