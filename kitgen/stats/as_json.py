"""The statistics as `kitgen stats --json` prints them."""

from collections.abc import Sequence
from typing import Any

from kitgen.stats.columns import label_of
from kitgen.stats.counting import CountedField
from kitgen.stats.decks import DeckStats
from kitgen.stats.pairs import Averages, Pair

JsonObject = dict[str, Any]


def stats_json(decks: Sequence[DeckStats]) -> JsonObject:
    return {"decks": {deck.id: _deck(deck) for deck in decks}}


def _deck(deck: DeckStats) -> JsonObject:
    words = None
    if deck.words:
        words = {"fields": [column.name for column in deck.prose], **_counts(deck.words)}
    return {
        "name": deck.name,
        "items": deck.items,
        "copies": deck.copies,
        "left_out": deck.left_out,
        "fields": {
            each.column.name: {"header": each.column.header, "blank": each.blank, **_counts(each)}
            for each in deck.fields
        },
        "pairs": [_pair(pair) for pair in deck.pairs],
        "averages": [_averages(averages) for averages in deck.averages],
        "words": words,
        "wordiest": [{"id": card.id, "name": card.name, "words": card.value} for card in deck.wordiest],
        "fullest": [{"id": card.id, "name": card.name, "fullness": round(card.value, 3)} for card in deck.fullest],
        "unmeasured": deck.unmeasured,
    }


def _counts(field: CountedField) -> JsonObject:
    found: JsonObject = {"counts": {label_of(entry): count for entry, count in field.counts.items()}}
    if field.summary:
        found |= {name: _number(value) for name, value in field.summary._asdict().items()}
    return found


def _pair(pair: Pair) -> JsonObject:
    counts = {}
    for row, cells in zip(pair.rows.bars, pair.copies, strict=True):
        counts[row.label] = {column.label: cell for column, cell in zip(pair.columns.bars, cells, strict=True) if cell}
    return {"rows": pair.rows.column.name, "columns": pair.columns.column.name, "counts": counts}


def _averages(averages: Averages) -> JsonObject:
    means = {}
    for figure, cells in zip(averages.figures, averages.means, strict=True):
        groups = zip(averages.by.bars, cells, strict=True)
        means[figure.column.name] = {group.label: _number(mean) for group, mean in groups if mean is not None}
    return {"by": averages.by.column.name, "means": means}


def _number(value: float) -> float:
    return int(value) if value.is_integer() else value
