"""Checks that ids are unique and that each reference leads somewhere, for any deck types."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.games.deck_type import DeckType, IdGroup
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.model.problems import did_you_mean, nearest, quoted
from kitgen.schema.places import ValuePath

Parts = Mapping[str, Any]
"""Each list's items by the id of its deck type, and a game's settings by their key. Models and mappings both do."""

MOST_HINTS = 50
"""Finding the nearest id is slow, and past this many mistakes the cause is something else."""
_NEIGHBORS = 60
_MOST_COMPARED = 100_000


class NearNames:
    """Offers the name that a slip was meant to be, at a cost that does not grow with the number of names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(dict.fromkeys(names))
        self._hints: dict[str, tuple[str, str | None]] = {}
        self._compared = 0

    def hint(self, word: str) -> tuple[str, str | None]:
        """The hint for a word that is none of the names, and the name that it suggests."""
        if word not in self._hints:
            if self._compared > _MOST_COMPARED:
                return "use the id or the name of one of its items", None
            candidates = self._candidates(word)
            self._compared += len(candidates)
            meant = nearest(word, candidates)
            self._hints[word] = did_you_mean(word, [meant] if meant else candidates[:13]), meant
        return self._hints[word]

    def _candidates(self, word: str) -> list[str]:
        """Among many, those that begin or end most like the word: one slip leaves one of its halves whole."""
        if len(self._names) <= 4 * _NEIGHBORS:
            return self._names
        candidates = []
        for spelling, names in self._sorted:
            place = bisect(names, spelling(word), key=spelling)
            candidates += names[max(0, place - _NEIGHBORS) : place + _NEIGHBORS]
        return candidates

    @cached_property
    def _sorted(self) -> list[tuple[Callable[[str], str], list[str]]]:
        return [(spelling, sorted(self._names, key=spelling)) for spelling in (str.casefold, _backwards)]


def _backwards(name: str) -> str:
    return name.casefold()[::-1]


class Member(NamedTuple):
    """One thing in a group of ids."""

    path: ValuePath
    id: str
    name: str


class DanglingReference(NamedTuple):
    path: ValuePath
    owner: str
    """The item that makes it, as a message names it."""
    to: IdGroup
    id: str
    choices: Mapping[str, str]
    """The name of each thing that it could have meant, by id."""


def members(group: IdGroup, parts: Parts) -> Iterator[Member]:
    for path, thing in _values_at(parts, group.path, ()):
        yield Member(path, _field(thing, "id"), _field(thing, "name"))


def duplicate_ids(groups: Iterable[IdGroup], parts: Parts) -> Iterator[Finding]:
    for group in groups:
        first_with: dict[str, Member] = {}
        for member in members(group, parts):
            first = first_with.setdefault(member.id, member)
            if first is not member:
                yield Finding(
                    "error",
                    "duplicate-id",
                    (*member.path, "id"),
                    f"{group.noun} {quoted(member.name or member.id)}: the id {quoted(member.id)} is taken by "
                    f"{group.noun} {quoted(first.name or first.id)}",
                    "give one of them an id of its own",
                    (((*first.path, "id"), "first used here"),),
                )


def unknown_ids(deck_types: Sequence[DeckType[Any]], parts: Parts, known: KnownMistakes) -> Iterator[Finding]:
    for count, dangling in enumerate(dangling_references(deck_types, parts, known)):
        noun = dangling.to.noun
        none_found = dangling.to.none_found or f"there is no {noun}"
        message = f"{dangling.owner}: {none_found} {quoted(dangling.id)}"
        hint, suggestion = f"use the id of one of the kit's {noun} entries", None
        if count < MOST_HINTS:
            with_that_name = (id for id, name in dangling.choices.items() if name.casefold() == dangling.id.casefold())
            meant = next(with_that_name, dangling.id)
            hint, suggestion = did_you_mean(meant, dangling.choices), nearest(meant, dangling.choices)
        yield Finding("error", f"unknown-{noun}", dangling.path, message, hint, suggestion=suggestion)


def dangling_references(
    deck_types: Sequence[DeckType[Any]], parts: Parts, known: KnownMistakes
) -> Iterator[DanglingReference]:
    """The references that lead nowhere. Where a known mistake may have hidden the id that is meant, none are given."""
    groups = {reference.to for deck_type in deck_types for reference in deck_type.references}
    choices_in = {group: _choices(group, parts, known) for group in groups}
    for deck_type in deck_types:
        for index, item in enumerate(parts.get(deck_type.id, ())):
            for reference in deck_type.references:
                choices = choices_in[reference.to]
                if choices is None:
                    continue
                for path, id in _values_at(item, reference.field, (deck_type.id, index)):
                    if id and id not in choices:
                        owner = f"{deck_type.noun} {quoted(_field(item, 'name') or _field(item, 'id'))}"
                        yield DanglingReference(path, owner, reference.to, id, choices)


def _choices(group: IdGroup, parts: Parts, known: KnownMistakes) -> dict[str, str] | None:
    """The names in a group by id. None if a known mistake may have hidden any id at all."""
    choices = {member.id: member.name for member in members(group, parts)}
    top, *inner = group.path
    if not isinstance(parts[top], list | tuple):
        return None if inner[0] in known.settings else choices
    if top not in known.lists:
        return choices
    # A mistaken item may hold any inner id. One without an id, or a file that could not be read, may have any id.
    mistaken = known.lists[top]
    if inner or not mistaken or "" in mistaken:
        return None
    return choices | dict.fromkeys(mistaken, "")


def _values_at(value: Any, keys: Sequence[str], path: ValuePath) -> Iterator[tuple[ValuePath, Any]]:
    """Follows the keys, into each entry of any list on the way. Gives what they lead to, each with its path."""
    if isinstance(value, list | tuple):
        for index, entry in enumerate(value):
            yield from _values_at(entry, keys, (*path, index))
    elif not keys:
        yield path, value
    elif value:
        yield from _values_at(_field(value, keys[0]), keys[1:], (*path, keys[0]))


def _field(holder: Any, name: str) -> Any:
    return holder.get(name, "") if isinstance(holder, Mapping) else getattr(holder, name)
