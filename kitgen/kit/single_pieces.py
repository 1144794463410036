"""A deck with `data: none`: one piece, such as a board or a box, that its layout draws without a data file."""

from collections.abc import Iterator

from kitgen.games.wording import plain_name
from kitgen.kit.deck_entries import BOX_LAYOUT, DeckEntry
from kitgen.model.problems import Problem, error, quoted
from kitgen.model.records import Items, Record

_FOR_A_FILE = ("worksheet", "encoding", "header", "groups", "skip", "columns")


def single_row(entry: DeckEntry, problems: list[Problem]) -> Items | None:
    """The piece takes its id and name from the deck. None if the entry has mistakes."""
    assert entry.source is not None
    if mistakes := list(_mistakes(entry)):
        problems += mistakes
        return None
    row = Record(entry.source.location)
    row.put("id", entry.id, row.location)
    row.put("name", entry.name or plain_name(entry.id), entry.source.at("name"))
    rows = Items(row.location)
    rows.put(row, row.location)
    return rows


def _mistakes(entry: DeckEntry) -> Iterator[Problem]:
    owner = f"deck {quoted(entry.id)}"
    if not entry.layout:
        hint = f'add "layout: {entry.id}", and draw it in layouts/{entry.id}.yaml'
        yield error("missing-field", f'{owner} has no data, and so needs a "layout"', entry.at("data"), hint)
    if entry.layout == BOX_LAYOUT and not entry.holds:
        message = f'{owner} has no "holds", the deck that the box is for'
        yield error("missing-field", message, entry.at("layout"), 'add a line such as "holds: cards"')
    for key in _FOR_A_FILE:
        if key == "encoding" and entry.document:
            continue
        if entry.source is not None and entry.source.get(key, "") != "":
            message = f"{owner} has no data file, and so takes no {quoted(key)}"
            yield error("bad-value", message, entry.at(key), f"remove {key}")
