"""The decks' statistics as a PDF with charts, drawn by the `stats-report` layout. Each deck starts a page."""

from collections import Counter
from collections.abc import Sequence

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.model import Kit
from kitgen.kit.print_flags import print_options_for
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.request import PrintFlags
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.paperwork.names import IncidentalName
from kitgen.stats.counting import CountedField
from kitgen.stats.decks import DeckStats, RankedCard
from kitgen.stats.pairs import Averages, Pair
from kitgen.stats.words import without_markup
from kitgen.writers.pdf.document import write_pdf

TemplateData = dict[str, object]


def stats_pdf(kit: Kit, decks: Sequence[DeckStats]) -> tuple[bytes, list[Problem]]:
    """On the kit's paper and in its wording, with any warnings. Raises KitError."""
    maker = PaperworkMaker(engine_for(kit), print_options_for(kit, PrintFlags()))
    charted = [deck for deck in decks if deck.has_charts and deck.items > 1]
    pages = []
    for deck in charted or decks:
        pages += maker.pages("stats-report", _PageData(maker, deck).variables())
    if has_errors(maker.problems):
        raise KitError(maker.problems)
    title = f"{kit.title}: {kit.variables['words']['stats']['label']}"
    return write_pdf(pages, title=title), kit.waive(maker.problems)


class _PageData:
    """The layout's variables. All that a designer typed goes in as a name that may be cut short."""

    def __init__(self, maker: PaperworkMaker, deck: DeckStats) -> None:
        self._maker = maker
        self._deck = deck
        self._own_names = Counter(map(_own_name, deck.fields))

    def variables(self) -> TemplateData:
        deck = self._deck
        return {
            "name": self._name(deck.name),
            "different": deck.items,
            "copies": deck.copies,
            "categories": [self._field(field) for field in deck.categories],
            "figures": [self._field(field) for field in deck.figures],
            "pairs": [self._pair(pair) for pair in deck.pairs],
            "averages": [self._averages(averages) for averages in deck.averages],
            "word_counts": self._field(deck.words) if deck.words else None,
            "wordiest": self._cards(deck.wordiest),
            "fullest": self._cards(deck.fullest),
            "constants": [self._field(field) for field in deck.constants],
            "uncharted": deck.uncharted,
            "unmeasured": deck.unmeasured,
        }

    def _name(self, text: str) -> IncidentalName:
        return self._maker.incidental_name(without_markup(text) or text)

    def _header(self, field: CountedField) -> IncidentalName:
        """A field of a group goes without the group's name, unless its own is not enough."""
        header = field.column.header.replace("_", " ")
        if "." in field.column.name:
            is_enough = self._own_names[_own_name(field)] == 1
            header = header.rpartition(".")[2] if is_enough else header.replace(".", " ")
        return self._name(header.capitalize() if header.islower() else header)

    def _field(self, field: CountedField) -> TemplateData:
        bars = field.bars
        if field.summary and field.blank:  # their bar would dwarf the curve, so the layout gives them in words
            bars = bars[:-1]
        return {
            "header": self._header(field),
            "blank": field.blank,
            "bars": [{"label": self._name(bar.label), "copies": bar.copies} for bar in bars],
            "summary": field.summary._asdict() if field.summary else None,
        }

    def _pair(self, pair: Pair) -> TemplateData:
        rows = zip(pair.rows.bars, pair.copies, strict=True)
        return {
            "down": self._header(pair.rows),
            "across": self._header(pair.columns),
            "columns": [self._name(bar.label) for bar in pair.columns.bars],
            "rows": [{"label": self._name(bar.label), "cells": cells} for bar, cells in rows if bar.copies],
            "most": max(map(max, pair.copies)),
        }

    def _averages(self, averages: Averages) -> TemplateData:
        known = [[mean for mean in means if mean is not None] for means in averages.means]
        return {
            "down": self._header(averages.by),
            "columns": [self._header(figure) for figure in averages.figures],
            "rows": [{"label": self._name(label), "cells": means} for label, means in averages.rows()],
            "ranges": [[min(means), max(means)] for means in known],
        }

    def _cards(self, cards: Sequence[RankedCard]) -> list[TemplateData]:
        return [{"name": self._name(card.name), "value": card.value} for card in cards]


def _own_name(field: CountedField) -> str:
    return field.column.name.rpartition(".")[2]
