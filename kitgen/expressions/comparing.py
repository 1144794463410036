"""Equality, membership and keys in a template, where a blank counts as 0 and a number matches its spelling.

These rules are not in the values' own `__eq__`: there they would make a blank and a 0 one key in every cache.
"""

from typing import Any

from kitgen.expressions.scalars import Blank, ListedItem, Numeral, printed


def equal(left: Any, right: Any) -> bool:
    if left == right:
        return True
    if isinstance(left, (list, tuple)) and type(left) is type(right):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, ListedItem) or isinstance(right, ListedItem):
        return _names_item(left, right) or _names_item(right, left)
    return _text_means_number(left, right) or _text_means_number(right, left)


def _names_item(text: Any, item: Any) -> bool:
    """So that `'flying' in keywords` holds whether or not the keywords are references."""
    return isinstance(item, ListedItem) and isinstance(text, (str, int)) and item.is_called(printed(text))


def _text_means_number(text: Any, number: Any) -> bool:
    if not isinstance(text, str) or not isinstance(number, (int, float)):
        return False
    if isinstance(text, Blank):
        return number == 0
    return not isinstance(number, bool) and text == printed(number)


def look_up(mapping: dict[Any, Any], key: Any) -> Any:
    """The keys of a kit's mappings are text, so a number finds the key that spells it. Raises KeyError."""
    return mapping[key if key in mapping else printed(key)]


def is_in(value: Any, container: Any) -> bool:
    if isinstance(container, dict):
        try:
            look_up(container, value)
        except KeyError:
            return False
        return True
    if isinstance(container, (list, tuple)):
        return any(equal(value, entry) for entry in container)
    if isinstance(container, (str, Numeral)) and isinstance(value, (int, float)):
        return printed(value) in container
    return value in container


class Compared:
    """Each side of a comparison is wrapped in this, as Jinja's sandbox cannot intercept `==` and `in`."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Compared) and equal(self.value, other.value)

    def __contains__(self, other: "Compared") -> bool:
        return is_in(other.value, self.value)

    # Python answers `>` and `>=` from these two, with the sides swapped.
    def __lt__(self, other: "Compared") -> Any:
        return self.value < other.value

    def __le__(self, other: "Compared") -> Any:
        return self.value <= other.value
