"""Notes on a free deck with a layout of its own: columns that nothing reads, and codes that print as typed."""

import json
import re
from collections.abc import Collection, Iterator, Sequence

from kitgen.kit.fields import field_path
from kitgen.kit.finished.deck import FINISHED_LAYOUT
from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.misspelt_columns import field_meant
from kitgen.kit.model import Kit
from kitgen.kit.rules.lists import ListAsRead
from kitgen.kit.typed_codes import LINE_BREAK_CODES, Cell, typed_codes
from kitgen.layout.template.files import LayoutFiles
from kitgen.model.face import flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.laid_out import Batch
from kitgen.model.piece import AUTOMATIC_FIELD, Piece
from kitgen.model.problems import Location, Problem, note, quoted
from kitgen.sources import bundled
from kitgen.sources.table_rows import listed
from kitgen.text.codes import Codes

_MOST_CODES = 50


def with_column_notes(
    problems: Sequence[Problem], kit: Kit, layouts: KitLayouts, batches: Sequence[Batch]
) -> list[Problem]:
    """A warning of a misspelt column takes the place of the note that reading the file gave it."""
    found = list(_column_notes(kit, layouts, batches))
    misspelt = {each.location for each in found if each.code == "misspelt-column"}
    return [*(each for each in problems if each.code != "similar-column" or each.location not in misspelt), *found]


def _column_notes(kit: Kit, layouts: KitLayouts, batches: Sequence[Batch]) -> Iterator[Problem]:
    """Only a misspelt column gets a warning, since a file may well hold more than its cards show."""
    by_deck: dict[str, list[Batch]] = {}
    for batch in batches:
        by_deck.setdefault(batch.piece.deck.id, []).append(batch)
    for id, deck in by_deck.items():
        read, piece = kit.lists_as_read.get(id), deck[0].piece
        if read is None or not read.headers or read.games_fields or not _has_own_layout(piece):
            continue
        shown = {header for path, header in read.headers.items() if layouts.reads_field(piece, path[0])}
        yield from _codes_note(kit, read, deck, shown | set(read.placed_headers))
        unread = _unread_columns(kit, read, shown)
        if unread and not layouts.reads_automatic_lists(piece) and not _is_read_elsewhere(kit, id, layouts):
            slips = dict(_slips(read, unread, layouts.fields_read(piece)))
            yield from slips.values()
            if others := {header: at for header, at in unread.items() if header not in slips}:
                yield _unread_note(kit, read, piece, others, layouts)


def _has_own_layout(piece: Piece) -> bool:
    """The automatic layout prints every column, and has its own note on codes."""
    if AUTOMATIC_FIELD in piece.data:
        return not piece.data[AUTOMATIC_FIELD]["design"]["draws_front"]
    return piece.layout != FINISHED_LAYOUT


def _unread_columns(kit: Kit, read: ListAsRead, shown: Collection[str]) -> dict[str, Location]:
    """Those that hold something, by header, each with its place."""
    in_rules = _words_in_rules(kit, read)
    in_use = {*shown, *read.placed_headers}
    for path, header in read.headers.items():
        if path[0] in in_rules or path[0] in ("id", "name", "copies") or path in read.stands_for.values():
            in_use.add(header)
    unread = {}
    for path, header in read.headers.items():
        if header not in in_use and header not in unread:
            rows = (item.source for item in read.items if item.source is not None)
            if (row := next((row for row in rows if row.get(path[0])), None)) is not None:
                unread[header] = row.key_at(path[0])
    return unread


def _words_in_rules(kit: Kit, read: ListAsRead) -> set[str]:
    """Any mention counts, since a rule may name a field in quotes, as in `sum(attribute='cost')`."""
    texts = [*map(str, read.entry.fields or ())]
    for check in kit.checks:
        texts += map(str, check.values())
    for id, each in kit.lists_as_read.items():
        texts += [each.entry.envelope or "", *(field.computed for field in kit.fields.get(id, {}).values())]
    whole_names = [*texts, *(name for text in texts for name in re.findall(r"""\[['"](.+?)['"]\]""", text))]
    return {field_path(name)[0] for name in whole_names} | set(re.findall(r"\w+", " ".join(texts).casefold()))


def _is_read_elsewhere(kit: Kit, id: str, layouts: KitLayouts) -> bool:
    """Through a reference or `kit.lists`, where it cannot be told which of its columns a layout takes."""
    if any(field.refers_to == id for fields in kit.fields.values() for field in fields.values()):
        return True
    return any(id in layouts.lists_read(piece) for piece in {piece.layout: piece for piece in kit.pieces}.values())


def _slips(read: ListAsRead, unread: dict[str, Location], fields_read: set[str]) -> Iterator[tuple[str, Problem]]:
    """By their headers."""
    has_copies = "copies" in read.stands_for or ("copies",) in read.headers
    for path, header in read.headers.items():
        if header not in unread or len(path) > 1:
            continue
        rows = [item.source for item in read.items if item.source is not None and item.source.get(path[0])]
        if meant := field_meant(path[0], rows, fields_read, has_copies):
            message = f"{read.subject}: nothing reads {quoted(header)}, and its cards have no {quoted(meant)}"
            hint = f'did you mean "{meant}"? If not, list it under the deck\'s "skip:"'
            yield header, Problem("warning", "misspelt-column", message, unread[header], hint, suggestion=meant)


def _unread_note(kit: Kit, read: ListAsRead, piece: Piece, unread: dict[str, Location], layouts: KitLayouts) -> Problem:
    first = next(iter(unread))
    message = f"{read.subject}: no layout or rule reads the column{'s' * (len(unread) > 1)} {listed(list(unread))}"
    template = "{{ " + ".".join(field_path(first)) + " }}"
    advice = f"print it with {template} in the layout {quoted(piece.layout)}"
    if _is_built_in(piece.layout, kit) and (fields := sorted(layouts.fields_read(piece))):
        advice = f"rename it to one that the built-in layout {quoted(piece.layout)} reads ({', '.join(fields)})"
    return note("unread-column", message, unread[first], f'{advice}, or list it under the deck\'s "skip:"')


def _is_built_in(layout: str, kit: Kit) -> bool:
    return LayoutFiles(kit.files).chain(layout, None)[0].is_relative_to(bundled.LAYOUTS)


def _codes_note(kit: Kit, read: ListAsRead, deck: Sequence[Batch], shown: Collection[str]) -> Iterator[Problem]:
    names = dict.fromkeys(path[0] for path, header in read.headers.items() if header in shown)
    cells = (
        Cell(row[name], row.at(name), index)
        for index, batch in enumerate(deck)
        if (row := batch.piece.source) is not None
        for name in names
        if isinstance(row.get(name), str)
    )
    found = typed_codes(cells, Codes(kit.symbols))
    # The layout may replace a code itself, so the card has the last word.
    printed = [code for code in list(found)[:_MOST_CODES] if code.casefold() in _printed_text(deck[found[code].card])]
    if printed:
        meaning = '{text: "\\n"}' if printed[0] in LINE_BREAK_CODES else '{icon: NAME} or {text: "WORDS"}'
        code = json.dumps(printed[0], ensure_ascii=False)
        hint = f'say what each stands for under "symbols:" in kit.yaml, as in {code}: {meaning}'
        message = f"{read.subject}: these codes print as typed: {listed(printed)}"
        yield note("automatic-codes", message, found[printed[0]].at, hint)


def _printed_text(batch: Batch) -> str:
    """Without its spaces and letter case."""
    letters: list[str] = []
    for leaf in batch.laid.leaves:
        for face in filter(None, leaf):
            for op, _ in flattened(face.ops, with_shared=False):
                if isinstance(op, GlyphRun):
                    letters += (glyph.text for word in op.words for glyph in word.glyphs)
    return "".join(letters).casefold()
