"""Orders text that mixes right-to-left and left-to-right writing, by the Unicode bidirectional algorithm.

The algorithm gives each character a level. Even levels read from the left, and odd ones from the right.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, TypedDict

from kitgen.text.markup import Fragment, MarkedParagraph

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# The algorithm's classes of character. L, R and AL are letters; EN and AN are digits; NSM is an accent.
_CLASSES = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_DIRECTION_OF_CLASS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_OPENERS = {")": "(", "]": "[", "}": "{"}
_DEEPEST_BRACKETS = 63  # as the standard has it


class _Character(TypedDict):
    """As python-bidi holds one."""

    level: int
    type: str


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def with_levels(paragraph: MarkedParagraph) -> MarkedParagraph:
    """The paragraph with its direction, and with its fragments divided wherever the level changes."""
    text = "".join(fragment.characters for fragment in paragraph.fragments)
    classes = [_class_of(character) for character in text]
    first_letter = next((each for each in classes if each in ("L", "R", "AL")), "L")
    right_to_left = first_letter != "L"
    levels = _levels(text, classes, right_to_left)

    divided: list[Fragment] = []
    start = 0
    for fragment in paragraph.fragments:
        for level, same in groupby(levels[start : start + len(fragment.characters)]):
            stop = start + len(list(same))
            divided.append(fragment._replace(text=fragment.text if fragment.icon else text[start:stop], level=level))
            start = stop
    return paragraph._replace(fragments=divided, right_to_left=right_to_left)


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's chunks from left to right, given the level of each."""
    order = list(range(len(levels)))
    # From the highest level down, every stretch at that level or above is turned round.
    for level in range(max(levels), 0, -1):
        turns = [levels[index] >= level for index in order]
        start = 0
        for is_turned, same in groupby(turns):
            stop = start + len(list(same))
            if is_turned:
                order[start:stop] = reversed(order[start:stop])
            start = stop
    return order


def _class_of(character: str) -> str:
    """Embedding and override codes, which python-bidi knows only in part, go along with the character before them."""
    found = unicodedata.bidirectional(character) or "L"
    return found if found in _CLASSES else "NSM"


def _levels(text: str, classes: list[str], right_to_left: bool) -> list[int]:
    """python-bidi's public call gives reordered text and no levels, so this runs its steps one by one."""
    from bidi import algorithm

    direction: Literal["L", "R"] = "R" if right_to_left else "L"
    characters = [_Character(level=int(right_to_left), type=each) for each in classes]
    storage = {"chars": characters, "runs": [{"sor": direction, "eor": direction, "start": 0, "length": len(text)}]}
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(characters, _bracket_pairs(text), direction)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in characters]


def _bracket_pairs(text: str) -> dict[int, int]:
    """The index of each closing bracket, by that of its opening one."""
    unclosed: list[int] = []
    pairs: dict[int, int] = {}
    for index, character in enumerate(text):
        if character in _OPENERS.values():
            if len(unclosed) == _DEEPEST_BRACKETS:
                break
            unclosed.append(index)
        elif unclosed and text[unclosed[-1]] == _OPENERS.get(character):
            pairs[unclosed.pop()] = index
    return pairs


def _resolve_brackets(characters: list[_Character], pairs: dict[int, int], paragraph_direction: str) -> None:
    """Gives both brackets of a pair one direction (rule N0, which python-bidi lacks)."""
    direction_before = paragraph_direction
    for index, character in enumerate(characters):
        if index in pairs:
            inside = {_DIRECTION_OF_CLASS.get(each["type"]) for each in characters[index : pairs[index]]} - {None}
            if inside:
                direction = paragraph_direction if paragraph_direction in inside else direction_before
                character["type"] = characters[pairs[index]]["type"] = direction
        direction_before = _DIRECTION_OF_CLASS.get(character["type"], direction_before)
