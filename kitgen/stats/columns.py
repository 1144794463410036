"""A deck's items as columns of values, and what each column is good for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from kitgen.expressions.scalars import ListedItem, printed
from kitgen.kit.fields import ColumnPath
from kitgen.kit.rule_keys import Field
from kitgen.sources.usual_names import USUAL_NAMES, header_key

Entry = float | str
"""A number, or else words as they were typed."""

_DECIMALS = 9
_LONGEST_LABEL = 40
_PROSE_WORDS = 4
"""Values of more words than this, on average, are sentences."""
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_PROSE_HEADERS = frozenset(f"{USUAL_NAMES['text']} {USUAL_NAMES['flavor']}".split())
_ART_HEADERS = frozenset(f"{USUAL_NAMES['image']} {USUAL_NAMES['icon']}".split())
_TYPE_HEADERS = USUAL_NAMES["type"].split()
_COST_HEADERS = ("cost", "manacost", "mana", "cmc", "price", "kosten", "cout", "coste", "costo", "custo", "コスト")


@dataclass(frozen=True)
class StatsColumn:
    name: str
    """As a template spells it."""
    header: str
    """As the file spells it."""
    cells: list[tuple[Entry, ...]]
    """One for each item: empty for a blank, and with several entries for a list."""
    has_choices: bool = False
    """The kit declares which values it may have."""

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for cell in self.cells for entry in cell]

    @cached_property
    def is_figure(self) -> bool:
        """A cost of X among the numbers leaves it one."""
        if self._is_inside_art or self._has_lists_of_numbers:
            return False
        numbers = sum(not isinstance(entry, str) for entry in self.entries)
        return numbers > 0 and numbers * 2 >= len(self.entries)

    @cached_property
    def is_art(self) -> bool:
        if self._is_inside_art:
            return True
        if self.is_figure or self.has_choices:
            return False
        are_files = all(str(entry).lower().endswith(_PICTURE_ENDINGS) for entry in self.entries)
        are_color_codes = all(str(entry).startswith("#") for entry in self.entries)
        return are_files or are_color_codes or self._key in _ART_HEADERS

    @cached_property
    def is_prose(self) -> bool:
        if self.is_figure or self.has_choices or self.is_art:
            return False
        texts = [str(entry) for entry in self.entries]
        are_long = sum(map(len, texts)) > _LONGEST_LABEL * len(texts)
        are_sentences = sum(len(text.split()) for text in texts) > _PROSE_WORDS * len(texts)
        return are_long or are_sentences or self._key in _PROSE_HEADERS

    @cached_property
    def is_category(self) -> bool:
        """Whether it sorts the cards into groups, as a type does and a name does not."""
        if self.is_figure or self.is_art or self.is_prose or self._has_lists_of_numbers:
            return False
        repeats = len(set(self.entries)) <= len(self.entries) * 0.75
        return repeats or self.has_choices or self._key in _TYPE_HEADERS

    @property
    def is_scattered(self) -> bool:
        return not (self.is_figure or self.is_category or self.is_prose or self.is_art or self._has_lists_of_numbers)

    @cached_property
    def _has_lists_of_numbers(self) -> bool:
        """Such as places on a map, whose average would mean nothing."""
        return any(len(cell) > 1 and not any(isinstance(entry, str) for entry in cell) for cell in self.cells)

    @property
    def _is_inside_art(self) -> bool:
        """As a portrait's `art.hat` is."""
        return any(header_key(group) in _ART_HEADERS for group in self.name.split(".")[:-1])

    @property
    def _key(self) -> str:
        return header_key(self.name.rpartition(".")[2])


def label_of(entry: Entry) -> str:
    """No two numbers get the same, however many figures they have."""
    if isinstance(entry, str):
        return entry
    return f"{Decimal(repr(round(entry, _DECIMALS) + 0)).normalize():f}"


def read_columns(
    items: Sequence[ListedItem], headers: Mapping[ColumnPath, str], declared: Mapping[str, Field]
) -> list[StatsColumn]:
    """Those that hold anything, in the file's order. A group of fields gives a column for each of its own."""
    flags = {name for name, field in declared.items() if field.type == "boolean"}
    with_choices = {name for name, field in declared.items() if field.choices or field.refers_to} | flags
    cells: dict[str, dict[int, list[Entry]]] = {name: {} for name in items[0].columns}
    for index, item in enumerate(items):
        for field in item.columns:
            for name, entry in _entries(field, item.get(field, "")):
                if name in flags:
                    entry = "true" if entry else "false"
                cells.setdefault(name, {}).setdefault(index, []).append(entry)

    places = {name: place for place, name in enumerate(items[0].columns)}
    columns = []
    for name in sorted(cells, key=lambda name: places.get(name.partition(".")[0], places.get(name, len(places)))):
        if cells[name]:
            by_item = [tuple(cells[name].get(index, ())) for index in range(len(items))]
            header = headers.get(tuple(name.split(".")), name)
            columns.append(StatsColumn(name, header, by_item, name in with_choices))
    return columns


def _entries(name: str, value: Any) -> Iterator[tuple[str, Entry]]:
    """Each value inside a field, after the name of its column."""
    if isinstance(value, ListedItem):
        yield name, value.name
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from _entries(f"{name}.{key}", each)
    elif isinstance(value, list | tuple):
        yield from _list_entries(name, value)
    elif isinstance(value, bool):
        yield name, str(value).lower()
    elif isinstance(value, int | float):
        yield name, round(float(value), _DECIMALS)
    elif text := printed(value).strip():
        yield name, text


def _list_entries(name: str, values: Sequence[Any]) -> Iterator[tuple[str, Entry]]:
    """A list of groups, such as a map's locations, gives its length and the words in them."""
    are_groups = any(isinstance(each, Mapping) and not isinstance(each, ListedItem) for each in values)
    if are_groups:
        yield name, float(len(values))
    for each in values:
        for column, entry in _entries(name, each):
            if not are_groups or (column != name and isinstance(entry, str)):
                yield column, entry


def type_first(categories: Sequence[StatsColumn]) -> list[StatsColumn]:
    return _usual_first(categories, _TYPE_HEADERS)


def cost_first(figures: Sequence[StatsColumn]) -> list[StatsColumn]:
    return _usual_first(figures, _COST_HEADERS)


def _usual_first(columns: Sequence[StatsColumn], usual: Sequence[str]) -> list[StatsColumn]:
    """Then come those that most items have."""
    places = {header: place for place, header in enumerate(usual)}

    def order(column: StatsColumn) -> tuple[int, bool]:
        is_mostly_blank = column.cells.count(()) * 2 > len(column.cells)
        return places.get(header_key(column.name), len(places)), is_mostly_blank

    return sorted(columns, key=order)
