"""Tells groups of cards in YAML or JSON from cards that have groups of fields. The two can have the same shape."""

from enum import IntEnum
from typing import NamedTuple

from kitgen.model.problems import Location
from kitgen.model.records import Items, Record
from kitgen.sources.usual_names import CARDS_WORDS, COPIES_NAMES, USUAL_NAMES, header_key, is_usual

LIST_NAMES = ("cards", "deck", "items", "data", "rows", "records")
TITLES = USUAL_NAMES["name"].split()
_GROUP_LABELS = (*USUAL_NAMES["type"].split(), "set", "section", "deck", "theme", "topic")
_FIELD_GROUPS = ("stats", "attributes", "front", "back", "top", "bottom", "left", "right", "tags", "keywords", "traits")
_SETTINGS = ("meta", "metadata", "general", "settings", "config", "options", "info", "default", "defaults", "templates")
_PRINTED = frozenset((*TITLES, *USUAL_NAMES["text"].split()))
_SHARED_BY_A_GROUP = frozenset(name for place in ("color", "icon", "back") for name in USUAL_NAMES[place].split())
_PARTS_OF_A_CARD = (
    "attacks abilities moves effects actions options choices answers outcomes skills powers traits features levels "
    "steps attaques capacites effets choix reponses angriffe attacken fahigkeiten effekte aktionen antworten ataques "
    "habilidades efectos acciones opciones respuestas attacchi abilita effetti aanvallen ataki атаки"
)


class Likelihood(IntEnum):
    POSSIBLE = 1
    """It makes better sense as cards."""
    EVEN = 2
    """Only its owner can tell, as with a card that has a list of attacks."""
    LIKELY = 3
    CERTAIN = 4
    """It makes no sense as cards."""


class CardGroup(NamedTuple):
    name: str
    at: Location
    cards: Items | Record
    shared: Record | None = None
    """Fields that stand beside the group's cards, and belong to each of them."""


class Grouping(NamedTuple):
    groups: list[CardGroup]
    likelihood: Likelihood
    left_out: tuple[str, ...] = ()
    """Keys beside the groups that hold no cards."""


def find_groups(value: Items | Record) -> Grouping | None:
    if isinstance(value, Record):
        return _groups_under_keys(value)
    if keyed := keyed_entries(value):
        return _groups_under_keys(keyed)
    return _groups_in_entries(value)


def keyed_entries(entries: Items) -> Record | None:
    """`- Owl: {cost: 1}` above `- Fox: {cost: 2}`, as if they had no dashes."""
    if len(entries) < 2:
        return None
    keyed = Record(entries.location)
    for entry in entries:
        if not isinstance(entry, Record) or len(entry) != 1:
            return None
        [(key, value)] = entry.items()
        if key in keyed:
            return None
        keyed.put(key, value, entry.at(key), entry.key_at(key))
    return None if _are_field_names(list(keyed)) else keyed


def holds_records(value: object) -> bool:
    return isinstance(value, Items) and any(isinstance(entry, Record) for entry in value)


def _groups_in_entries(entries: Items) -> Grouping | None:
    """`- {name: Forest, cards: [...]}`, or `- {category: Forest, questions: [...]}`."""
    groups = []
    likelihood = Likelihood.LIKELY
    for entry, at in zip(entries, entries.locations, strict=True):
        if not isinstance(entry, Record):
            return None
        texts = {header_key(key): key for key, value in entry.items() if value and isinstance(value, str)}
        label = next((texts[name] for name in (*TITLES, *_GROUP_LABELS, "id") if name in texts), None)
        lists = [key for key, value in entry.items() if isinstance(value, Items)]
        key = _cards_key(entry)
        if label is None:
            return None
        is_labelled_as_group = header_key(label) in _GROUP_LABELS
        if key is None and len(lists) == 1 and is_labelled_as_group:
            key = lists[0]
            if not (holds_records(entry[key]) or key in LIST_NAMES):
                likelihood = Likelihood.POSSIBLE
        elif key is None and (key := _named_list_key(entry)):
            likelihood = min(likelihood, _likelihood_of_list(_without(entry, label, at=at), key))
        elif key is None and len(lists) == 1:
            key, likelihood = lists[0], Likelihood.POSSIBLE
        if key is None:
            return None
        groups.append(CardGroup(entry[label], entry.at(label), entry[key], _without(entry, key, label, at=at)))
    return Grouping(groups, likelihood) if any(group.cards for group in groups) else None


def _groups_under_keys(top: Record) -> Grouping | None:
    left_out = [
        key for key, value in top.items() if isinstance(value, str) or not value or header_key(key) in _SETTINGS
    ]
    entries = _without(top, *left_out, at=top.location)
    if list_keys := _list_keys_by_shape(entries):
        groups = [
            CardGroup(name, top.key_at(name), top[name][key], _without(top[name], key, at=top.at(name)))
            for name, key in list_keys.items()
        ]
        likelihood = min(_likelihood_of_list(top[name], key) for name, key in list_keys.items())
        return Grouping(groups, likelihood, tuple(left_out))

    groups = []
    for key, value in entries.items():
        if isinstance(value, Record) and (cards_key := _cards_key(value)):
            groups.append(CardGroup(key, top.key_at(key), value[cards_key], _without(value, cards_key, at=top.at(key))))
        else:
            groups.append(CardGroup(key, top.key_at(key), value))

    # Beside lists of whole cards, a list of words or a few plain keys is the file's own: tags, or a page size.
    whole = [group for group in groups if group.shared is not None or _holds_whole_cards(group.cards)]
    if len(whole) > 1 and len(whole) * 2 > len(groups):
        whole_names = {group.name for group in whole}
        others = [group.name for group in groups if group.name not in whole_names]
        likelihood = _likelihood_of_whole_cards(whole)
        if others or any(top[key] and header_key(key) not in _SETTINGS for key in left_out if _is_card_field(key)):
            likelihood = min(likelihood, Likelihood.LIKELY)
        return Grouping(whole, likelihood, (*left_out, *others))
    if not groups:
        return None
    if len(groups) < 2 or _are_field_names([group.name for group in groups]):
        return Grouping(groups, Likelihood.POSSIBLE, tuple(left_out))
    return Grouping(groups, _likelihood_of_names(groups), tuple(left_out))


def _cards_key(group: Record) -> str | None:
    keys = (key for key, value in group.items() if not isinstance(value, str))
    return next((key for key in keys if _means_cards(key, group[key])), None)


def _means_cards(key: str, value: object) -> bool:
    """The Italian `carte` is one card in French, so a single card's fields do not count."""
    if header_key(key) == "carte" and isinstance(value, Record):
        return _holds_whole_cards(value)
    return header_key(key) in CARDS_WORDS.split()


def _named_list_key(entry: Record) -> str | None:
    """The key of its one list of mappings, if each of those has a name or a text."""
    keys = [key for key, value in entry.items() if holds_records(value)]
    if len(keys) != 1:
        return None
    for inner in entry[keys[0]]:
        if not isinstance(inner, Record) or _PRINTED.isdisjoint(map(header_key, inner)):
            return None
    return keys[0]


def _list_keys_by_shape(entries: Record) -> dict[str, str]:
    """For `forest: {color: green, animals: [{name: Owl}]}`, each entry's list. Empty unless every entry has one."""
    keys = {}
    for name, entry in entries.items():
        key = _named_list_key(entry) if isinstance(entry, Record) else None
        if key is None or _cards_key(entry) not in (None, key):
            return {}
        keys[name] = key
    # `forest: {birds: [...]}` beside `sea: {fish: [...]}` are groups within groups.
    are_inner_groups = len(set(keys.values())) > 1 and all(len(entry) == 1 for entry in entries.values())
    return {} if are_inner_groups else keys


def _likelihood_of_list(entry: Record, key: str) -> Likelihood:
    """That the list holds cards, and not parts of one card. A card has more of its own than a color and a back."""
    if _means_cards(key, entry[key]):
        return Likelihood.LIKELY
    if header_key(key) in _PARTS_OF_A_CARD.split():
        return Likelihood.EVEN
    beside = {header_key(other) for other in entry if other != key}
    has_copies = any(header_key(field) in COPIES_NAMES for inner in entry[key] for field in inner)
    if beside <= _SHARED_BY_A_GROUP or (has_copies and beside.isdisjoint(COPIES_NAMES)):
        return Likelihood.LIKELY
    return Likelihood.EVEN


def _without(record: Record, *keys: str, at: Location) -> Record:
    rest, unwanted = Record(at), set(keys)
    for key, value in record.items():
        if key not in unwanted:
            rest.put(key, value, record.at(key), record.key_at(key))
    return rest


def _holds_whole_cards(cards: Items | Record) -> bool:
    """Cards with fields, and not just names or texts."""
    if isinstance(cards, Items):
        return holds_records(cards)
    filled = [value for value in cards.values() if value]
    return bool(filled) and all(isinstance(value, Record) or holds_records(value) for value in filled)


def _likelihood_of_whole_cards(groups: list[CardGroup]) -> Likelihood:
    if any(group.shared is not None for group in groups):
        return Likelihood.LIKELY
    lists = [group.cards for group in groups if isinstance(group.cards, Items)]
    if lists:
        # Beside a list of cards, named entries are more often something to look up, such as each faction's color.
        is_one_deck = len(lists) == len(groups) and _are_alike(lists)
        return Likelihood.LIKELY if is_one_deck else Likelihood.POSSIBLE

    # The fields of cards come again on each card, and the names of cards do not.
    names = [name for group in groups for name in group.cards]
    if _are_field_names(names):
        return Likelihood.POSSIBLE
    if len(set(names)) == len(names):
        return Likelihood.CERTAIN
    are_varied = len(set(names)) * 3 > len(names) * 2
    if are_varied and _are_capitalized(names):
        return Likelihood.CERTAIN
    return Likelihood.LIKELY if are_varied or _are_capitalized(names) else Likelihood.POSSIBLE


def _likelihood_of_names(groups: list[CardGroup]) -> Likelihood:
    """`forest: [Owl, Fox]` and `forest: {Owl: Flies}`, against `Rope: [climb, tie]` and `Rope: {weight: 1}`."""
    if len({type(group.cards) for group in groups}) > 1:
        return Likelihood.POSSIBLE
    names = [name for group in groups for name in group.cards]
    if not all(isinstance(name, str) for name in names):
        return Likelihood.POSSIBLE
    keys_are_titles = _are_capitalized([group.name for group in groups])
    if isinstance(groups[0].cards, Record):
        is_likely = len(set(names)) == len(names) > len(groups) and _are_capitalized(names)
        is_likely = is_likely and not _are_field_names(names)
    elif keys_are_titles != _are_capitalized(names):
        is_likely = not keys_are_titles and len(names) > len(groups)
    else:
        is_likely = len(names) >= len(groups) ** 2
    return Likelihood.LIKELY if is_likely else Likelihood.POSSIBLE


def _are_alike(lists: list[Items]) -> bool:
    """Whether they could be one deck: the entries of all have a field in common, or have a name or a text."""
    if all(keyed_entries(entries) for entries in lists):
        return True
    fields = [{header_key(key) for entry in each if isinstance(entry, Record) for key in entry} for each in lists]
    return bool(set.intersection(*fields)) or all(each & _PRINTED for each in fields)


def _is_card_field(key: str) -> bool:
    return is_usual(key) or header_key(key) in _FIELD_GROUPS


def _are_field_names(keys: list[str]) -> bool:
    return sum(map(_is_card_field, keys)) * 2 >= len(keys)


def _are_capitalized(names: list[str]) -> bool:
    return sum(name[:1].isupper() for name in names) * 2 > len(names)
