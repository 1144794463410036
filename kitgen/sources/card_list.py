"""Finds the cards in a YAML or JSON file, in each of the shapes that people give them."""

from pathlib import PurePath
from typing import Any

from kitgen.model.limits import VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, error, note, quoted, refusal, unknown_name, warning
from kitgen.model.records import Items, Record
from kitgen.sources.card_groups import (
    LIST_NAMES,
    TITLES,
    CardGroup,
    Grouping,
    Likelihood,
    find_groups,
    holds_records,
    keyed_entries,
)
from kitgen.sources.nested import too_many_values
from kitgen.sources.read_options import EVERY_WORKSHEET, NamedList, ReadOptions
from kitgen.sources.table import to_records
from kitgen.sources.table_rows import Row, listed
from kitgen.sources.usual_names import group_column, header_key, is_usual

_HINT = 'start each with a dash, as in "- name: Rope"'
_MOST_PROBLEMS = 50


def card_lists(
    documents: list[tuple[Any, Location]], file: str, options: ReadOptions
) -> tuple[list[NamedList], list[Problem]]:
    """One list, unless the options ask for all. Raises KitError if the file holds no cards."""
    finder = _CardFinder(options)
    top = _top_value(documents, file)
    has_list_called_all = isinstance(top, Record) and EVERY_WORKSHEET in _lists_in(top)
    if options.worksheet is None:
        lists = [NamedList("", finder.cards(top))]
    elif options.worksheet.casefold() == EVERY_WORKSHEET and not has_list_called_all:
        lists = finder.every_list(top)
    else:
        lists = [NamedList("", finder.chosen_list(top, options.worksheet))]
    if options.header is not None and not finder.found_table:
        message = "this file is no table, so it has no row of column names"
        hint = "leave out " + options.advice("--header", "header")
        finder.problems.append(warning("unused-option", message, Location(file), hint))
    return lists, finder.problems


def _top_value(documents: list[tuple[Any, Location]], file: str) -> Items | Record:
    if len(documents) == 1:
        value, at = documents[0]
        if not isinstance(value, Items | Record):
            raise refusal("not-a-list", "this file holds plain text, not a list of items", at, _HINT)
        return value
    joined = Items(Location(file, 1, 1))
    for document, at in documents:
        if isinstance(document, Items):
            joined.extend(document)
            joined.locations.extend(document.locations)
        else:
            joined.put(document, at)
    return joined


class _CardFinder:
    def __init__(self, options: ReadOptions) -> None:
        self.problems: list[Problem] = []
        self.found_table = False
        self._options = options
        self._shared_values = 0

    def every_list(self, top: Items | Record) -> list[NamedList]:
        """A list for each group, or else the file's one list."""
        grouping = self._groups_to_choose_from(top)
        if grouping is None:
            return [NamedList("", self.cards(top))]
        if grouping.left_out:
            message = f"took each list as a deck, and left out {listed(grouping.left_out)}"
            self.problems.append(note("chosen-list", message, top.location))
        return [NamedList(group.name, self._cards_of_group(group)) for group in grouping.groups if group.cards]

    def chosen_list(self, top: Items | Record, wanted: str) -> Items:
        lists = _lists_in(top) if isinstance(top, Record) else {}
        if isinstance(top, Record) and wanted.casefold() in lists:
            return self._grouped_or_not(top[lists[wanted.casefold()]])
        grouping = self._groups_to_choose_from(top)
        groups = grouping.groups if grouping else []
        for group in groups:
            if group.name.casefold() == wanted.casefold():
                return self._cards_of_group(group)
        message = f"there is no list {quoted(wanted)} in this file"
        if isinstance(top, Items) and not (groups and self._options.stands_alone):
            hint = "leave out " + self._options.advice("--worksheet", "worksheet")
            self.problems.append(warning("unused-option", f"{message}, so all of it is read", top.location, hint))
            return self.cards(top)
        names = [*lists.values(), *(group.name for group in groups)]
        raise KitError([unknown_name("missing-worksheet", message, top.location, wanted, names)])

    def _groups_to_choose_from(self, top: Items | Record) -> Grouping | None:
        if isinstance(top, Record) and (key := _plain_list_key(top)) and top[key] and not _other_cards(top, key):
            inner = find_groups(top[key])
            if inner and (self._options.groups or _is_likely(inner)):
                return inner._replace(left_out=(*(other for other in top if other != key), *inner.left_out))
            if inner is None or self._is_list_under(top, key):
                return None
        grouping = find_groups(top)
        has_several_lists = isinstance(top, Record) and sum(map(holds_records, top.values())) > 1
        if grouping and (self._options.groups or has_several_lists or _is_likely(grouping)):
            return grouping
        return None

    def cards(self, top: Items | Record) -> Items:
        if isinstance(top, Items):
            return self._grouped_or_not(top)
        key = _plain_list_key(top)
        is_one_of_many = key is not None and self._options.groups and _other_cards(top, key)
        if key is not None and not is_one_of_many and self._is_list_under(top, key):
            self._note_left_out(top, key)
            return self._grouped_or_not(top[key] or Items(top.at(key)), _least_for_wrapped(top[key], key))

        grouping = find_groups(top)
        if grouping and self._takes(grouping):
            return self._grouped(grouping, top.location)
        is_one_item = any(header_key(field) in ("name", "id") for field in top)
        first_list = next((field for field in top if holds_records(top[field])), None)
        if first_list is not None and not is_one_item:
            self._note_left_out(top, first_list)
            return self._grouped_or_not(top[first_list])
        self._offer(grouping)
        if _keys_name_cards(top):
            return _cards_named_by_keys(top)
        only = Items(top.location)
        only.put(top, top.location)
        return only

    def _is_list_under(self, top: Record, key: str) -> bool:
        """If not, the key is the name or a field of the file's one card."""
        value = top[key]
        if not isinstance(value, Record) or _all_records(value):
            return True
        grouping = find_groups(value)
        if grouping and len(grouping.groups) == 1 and (outer := find_groups(top)) and self._takes(outer):
            return outer.groups[0].shared is None  # `forest: {color: green, cards: [...]}` is itself the group
        return grouping is not None and self._takes(grouping, _least_for_wrapped(value, key))

    def _takes(self, grouping: Grouping, least: Likelihood = Likelihood.CERTAIN) -> bool:
        if self._options.groups is not None:
            return self._options.groups
        return grouping.likelihood >= least or (self._options.stands_alone and _is_likely(grouping))

    def _offer(self, grouping: Grouping | None) -> None:
        if grouping is None or self._options.groups is not None:
            return
        first = grouping.groups[0]
        hint = "read the cards inside it with " + self._options.advice("--groups", "groups: true")
        if _is_likely(grouping):
            message = f"{quoted(first.name)} is read as one card, but it looks like a group of cards"
            self.problems.append(note("card-groups", message, first.at, hint))
        elif grouping.likelihood == Likelihood.EVEN and self._options.stands_alone:
            message = f"{quoted(first.name)} is read as one card with a list on it, but it may be a group of cards"
            self.problems.append(note("card-groups", message, first.at, f"if it is, {hint}"))

    def _note_left_out(self, top: Record, key: str) -> None:
        others = [other for other in top if other != key]
        if not others:
            return
        message = f"took the list under {quoted(key)}, and left out {listed(others)}"
        if _other_lists(top, key):
            one = self._options.advice("--worksheet NAME", "worksheet: NAME")
            together = self._options.advice("--groups", "groups: true")
            hint = f'choose a list with {one} ("all" gives a deck for each), or make one deck of them with {together}'
            self.problems.append(warning("several-lists", message, top.key_at(key), hint))
        else:
            self.problems.append(note("chosen-list", message, top.key_at(key)))

    def _grouped_or_not(self, value: Items | Record, least: Likelihood = Likelihood.CERTAIN) -> Items:
        grouping = find_groups(value)
        if grouping and self._takes(grouping, least):
            return self._grouped(grouping, value.location)
        self._offer(grouping)
        return self._ungrouped(value)

    def _grouped(self, grouping: Grouping, at: Location) -> Items:
        cards, column = self._joined(grouping, at)
        names = listed([group.name for group in grouping.groups])
        message = f"took {names} as groups of cards, each giving its name to its cards as {quoted(column)}"
        if grouping.left_out:
            message += f", and left out {listed(grouping.left_out)}"
        if self._options.groups is None or grouping.left_out:
            each = self._options.advice("--worksheet all", "worksheet: all")
            never = self._options.advice("--no-groups", "groups: false")
            hint = f"make a deck of each with {each}; if they are no groups, say so with {never}"
            self.problems.append(note("card-groups", message, grouping.groups[0].at, hint))
        return cards

    def _joined(self, grouping: Grouping, at: Location) -> tuple[Items, str]:
        """The cards of all the groups, and the column that holds the groups' names."""
        cards_by_group = [self._cards_of_group(group) for group in grouping.groups]
        column = group_column({key for cards in cards_by_group for card in cards for key in card})
        joined = Items(at)
        for group, cards in zip(grouping.groups, cards_by_group, strict=True):
            for card in cards:
                card.put(column, group.name, group.at.without_end())
                joined.put(card, card.location)
        return joined, column

    def _cards_of_group(self, group: CardGroup) -> Items:
        """Each is a copy, since an alias may put one card in two groups."""
        inner = find_groups(group.cards)
        if inner and _is_likely(inner) and not inner.left_out:
            found, _ = self._joined(inner, group.at)
        else:
            found = self._ungrouped(group.cards, names_are_cards=True)
        shared = group.shared or Record(group.at)
        self._shared_values += len(shared) * len(found)
        if self._shared_values > VALUES_IN_A_FILE:
            raise too_many_values(group.at)
        cards = Items(found.location)
        for card in found:
            copy = Record(card.location)
            for key, value in card.items():
                copy.put(key, value, card.at(key), card.key_at(key))
            for key, value in shared.items():
                name = _shared_field_name(key)
                if name not in copy:
                    copy.put(name, value, shared.at(key).without_end(), shared.key_at(key))
            cards.put(copy, copy.location)
        return cards

    def _ungrouped(self, value: Items | Record, names_are_cards: bool = False) -> Items:
        if isinstance(value, Record):
            return _cards_named_by_keys(value)
        keyed = keyed_entries(value)
        if keyed and (names_are_cards or self._options.stands_alone or self._options.groups or _all_records(keyed)):
            return _cards_named_by_keys(keyed)
        if value and all(isinstance(row, Items) and all(isinstance(cell, str) for cell in row) for row in value):
            rows = [Row(number, list(row), row.locations) for number, row in enumerate(value, 1) if any(row)]
            items, problems = to_records(rows, value.location.file, self._options)
            self.problems += problems
            self.found_table = True
            return items

        names_are_cards = names_are_cards or all(isinstance(entry, str) for entry in value)
        items = Items(value.location)
        for entry, at in zip(value, value.locations, strict=True):
            if isinstance(entry, Record):
                items.put(entry, at)
            elif entry and isinstance(entry, str) and names_are_cards:
                items.put(Record(at), at)
                items[-1].put("name", entry, at)
            elif entry and len(self.problems) < _MOST_PROBLEMS:
                what = quoted(entry) if isinstance(entry, str) else "a list"
                self.problems.append(error("not-an-item", f"this entry is only {what}, not keys and values", at, _HINT))
        return items


def _is_likely(grouping: Grouping) -> bool:
    return grouping.likelihood >= Likelihood.LIKELY


def _least_for_wrapped(value: object, key: str) -> Likelihood:
    """`cards: {forest: [...], river: [...]}` is never one card that is called "cards"."""
    if key.casefold() in LIST_NAMES and isinstance(value, Record) and not _all_records(value):
        return Likelihood.LIKELY
    return Likelihood.CERTAIN


def _shared_field_name(key: str) -> str:
    """A group's own id, name or count must not pass for each card's."""
    if header_key(key) in ("id", "count", *TITLES):
        return f"group {key}"
    return key


def _lists_in(top: Record) -> dict[str, str]:
    """The keys that a list of cards may stand under, by their folded names."""
    return {key.casefold(): key for key, value in top.items() if isinstance(value, Items) or _all_records(value)}


def _other_lists(top: Record, key: str) -> bool:
    return any(holds_records(value) for other, value in top.items() if other != key)


def _other_cards(top: Record, key: str) -> bool:
    """Whether another key holds a list of cards, or cards by name as this one does."""
    named_alike = _all_records(top[key]) and any(_all_records(value) for other, value in top.items() if other != key)
    return named_alike or _other_lists(top, key)


def _plain_list_key(top: Record) -> str | None:
    """The key that plainly holds the cards: it has the file's name or a name such as `cards`, or is the only one."""
    lists = _lists_in(top)
    for name in (PurePath(top.location.file).stem.casefold(), *LIST_NAMES):
        if name in lists and (name != "items" or holds_records(top[lists[name]]) or len(top) == 1):
            return lists[name]
        if len(top) == 1 and top.get(name) == "":
            return name
    for key, value in top.items():
        if isinstance(value, Items | Record) and len(top) == 1:
            return key
        if isinstance(value, Record) and key.casefold() in ("cards", "deck", "decks") and find_groups(value):
            return key
    return None


def _all_records(value: object) -> bool:
    return isinstance(value, Record) and bool(value) and all(isinstance(entry, Record) for entry in value.values())


def _keys_name_cards(top: Record) -> bool:
    """Whether the keys are the names of cards, rather than the fields of one."""
    return _all_records(top) or not any(is_usual(key) and isinstance(value, str) for key, value in top.items())


def _cards_named_by_keys(cards: Record) -> Items:
    items = Items(cards.location)
    for key, value in cards.items():
        at = cards.key_at(key)
        record = Record(at.through(cards.at(key)))
        fields = {header_key(field) for field in value} if isinstance(value, Record) else set()
        if fields.isdisjoint(TITLES):
            record.put("name", key, at)
        elif "id" not in fields:
            record.put("id", key, at)
        if isinstance(value, Record):
            for field, entry in value.items():
                record.put(field, entry, value.at(field), value.key_at(field))
        elif value:
            record.put("text", value, cards.at(key))
        items.put(record, record.location)
    return items
