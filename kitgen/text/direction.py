"""Orders text that mixes right-to-left and left-to-right writing, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_KINDS = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_OPENERS = {")": "(", "]": "[", "}": "{"}
_DEEPEST_BRACKETS = 63  # as the standard has it


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def embedding_levels(text: str) -> tuple[int, list[int]]:
    """The level of a paragraph and of each character in it. Odd levels read from the right."""
    from bidi import algorithm

    # Embedding and override codes, which python-bidi knows only in part, go along with the character before them.
    kinds = [kind if (kind := unicodedata.bidirectional(character) or "L") in _KINDS else "NSM" for character in text]
    base = int(next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L")
    characters = [{"level": base, "type": kind} for kind in kinds]
    side = "LR"[base]
    storage = {"chars": characters, "runs": [{"sor": side, "eor": side, "start": 0, "length": len(text)}]}
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(text, characters, side)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [int(str(character["level"])) for character in characters]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The places of a line's items, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels), 0, -1):
        runs = [list(run) for _, run in groupby(order, [each >= level for each in levels].__getitem__)]
        order = [place for run in runs for place in (reversed(run) if levels[run[0]] >= level else run)]
    return order


def _resolve_brackets(text: str, characters: list[dict[str, Any]], side: str) -> None:
    """Gives both brackets of a pair one direction (rule N0, which python-bidi lacks)."""
    waiting: list[int] = []
    closers: dict[int, int] = {}
    for place, character in enumerate(text):
        if character in "([{":
            if len(waiting) == _DEEPEST_BRACKETS:
                break
            waiting.append(place)
        elif character in _OPENERS and waiting and text[waiting[-1]] == _OPENERS[character]:
            closers[waiting.pop()] = place
    context = side
    for place, entry in enumerate(characters):
        if place in closers:
            inside = {_SIDES.get(each["type"]) for each in characters[place : closers[place]]} - {None}
            if inside:
                entry["type"] = characters[closers[place]]["type"] = side if side in inside else context
        context = _SIDES.get(entry["type"], context)
