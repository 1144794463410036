"""What a kit's rules say of a deck's fields: which there are, what each is for, and the values to choose from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from kitgen.games.deck_type import DeckType
from kitgen.games.references import members
from kitgen.kit.fields import ColumnPath
from kitgen.kit.model import Kit, LoadedGame
from kitgen.kit.rule_keys import Field
from kitgen.schema.keys import GroupOf
from kitgen.schema.kinds import Flag, Kind, OneOf
from kitgen.schema.lists import ListOf, NamesTo, Refined
from kitgen.sources.names import folded

Choices = tuple[tuple[str, str], ...]
"""Each value, and the name of what it stands for if it is an id."""
_BETWEEN = re.compile(r"[,\n]")
_TRUE_OR_FALSE = (("true", ""), ("false", ""))


class Offer(NamedTuple):
    help: str = ""
    choices: Choices = ()
    many: bool = False
    required: bool = False
    short_form: str | None = None
    """Of its group: the key that plain text in the group's place stands for."""
    can_be_added: bool = True
    """False inside a list, where it is not known which entry it would go in."""
    takes_names: bool = False
    """Whether a choice's name will do in place of its id."""


def offers_for(kit: Kit, deck_id: str) -> dict[ColumnPath, Offer]:
    """By the field's path, without the indexes of lists."""
    offers: dict[ColumnPath, Offer] = {}
    for loaded in kit.games.values():
        for deck_type in loaded.game.deck_types:
            if deck_type.id == deck_id and deck_type.fields:
                offers = _of_game(deck_type, deck_type.fields, loaded)
    for name, field in kit.fields.get(deck_id, {}).items():
        if not field.computed:
            path = tuple(name.split("."))
            offers[path] = _narrowed(offers.get(path, Offer()), field, kit)
    return offers


def with_names_unless_ids(offer: Offer, values: Iterable[object]) -> Offer:
    """References are offered as the deck's `values` spell them. A name that could be misread gives way to the id."""
    typed = {each.strip() for value in values for each in _entries(value)}
    if sum(id_ in typed for id_, _ in offer.choices) > sum(name in typed for _, name in offer.choices):
        return offer
    meanings = Counter(each for id_, name in offer.choices for each in {folded(id_), folded(name)})
    is_clear = {name: meanings[folded(name)] == 1 and not _BETWEEN.search(name) for _, name in offer.choices}
    return offer._replace(
        choices=tuple((name if name and is_clear[name] else id_, name) for id_, name in offer.choices)
    )


def _entries(value: object) -> list[str]:
    if isinstance(value, list):
        return [each for each in value if isinstance(each, str)]
    return _BETWEEN.split(value) if isinstance(value, str) else []


def _of_game(deck_type: DeckType[Any], fields: GroupOf[Any], loaded: LoadedGame) -> dict[ColumnPath, Offer]:
    offers = dict(_of_group(fields, (), Offer(required=True)))
    for path, group in deck_type.references:
        choices = tuple((member.id, member.name) for member in members(group, loaded.parts))
        offers[path] = offers.get(path, Offer())._replace(choices=choices)
    return offers


def _of_group(group: GroupOf[Any], path: ColumnPath, outer: Offer) -> Iterator[tuple[ColumnPath, Offer]]:
    for name, key in group.keys.items():
        is_required = outer.required and (key.required or name == group.short_form)
        offer = Offer(key.help, (), False, is_required, group.short_form, outer.can_be_added)
        yield from _of_kind(key.kind, (*path, name), offer)


def _of_kind(kind: Kind[Any], path: ColumnPath, offer: Offer) -> Iterator[tuple[ColumnPath, Offer]]:
    match kind:
        case Refined():
            yield from _of_kind(kind.kind, path, offer)
        case GroupOf():
            yield from _of_group(kind, path, offer)
        case ListOf():
            for inner_path, inner in _of_kind(kind.entry, path, offer):
                yield (
                    inner_path,
                    inner._replace(many=True) if inner_path == path else inner._replace(can_be_added=False),
                )
        case NamesTo():
            yield path, offer._replace(can_be_added=False)
        case Flag():
            yield path, offer._replace(choices=_TRUE_OR_FALSE)
        case OneOf():
            yield path, offer._replace(choices=tuple((word, "") for word in kind.words))
        case _:
            yield path, offer


def _narrowed(offer: Offer, field: Field, kit: Kit) -> Offer:
    lists: Mapping[str, Any] = kit.lists
    if field.refers_to:
        choices = tuple((item.id, item.name) for item in lists.get(field.refers_to, ()))
    elif field.type == "boolean":
        choices = _TRUE_OR_FALSE
    else:
        choices = tuple((choice, "") for choice in field.choices) or offer.choices
    many = field.many or offer.many
    takes_names = bool(field.refers_to) and not offer.choices
    offer = offer._replace(choices=choices, takes_names=takes_names)
    return offer._replace(help=offer.help or _range(field), many=many, required=field.required)


def _range(field: Field) -> str:
    if field.type not in ("integer", "number"):
        return ""
    least = "" if field.min is None else f", at least {field.min}"
    most = "" if field.max is None else f", at most {field.max}"
    return f"A {'whole ' if field.type == 'integer' else ''}number{least}{most}."
