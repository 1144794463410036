"""The envelopes that a kit declares, and how the copies of a free deck are shared out among envelopes and players."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from kitgen.expressions.scalars import ListedItem, Withheld, printed
from kitgen.games.envelopes import KIT_ENVELOPE, PlannedEnvelope
from kitgen.games.wording import plain_name
from kitgen.kit.concerns import Concerns
from kitgen.kit.kit_file import EnvelopeEntry, KitFile
from kitgen.kit.rules.evaluator import Evaluator
from kitgen.kit.rules.lists import ListAsRead
from kitgen.kit.rules.templates import NoResult, RuleTemplate, lists_read
from kitgen.model.limits import PIECES
from kitgen.model.piece import Envelope
from kitgen.model.problems import Location, Problem, error, quoted, unknown_name
from kitgen.model.spans import made_from
from kitgen.sources.names import folded, slug

_NEEDS_HEAD_COUNT = 'add "print: {players: 4}" to kit.yaml; --players then changes it for one run'


@dataclass
class Envelopes:
    planned: dict[str, PlannedEnvelope]
    """By id, in the order of printing."""
    players: int | None
    for_each_player: dict[str, list[str]] = field(default_factory=dict)
    """The ids of the envelopes that each `per_player` entry stands for."""

    def named(self, name: str) -> str | None:
        """The id that a deck means, which it may give in any letter case or by the printed name."""
        for id in (name, slug(name)):
            if id in self.for_each_player or id in self.planned:
                return id
        by_name = (id for id, each in self.planned.items() if folded(name) in (folded(id), folded(each.envelope.name)))
        return next(by_name, None)


def with_declared_envelopes(
    kit_file: KitFile, others: Mapping[str, PlannedEnvelope], players: int | None, problems: list[Problem]
) -> Envelopes:
    """`others` are the games' envelopes and the kit's own, which comes last and which an entry may reword."""
    envelopes = Envelopes({id: each for id, each in others.items() if id != KIT_ENVELOPE}, players)
    usual = others[KIT_ENVELOPE]
    taken = {folded(id) for id in envelopes.planned}
    codes = {each.envelope.code for each in others.values()} | {entry.code for entry in kit_file.envelopes}
    for entry in kit_file.envelopes:
        like = usual
        if entry.id != KIT_ENVELOPE:
            name = entry.name or plain_name(entry.id)
            like = PlannedEnvelope(Envelope(entry.id, name, _unused_code(name, codes)), "", usual.icon)
        envelope = Envelope(entry.id, entry.name or like.envelope.name, entry.code or like.envelope.code)
        codes.add(envelope.code)
        each_envelope = [envelope]
        if entry.per_player:
            each_envelope = [_for_player(envelope, number) for number in range(1, (players or 1) + 1)]
            envelopes.for_each_player[entry.id] = [each.id for each in each_envelope]
        ids = {folded(each.id) for each in (envelope, *each_envelope)}
        if ids & taken:
            problems.append(_taken_problem(entry, min(ids & taken)))
        taken |= ids
        for each in each_envelope:
            envelopes.planned.setdefault(
                each.id, PlannedEnvelope(each, entry.about or like.about, entry.icon or like.icon)
            )
    envelopes.planned.setdefault(KIT_ENVELOPE, usual)
    return envelopes


def _taken_problem(entry: EnvelopeEntry, id: str) -> Problem:
    message = f"envelope {quoted(entry.id)}: the kit has an envelope {quoted(id)} already"
    return error("duplicate-id", message, entry.location, "call it something else; a deck may name either")


def _unused_code(name: str, codes: set[str]) -> str:
    letters = [letter for letter in name.upper() if letter.isalnum()] or ["?"]
    return next((letter for letter in letters if letter not in codes), "".join(letters[:2]))


def _for_player(envelope: Envelope, number: int) -> Envelope:
    name = made_from(f"{envelope.name} {number}", envelope.name)
    return Envelope(f"{envelope.id}-{number}", name, made_from(f"{envelope.code}{number}", envelope.code))


def envelopes_of_items(read: ListAsRead, envelopes: Envelopes, evaluator: Evaluator, concerns: Concerns) -> list[str]:
    """The id that the deck's `envelope` gives for each item. After a mistake it is the kit's own envelope."""
    entry = read.entry
    at = entry.at("envelope")
    if not entry.envelope or at is None:
        return [KIT_ENVELOPE] * len(read.items)
    template = RuleTemplate(entry.envelope, f"the envelope of {read.subject}", at, evaluator, read)
    ids_by_name: dict[str, str | None] = {"": KIT_ENVELOPE}
    ids = []
    for item in read.items:
        name = ""
        with suppress(NoResult, Withheld):
            name = printed(template.evaluate(item)).strip()
        if name not in ids_by_name:
            ids_by_name[name] = envelopes.named(name)
        if ids_by_name[name] is None:
            template.problems.append(_unknown_envelope(name, item, read, template, envelopes))
        ids.append(ids_by_name[name] or KIT_ENVELOPE)
    concerns.add(dict.fromkeys(template.problems), [read.id])
    concerns.note_reader(read.id, lists_read(template.value.reads, evaluator.list_ids))
    return ids


def _unknown_envelope(
    name: str, item: ListedItem, read: ListAsRead, template: RuleTemplate, envelopes: Envelopes
) -> Problem:
    subject, at = read.subject, template.at
    if fields := template.own_fields(item):
        subject, at = read.owner(item), read.location(item, fields[0]) or at
    numbered = {id for ids in envelopes.for_each_player.values() for id in ids}
    choices = [*envelopes.for_each_player, *(id for id in envelopes.planned if id not in numbered)]
    return unknown_name("unknown-envelope", f"{subject}: there is no envelope {quoted(name)}", at, name, choices)


def shared_out(read: ListAsRead, ids: list[str], envelopes: Envelopes, problems: list[Problem]) -> list[dict[str, int]]:
    """Each item's copies by envelope. `ids` is from `envelopes_of_items`."""
    entry, players = read.entry, envelopes.players or 1
    is_per_player = [entry.per_player or id in envelopes.for_each_player for id in ids]
    if any(is_per_player):
        at: Location | None = entry.at("per_player" if entry.per_player else "envelope")
        total = players * sum(item["copies"] for item, counts in zip(read.items, is_per_player, strict=True) if counts)
        if envelopes.players is None:
            message = f"{read.subject} has copies for each player, and the kit has no head count"
            problems.append(error("no-head-count", message, at, _NEEDS_HEAD_COUNT))
        if total > PIECES:
            message = f"{read.subject} has {total:,} copies for {players} players, past the limit of {PIECES:,} pieces"
            problems.append(error("limit", message, at, "lower the counts, or print for fewer players at a time"))
            return [{} for _ in read.items]

    copies: list[dict[str, int]] = []
    for item, id in zip(read.items, ids, strict=True):
        if not item["copies"]:
            copies.append({})
        elif id in envelopes.for_each_player:
            copies.append(dict.fromkeys(envelopes.for_each_player[id], item["copies"]))
        else:
            copies.append({id: item["copies"] * (players if entry.per_player else 1)})
    return copies
