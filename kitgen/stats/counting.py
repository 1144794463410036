"""Counts one column by copies, and puts its values into few enough groups for a chart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from kitgen.stats.columns import Entry, StatsColumn, label_of

_MOST_GROUPS = 12
_MOST_STEPS = 16
_MOST_RANGES = 10
_MOST_WORDS_AMONG_NUMBERS = 3


class Summary(NamedTuple):
    min: float
    max: float
    mean: float
    median: float


class Bar(NamedTuple):
    label: str
    copies: int


@dataclass(frozen=True)
class CountedField:
    column: StatsColumn
    counts: dict[Entry, int]
    """The copies that have each value: numbers in their order, and then words from the most common."""
    blank: int
    summary: Summary | None
    """Of its numbers, if it is a figure."""
    bars: list[Bar]
    bars_of_items: list[set[int]]
    """For each item, the indexes of the bars that count it."""

    @property
    def varies(self) -> bool:
        return len(self.bars) > 1


def count_field(
    column: StatsColumn, copies: Sequence[int], words: Mapping[str, str], evenly: bool = False
) -> CountedField:
    """`words` names the groups `blank` and `other`. With `evenly`, even a few scattered numbers are put in ranges."""
    found: Counter[Entry] = Counter()
    for cell, count in zip(column.cells, copies, strict=True):
        found.update(dict.fromkeys(cell, count))
    numbers = sorted(entry for entry in found if not isinstance(entry, str))
    texts = [entry for entry, _ in found.most_common() if isinstance(entry, str)]
    in_order: list[Entry] = [*numbers, *texts]
    counts = {entry: found[entry] for entry in in_order}
    blank = sum(count for cell, count in zip(column.cells, copies, strict=True) if not cell)

    labels: list[str] = []
    bar_of: dict[Entry, int] = {}
    if column.is_figure:
        _group_numbers(numbers, evenly, labels, bar_of)
        _group_words(texts, _MOST_WORDS_AMONG_NUMBERS, words["other"], labels, bar_of)
    else:
        _group_words([entry for entry, _ in found.most_common()], _MOST_GROUPS, words["other"], labels, bar_of)
    if blank:
        labels.append(words["blank"])

    bars_of_items = [{bar_of[entry] for entry in cell} or {len(labels) - 1} for cell in column.cells]
    heights = [0] * len(labels)
    for indexes, count in zip(bars_of_items, copies, strict=True):
        for index in indexes:
            heights[index] += count
    summary = _summary({number: found[number] for number in numbers}) if column.is_figure else None
    return CountedField(column, counts, blank, summary, list(map(Bar, labels, heights)), bars_of_items)


def _summary(copies_by_number: Mapping[float, int]) -> Summary:
    """The numbers come in their order."""
    total = sum(copies_by_number.values())
    middle = []
    so_far = 0
    for number, count in copies_by_number.items():
        middle += [number for place in ((total - 1) // 2, total // 2) if so_far <= place < so_far + count]
        so_far += count
    mean = sum(number * count for number, count in copies_by_number.items()) / total
    return Summary(min(copies_by_number), max(copies_by_number), mean, sum(middle) / 2)


def _group_numbers(numbers: Sequence[float], evenly: bool, labels: list[str], bar_of: dict[Entry, int]) -> None:
    """A curve shows its gaps, so whole numbers get a bar for every step if that makes few enough."""
    are_whole = all(number.is_integer() for number in numbers)
    most_steps = _MOST_RANGES if evenly else _MOST_STEPS
    are_close = are_whole and numbers[-1] - numbers[0] < most_steps
    if are_close:
        numbers = [float(number) for number in range(int(numbers[0]), int(numbers[-1]) + 1)]
    if are_close or (len(numbers) <= _MOST_GROUPS and not evenly):
        for number in numbers:
            bar_of[number] = len(labels)
            labels.append(label_of(number))
        return

    step = _round_step(numbers[0], numbers[-1], are_whole)
    first = _steps_in(numbers[0], step)
    for index in range(first, _steps_in(numbers[-1], step) + 1):
        start = label_of(index * step)
        if are_whole:
            labels.append(f"{start}–{label_of((index + 1) * step - 1)}")
        else:
            labels.append(f"{start}–<{label_of((index + 1) * step)}")
    for number in numbers:
        bar_of[number] = _steps_in(number, step) - first


def _steps_in(number: float, step: float) -> int:
    return floor(round(number / step, 9))


def _round_step(least: float, most: float, are_whole: bool) -> float:
    """The smallest of 1, 2, 5, 10, 20 and so on that covers the numbers in few enough ranges."""
    power = 0 if are_whole else -6
    while True:
        for factor in (1, 2, 5):
            step: float = factor * 10.0**power
            if _steps_in(most, step) - _steps_in(least, step) < _MOST_RANGES:
                return step
        power += 1


def _group_words(entries: Sequence[Entry], most: int, other: str, labels: list[str], bar_of: dict[Entry, int]) -> None:
    """The entries come from the most common. Past `most` groups, the rarest share the last."""
    named = entries if len(entries) <= most else entries[: most - 1]
    for entry in named:
        bar_of[entry] = len(labels)
        labels.append(label_of(entry))
    if rest := entries[len(named) :]:
        bar_of.update(dict.fromkeys(rest, len(labels)))
        labels.append(other)
