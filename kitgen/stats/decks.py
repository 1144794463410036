"""Puts the statistics of each deck together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.model import Kit
from kitgen.kit.rules.lists import ListAsRead
from kitgen.layout.engine import Engine, Setup
from kitgen.model.cores import in_order
from kitgen.model.piece import Piece
from kitgen.model.progress import Progress
from kitgen.sources.usual_names import USUAL_NAMES, header_key
from kitgen.stats.columns import Entry, StatsColumn, cost_first, read_columns, type_first
from kitgen.stats.counting import CountedField, count_field
from kitgen.stats.pairs import Averages, Pair, choose_averages, choose_pairs
from kitgen.stats.words import WordCounter

_MOST_RANKED = 5
_MOST_CHARTS = 12
"""Of figures, and again of categories."""


class RankedCard(NamedTuple):
    id: str
    name: str
    value: float


@dataclass(frozen=True)
class DeckStats:
    id: str
    name: str
    items: int
    copies: int
    left_out: int = 0
    """Items with no copies, which count for nothing else."""
    fields: list[CountedField] = field(default_factory=list)
    """All but the sentences."""
    categories: list[CountedField] = field(default_factory=list)
    """Those that get a chart, the type first."""
    figures: list[CountedField] = field(default_factory=list)
    """Those that get a chart, the cost first."""
    constants: list[CountedField] = field(default_factory=list)
    """Those that are the same on every card, and so need no chart."""
    scattered: list[StatsColumn] = field(default_factory=list)
    """Those that are neither numbers nor sentences, and hardly repeat."""
    uncharted: int = 0
    """Categories and figures past the most that get one."""
    pairs: list[Pair] = field(default_factory=list)
    averages: list[Averages] = field(default_factory=list)
    words: CountedField | None = None
    """Of each card's sentences."""
    prose: list[StatsColumn] = field(default_factory=list)
    wordiest: list[RankedCard] = field(default_factory=list)
    fullest: list[RankedCard] = field(default_factory=list)
    unmeasured: int = 0
    """Cards that cannot be laid out."""

    @property
    def has_charts(self) -> bool:
        return bool(self.categories or self.figures or self.words or self.fullest)


def kit_stats(kit: Kit, progress: Progress) -> list[DeckStats]:
    """Of each deck that prints anything, in the kit's order."""
    pieces_by_deck: dict[str, list[Piece]] = {}
    for piece in kit.pieces:
        pieces_by_deck.setdefault(piece.deck.id, []).append(piece)
    engine = engine_for(kit)
    return [_deck_stats(kit, pieces, engine, progress) for deck, pieces in pieces_by_deck.items() if deck in kit.lists]


def _deck_stats(kit: Kit, pieces: Sequence[Piece], engine: Engine, progress: Progress) -> DeckStats:
    deck = pieces[0].deck
    items = [item for item in kit.lists[deck.id] if item["copies"]]
    copies = [int(item["copies"]) for item in items]
    if all(item.source is None for item in items):  # a game makes them, and nobody typed their fields
        return DeckStats(deck.id, deck.name, len(items), sum(copies))

    wording = kit.variables["words"]["stats"]
    read = kit.lists_as_read[deck.id]
    columns = read_columns(items, read.headers, kit.fields.get(deck.id, {}))
    counted = {column.name: count_field(column, copies, wording) for column in columns if not column.is_prose}
    describing = _describing(columns, read)
    categories = [counted[each.name] for each in type_first([each for each in describing if each.is_category])]
    figures = [counted[each.name] for each in cost_first([each for each in describing if each.is_figure])]
    constants = [each for each in (*categories, *figures) if not each.varies]
    categories = [each for each in categories if each.varies]
    figures = [each for each in figures if each.varies]

    prose = [column for column in describing if column.is_prose]
    word_counts = _word_counts(prose, len(items), WordCounter(kit.symbols))
    words = None
    if any(word_counts):
        cells: list[tuple[Entry, ...]] = [(float(count),) for count in word_counts]
        words = count_field(StatsColumn("words", "", cells), copies, wording, evenly=True)
    wordiest = [RankedCard(item.id, item.name, count) for item, count in zip(items, word_counts, strict=True)]

    ids = {f"{deck.id}/{item.id}" for item in items}  # a game may add a piece, such as the blank character sheet
    fullest, unmeasured = _fullness(kit, [piece for piece in pieces if piece.id in ids], engine, progress)
    return DeckStats(
        id=deck.id,
        name=deck.name,
        items=len(items),
        copies=sum(copies),
        left_out=len(kit.lists[deck.id]) - len(items),
        fields=list(counted.values()),
        categories=categories[:_MOST_CHARTS],
        figures=figures[:_MOST_CHARTS],
        constants=constants,
        scattered=[each for each in describing if each.is_scattered],
        uncharted=len(categories[_MOST_CHARTS:]) + len(figures[_MOST_CHARTS:]),
        pairs=choose_pairs(categories, figures, copies),
        averages=choose_averages(categories, figures, copies),
        words=words,
        prose=prose,
        wordiest=_greatest(wordiest),
        fullest=_greatest(fullest),
        unmeasured=unmeasured,
    )


def _describing(columns: Sequence[StatsColumn], read: ListAsRead) -> list[StatsColumn]:
    """Without those that only say which card it is, or how many there are."""
    left_out = {".".join(read.column(name)) for name in ("id", "copies")}
    # A file with no names has its first column stand for them, which may well be its text, its rank or its type.
    if "name" not in read.stands_for or header_key(read.column("name")[-1]) in USUAL_NAMES["name"].split():
        left_out.add(".".join(read.column("name")))
    # Of a list of groups, such as a character's traits, only its length and its sentences say anything of the card.
    names = {column.name for column in columns}
    left_out |= {each.name for each in columns if each.name.rpartition(".")[0] in names and not each.is_prose}
    return [column for column in columns if column.name not in left_out]


def _word_counts(prose: Sequence[StatsColumn], items: int, counter: WordCounter) -> list[int]:
    counts = [0] * items
    for column in prose:
        for index, cell in enumerate(column.cells):
            counts[index] += sum(counter.count(str(entry)) for entry in cell)
    return counts


def _fullness(kit: Kit, pieces: Sequence[Piece], engine: Engine, progress: Progress) -> tuple[list[RankedCard], int]:
    """Of each card, and how many cards could not be measured."""
    measure = partial(_fullness_of, engine, Setup.of(kit.print_options))
    measured = in_order(measure, pieces, lambda done: progress("measuring", done, len(pieces)))
    cards = [
        RankedCard(piece.id.partition("/")[2], piece.name, fullness)
        for piece, fullness in zip(pieces, measured, strict=True)
        if fullness is not None
    ]
    return cards, len(pieces) - len(cards)


def _fullness_of(engine: Engine, setup: Setup, piece: Piece) -> float | None:
    return engine.fullness(piece, piece.copies[0][0], setup)


def _greatest(cards: Sequence[RankedCard]) -> list[RankedCard]:
    return sorted((card for card in cards if card.value), key=lambda card: -card.value)[:_MOST_RANKED]
