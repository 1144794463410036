"""One field against another: how many copies have each pair of values, and the figures' averages in each group."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.stats.counting import CountedField

_MOST_PAIRS = 3
_MOST_AVERAGED = 8


class Pair(NamedTuple):
    rows: CountedField
    columns: CountedField
    copies: list[list[int]]
    """By the bars of the one, and then of the other."""


class Averages(NamedTuple):
    by: CountedField
    figures: list[CountedField]
    means: list[list[float | None]]
    """By the figure, and then by the bars of `by`. None where no card of the group has a number."""

    def rows(self) -> list[tuple[str, list[float | None]]]:
        """The label of each group that has any number, with its mean of each figure."""
        rows = [(bar.label, [means[index] for means in self.means]) for index, bar in enumerate(self.by.bars)]
        return [(label, means) for label, means in rows if any(mean is not None for mean in means)]


def choose_pairs(
    categories: Sequence[CountedField], figures: Sequence[CountedField], copies: Sequence[int]
) -> list[Pair]:
    """The first figure against each category. With only one of the two sorts, its first field against its second."""
    if categories and figures:
        return [_pair(category, figures[0], copies) for category in categories[:_MOST_PAIRS]]
    fields = categories or figures
    return [_pair(fields[1], fields[0], copies)] if len(fields) > 1 else []


def choose_averages(
    categories: Sequence[CountedField], figures: Sequence[CountedField], copies: Sequence[int]
) -> list[Averages]:
    """The figures by the first category, and the other figures by the first."""
    tables = []
    if categories and figures:
        tables.append(_averages(categories[0], figures, copies))
    if len(figures) > 1:
        tables.append(_averages(figures[0], figures[1:], copies))
    return tables


def _pair(rows: CountedField, columns: CountedField, copies: Sequence[int]) -> Pair:
    table = [[0] * len(columns.bars) for _ in rows.bars]
    for in_rows, in_columns, count in zip(rows.bars_of_items, columns.bars_of_items, copies, strict=True):
        for row in in_rows:
            for column in in_columns:
                table[row][column] += count
    return Pair(rows, columns, table)


def _averages(by: CountedField, figures: Sequence[CountedField], copies: Sequence[int]) -> Averages:
    averaged = list(figures[:_MOST_AVERAGED])
    means = []
    for figure in averaged:
        sums, counts = [0.0] * len(by.bars), [0] * len(by.bars)
        for groups, cell, count in zip(by.bars_of_items, figure.column.cells, copies, strict=True):
            numbers = {entry for entry in cell if not isinstance(entry, str)}
            for group in groups:
                sums[group] += sum(numbers) * count
                counts[group] += len(numbers) * count
        means.append([total / count if count else None for total, count in zip(sums, counts, strict=True)])
    return Averages(by, averaged, means)
