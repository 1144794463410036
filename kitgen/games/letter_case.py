"""Lets a reference be typed in any letter case, by respelling it as the id that it means."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitgen.games.deck_type import DeckType
from kitgen.games.findings import KnownMistakes
from kitgen.games.references import Parts, dangling_references
from kitgen.model.spans import made_from
from kitgen.schema.places import ValuePath


def respelled_items(deck_types: Sequence[DeckType[Any]], parts: Parts) -> dict[tuple[str, int], Any]:
    """The items that had such a reference, by their list and their index in it."""
    respelled: dict[tuple[str, int], Any] = {}
    ids_by_group: dict[object, dict[str, str]] = {}
    for reference in dangling_references(deck_types, parts, KnownMistakes()):
        if reference.to not in ids_by_group:
            ids_by_group[reference.to] = {id.casefold(): id for id in reference.choices}
        if meant := ids_by_group[reference.to].get(reference.id.casefold()):
            name, index = str(reference.path[0]), int(reference.path[1])
            item = respelled.get((name, index), parts[name][index])
            respelled[name, index] = _with_value(item, reference.path[2:], made_from(meant, reference.id))
    return respelled


def _with_value(holder: Any, path: ValuePath, value: str) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return tuple(_with_value(each, rest, value) if index == step else each for index, each in enumerate(holder))
    if isinstance(holder, Mapping):
        return {**holder, step: _with_value(holder[step], rest, value)}
    return replace(holder, **{step: _with_value(getattr(holder, step), rest, value)})
