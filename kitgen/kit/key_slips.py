"""Notices a key that a few cards spell otherwise than the rest, as `cout` for `coût`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from kitgen.kit.fields import ColumnPath
from kitgen.model.problems import Problem, nearest, note, quoted
from kitgen.model.records import Items
from kitgen.sources.usual_names import header_key

_MOST_LOOKED_AT = 30


def key_slips(rows: Items, paths: Mapping[str, ColumnPath]) -> Iterator[Problem]:
    """Keys that stand together on one card, or differ in a number, are meant to differ."""
    if all(len(row) == len(paths) for row in rows):
        return
    counts = Counter(key for row in rows for key in row)
    commonest_first = [key for key, _ in counts.most_common()]
    for key in commonest_first[-_MOST_LOOKED_AT:]:
        with_key = [row for row in rows if key in row]
        beside = set().union(*with_key)
        others = {
            header_key(other): other
            for other in reversed(commonest_first[: commonest_first.index(key)])
            if other not in beside and paths[other] != paths[key] and _digits(other) == _digits(key)
        }
        close = nearest(header_key(key), others, cutoff=0.75)
        if close and _is_slip(header_key(key), close, is_rare=counts[key] * 2 <= counts[others[close]]):
            meant = others[close]
            message = f"{quoted(key)} is read as a column of its own, and other cards have {quoted(meant)}"
            problem = note("similar-column", message, with_key[0].key_at(key), f'did you mean "{meant}"?')
            yield replace(problem, suggestion=meant)


def _digits(key: str) -> list[str]:
    return [character for character in key if character.isdigit()]


def _is_slip(key: str, other: str, is_rare: bool) -> bool:
    """They differ only in accents and signs; or the rare one has letters swapped, or one more or less."""
    return key == other or (is_rare and has_nearly_same_letters(key, other))


def has_nearly_same_letters(key: str, other: str) -> bool:
    """In any order, with at most one more or less. One letter in place of another is too often a word: role, rule."""
    extra, lacking = Counter(key) - Counter(other), Counter(other) - Counter(key)
    return extra.total() + lacking.total() <= 1
