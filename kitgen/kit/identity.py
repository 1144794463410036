"""Each item's id, and how many copies of it there are."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitgen.model.limits import PIECES
from kitgen.model.problems import Location, Problem, Severity, error, quoted
from kitgen.model.records import Record
from kitgen.schema.kinds import described
from kitgen.sources.names import LONGEST_ID, folded, is_id, slug
from kitgen.sources.usual_names import COPIES_NAMES

COPIES_FIELDS = COPIES_NAMES
_WHOLE = re.compile(r"\+?(\d+)(?:[.,]0{1,2})?")
"""`2.0` is how a spreadsheet may save 2; `2.000` may as well mean two thousand, and is refused."""


def read_copies(value: object, owner: str, at: Location, problems: list[Problem]) -> int:
    """Blank is one. A bad count is reported and taken as one, so that the card's other mistakes are found too."""
    text = value.strip() if isinstance(value, str) else None
    if text in ("", "null", "~"):
        return 1
    if not (match := _WHOLE.fullmatch(text or "")):
        message = f"{owner}: the number of copies should be a whole number, but is {described(value)}"
        problems.append(error("bad-copies", message, at, "write it in figures, such as 2; 0 leaves the card out"))
        return 1
    if len(match[1]) > 20 or int(match[1]) > PIECES:
        message = f"{owner}: {quoted(text)} copies is past the limit of {PIECES:,} pieces in a build"
        problems.append(error("limit", message, at, "ask for fewer, and print the file several times"))
        return 1
    return int(match[1])


def bad_id(kind: str, name: str, written: object, at: Location) -> Problem:
    message = f"{kind} {quoted(name)}: the id {described(written)} should be letters and digits, joined by - or _"
    if len(str(written)) > LONGEST_ID:
        message = f"{kind} {quoted(name)}: the id {described(written)} is past the limit of {LONGEST_ID} characters"
    return error("bad-id", message, at, f'write "{slug(str(written)) or slug(name) or kind}"')


def give_id(record: Record, otherwise: str) -> str:
    """The record's id. If none is written, one is made from its name and put into it."""
    if record.get("id", "") == "":
        record.put("id", slug(str(record.get("name", ""))) or otherwise, record.at("name"))
    return str(record["id"])


def assign_ids(
    items: Sequence[Record],
    names: Sequence[str],
    key: str,
    severity: Severity,
    problems: list[Problem],
    noun: str = "card",
) -> list[str]:
    """Ids that differ even where letter case does not count. Written ids come first; a repeated name gets `-2`."""
    ids: dict[int, str] = {}
    taken: dict[str, int] = {}
    for index, item in enumerate(items):
        written = item.get(key, "")
        if written == "":
            continue
        usable = _usable_id(written)
        if not usable:
            problems.append(replace(bad_id(noun, names[index], written, item.at(key)), severity=severity))
            continue
        first = taken.setdefault(folded(usable), index)
        if first == index:
            ids[index] = usable
            continue
        earlier = items[first].at(key)
        message = f"{noun} {quoted(names[index])} has the id {quoted(written)}, as {quoted(names[first])} does"
        if earlier.line:
            message += f" on line {earlier.line}"
        related = ((earlier, "the first with this id"),)
        problems.append(Problem(severity, "duplicate-id", message, item.at(key), "give each its own id", related))

    repeats: dict[str, int] = {}
    for index, name in enumerate(names):
        if index in ids:
            continue
        made = stem = slug(name) or noun
        while folded(made) in taken:
            repeats[stem] = repeats.get(stem, 1) + 1
            made = f"{stem}-{repeats[stem]}"
        taken[folded(made)] = index
        ids[index] = made
    return [ids[index] for index in range(len(names))]


def _usable_id(written: object) -> str:
    """The id as written, or else its slug. Empty if it is no text, or has no letter or digit."""
    if not isinstance(written, str):
        return ""
    return written if is_id(written) else slug(written)
