"""Checks that every crisis, event, milestone and mode can come into play."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from kitgen.games.crisis.checks.references import all_known
from kitgen.games.crisis.decks import CRISIS_IDS, MODE_IDS, TABLE_IDS
from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.crisis.items import Effect, When
from kitgen.games.crisis.seating import seat
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.schema.places import ValuePath

_NEEDED = (
    *("roles", "crises", "events", "milestones", "tables", "communication", "difficulties", "events_per_round"),
    *("minutes", "seconds_per_turn", "seconds_between_rounds"),
)


@dataclass
class _Reach:
    """All that can come into play, given luck, with what limits it."""

    rounds: int
    turns: int
    best_skill: int
    events: bool
    messages: bool = False
    crises: set[str] = field(default_factory=set)
    modes: set[str] = field(default_factory=set)
    milestones: set[int] = field(default_factory=set)

    def meets(self, when: When) -> bool:
        return bool(
            (when.resolved and when.resolved <= len(self.crises))
            or when.crisis in self.crises
            or (when.messages and self.messages and when.messages <= self.turns)
            or (when.round and when.round <= self.rounds)
        )


def _reach(game: CrisisGame, known: KnownMistakes) -> _Reach | None:
    """None where another mistake leaves it in doubt."""
    settings = game.settings
    seating = seat(game)
    if not (known.none_in(*_NEEDED) and all_known(game, CRISIS_IDS, MODE_IDS, TABLE_IDS) and seating.rounds):
        return None
    if not (game.roles and any(crisis.starting for crisis in game.crises)):
        return None
    reach = _Reach(
        rounds=seating.rounds,
        turns=sum(map(seating.turns_at, seating.tables)),
        best_skill=max((role.skill for seated in seating.tables for role in seated.roles), default=0),
        events=any(settings.events_per_round[: seating.rounds]),
    )
    crises = {crisis.id: crisis for crisis in game.crises}
    passable = {mode.id for mode in settings.communication if settings.tn(mode.tn) <= reach.best_skill}
    pending = [Effect(open=settings.communication[0].id)]
    pending += [Effect(add_crisis=crisis.id) for crisis in game.crises if crisis.starting]
    pending += [event.effect for event in game.events if reach.events and event.copies]
    waiting = dict(enumerate(game.milestones))
    while pending:
        while pending:
            effect = pending.pop()
            reach.modes.add(effect.open)
            reach.messages |= effect.open in passable
            if effect.add_crisis and effect.add_crisis not in reach.crises:
                reach.crises.add(effect.add_crisis)
                pending += [crises[effect.add_crisis].outcome, crises[effect.add_crisis].consequence]
        met = [index for index, milestone in waiting.items() if reach.meets(milestone.when)]
        reach.milestones.update(met)
        pending = [waiting.pop(index).effect for index in met]
    return reach


def _deadlock(game: CrisisGame, reach: _Reach) -> int | None:
    """The place of a milestone that would open a mode, but waits for messages that nobody can send."""
    if reach.messages:
        return None
    for index, milestone in enumerate(game.milestones):
        if milestone.when.messages and milestone.effect.open and index not in reach.milestones:
            return index
    return None


def communication(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    reach = _reach(game, known)
    if reach and (index := _deadlock(game, reach)) is not None:
        mode = game.settings.communication[0]
        yield Finding(
            "error",
            "communication-deadlock",
            ("crisis_game", "communication", 0, "tn"),
            f"{titled(mode)}: communication is only eased by sending messages, but they need "
            f"{game.settings.tn(mode.tn)} successes and the best Skill is {reach.best_skill}",
            f"lower its tn to {reach.best_skill}, or give {titled(game.milestones[index])} a second condition",
            ((("milestones", index, "when"), "waits for messages"),),
        )


def _why_not(when: When, reach: _Reach) -> str:
    reasons = []
    if when.resolved:
        reasons.append(f"it needs {when.resolved} crises resolved, and only {len(reach.crises)} can come into play")
    if when.crisis:
        reasons.append(f'crisis "{when.crisis}" never comes into play')
    if when.messages and reach.messages:
        reasons.append(f"it needs {when.messages} messages, and the whole game has {reach.turns} turns")
    elif when.messages:
        reasons.append(f"no message can be delivered with a best Skill of {reach.best_skill}")
    if when.round:
        reasons.append(f"it needs round {when.round}, and there is time for {reach.rounds}")
    return "; ".join(reasons)


def _unprinted(item: ValuePath, what: str) -> Finding:
    return Finding("warning", "unprinted-card", (*item, "copies"), f"{what}, but has no card", "remove copies: 0")


def unreachable(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    reach = _reach(game, known)
    if not reach or _deadlock(game, reach) is not None:
        return
    for index, crisis in enumerate(game.crises):
        if crisis.id not in reach.crises and crisis.copies:
            message = f"{titled(crisis)}: nothing can bring it into play"
            hint = f"give it starting: true, or give an event the effect add_crisis: {crisis.id}"
            yield Finding("warning", "unreachable-crisis", ("crises", index), message, hint)
        elif crisis.id in reach.crises and not crisis.copies:
            yield _unprinted(("crises", index), f"{titled(crisis)} comes into play")
    needing = {event.prerequisite: event for event in game.events if event.copies and game.settings.prerequisite_depth}
    for index, event in enumerate(game.events):
        if event.id in needing and not event.copies:
            yield _unprinted(("events", index), f"{titled(event)} is the prerequisite of {titled(needing[event.id])}")
    for index, milestone in enumerate(game.milestones):
        if index not in reach.milestones:
            message = f"{titled(milestone)} can never be reached: {_why_not(milestone.when, reach)}"
            hint = "ease its condition, or add another"
            yield Finding("warning", "unreachable-milestone", ("milestones", index, "when"), message, hint)
        elif not milestone.copies:
            yield _unprinted(("milestones", index), f"{titled(milestone)} comes into play")
    openers = {effect.open: card for _, card, effect in game.effects()}
    for index, mode in enumerate(game.settings.communication):
        if mode.id not in reach.modes:
            message, hint = f"{titled(mode)}: nothing can open it", f"give a milestone the effect open: {mode.id}"
            if mode.id in openers:
                hint = f"{titled(openers[mode.id])} would, but never comes into play"
            yield Finding("warning", "unreachable-mode", ("crisis_game", "communication", index), message, hint)
    if game.events and not reach.events:
        message = f"no event is ever drawn: events_per_round is 0 in each of the {reach.rounds} rounds"
        yield Finding("warning", "unreachable-event", ("crisis_game", "events_per_round"), message, "raise it to 1")
