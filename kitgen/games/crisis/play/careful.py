"""Careful play: each turn goes to the player and the action that do the most work for the price of the turn."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from kitgen.games.crisis.play.board import Action, ActionKind, Board
from kitgen.games.crisis.play.endgame import CrisisState, Endgame
from kitgen.games.crisis.play.opening import plan_opening
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario
from kitgen.games.crisis.play.workload import HOPELESS, Traits, Workload

# These weights were found by search, for the most wins.
SHARED_WORK_WEIGHT = 0.65
"""Work that another table could do counts for this much, while a table has work of its own."""
SHARED_NEED = 0.3
"""The share of a shared crisis's resources that a table counts on bringing."""
STOCK_WEIGHT = 0.5
"""A resource recovered for crises to come counts for this much of one that is needed now."""
TURN_PRICE_WEIGHT = 1.1
"""How firmly the best players are kept for the rolls that need them."""
EXACT_TURNS = 3
"""How many of a table's last turns are searched exactly. More won no more games."""
LEAST_CHANCE_TO_RUSH = 0.1
"""The chance of winning before the next events at which a table drops its long plan and tries."""

IDLE_GAIN = 0.05
"""The gain of an action that is only better than none."""


class CrisisInReach(NamedTuple):
    """A crisis within a table's reach."""

    crisis: PlayedCrisis
    staged: int
    adds_crisis: bool
    """Whether its consequence would bring a new crisis."""
    short: int
    """How many more resources it should have."""


class Choice(NamedTuple):
    """An action that could be taken, and what it is worth."""

    gain: float
    """In turns of work."""
    player: Traits
    kind: ActionKind
    crisis: PlayedCrisis | None = None
    committed: int = 0


def _on_crisis(gain: float, player: Traits, crisis: PlayedCrisis, committed: int) -> Choice:
    """A Stage of so many resources; with none, a Resolve."""
    return Choice(gain, player, "stage" if committed else "resolve", crisis, committed)


def _free_to_help(board: Board, table: int) -> set[int]:
    """The other tables that share a crisis with this one, and have none of their own."""
    sharing = {other for crisis in board.staged if table in crisis.tables for other in crisis.tables}
    return sharing - {table} - {crisis.tables[0] for crisis in board.staged if len(crisis.tables) == 1}


class Careful:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        seating = scenario.seating
        self._workloads = [Workload(scenario, table) for table in range(len(seating.tables))]
        self._endgames = [Endgame(scenario, workload) for workload in self._workloads]
        self._opening = plan_opening(scenario, self._workloads)
        self._added_on_failure = {
            crisis: scenario.crises.get(crisis.card.consequence.add_crisis) for crisis in scenario.crises.values()
        }
        self._highest_trait = max(role.resource for seated in seating.tables for role in seated.roles)
        self._last_events = max((n for n in range(1, seating.rounds) if scenario.settings.events_in(n)), default=0)
        self._message_milestones = [each for each in scenario.game.milestones if each.when.messages]

    def free_stage(self) -> list[Counter[PlayedCrisis]]:
        return self._opening

    def choose(self, board: Board, table: int) -> Action:
        workload = self._workloads[table]
        seats = {workload.seats[seat]: seat for seat in board.waiting[table]}
        in_reach = self._in_reach(board, table)
        choice = self._exact(board, table, in_reach)
        if choice is None:
            choices = self._choices(board, table, in_reach, list(seats))
            choice = max(choices, key=lambda each: each.gain - TURN_PRICE_WEIGHT * workload.turn_price[each.player])
        return Action(choice.kind, seats[choice.player], choice.crisis, choice.committed)

    def _in_reach(self, board: Board, table: int) -> list[CrisisInReach]:
        in_reach = []
        for crisis, staged in board.staged.items():
            if table in crisis.tables:
                added = self._added_on_failure[crisis]
                adds_crisis = added is not None and added not in board.staged and added not in board.resolved
                short = max(0, self._workloads[table].wanted(crisis, adds_crisis) - staged)
                in_reach.append(CrisisInReach(crisis, staged, adds_crisis, short))
        return in_reach

    def _exact(self, board: Board, table: int, in_reach: list[CrisisInReach]) -> Choice | None:
        """The best action in the last turns before time is up, or before the next events if a win could come first.

        It looks only at the crises that no other table can still resolve.
        """
        last = board.round == self._scenario.seating.rounds
        if len(board.waiting[table]) > EXACT_TURNS or not (last or self._can_win_before_events(board)):
            return None
        helping = {other for other in _free_to_help(board, table) if board.waiting[other]}
        ours = [each for each in in_reach if helping.isdisjoint(each.crisis.tables)]
        if not 0 < len(ours) <= len(board.waiting[table]):
            return None
        states = [
            CrisisState(staged - crisis.minimum, crisis.resolve_tn, board.stage_tn(crisis), crisis.minimum, adds_crisis)
            for crisis, staged, adds_crisis, _ in ours
        ]
        players = sorted(self._workloads[table].seats[seat] for seat in board.waiting[table])
        most = self._highest_trait * EXACT_TURNS
        move = self._endgames[table].best(
            tuple(players),
            tuple(sorted(states)),
            min(most, board.ready[table]),
            min(most, board.recoverable(table, None)),
        )
        least_chance = 0 if last else LEAST_CHANCE_TO_RUSH
        if move.player is None or move.chance <= least_chance:
            return None
        if move.state is None:
            return Choice(0, move.player, "recover", None, move.committed)
        return _on_crisis(0, move.player, ours[states.index(move.state)].crisis, move.committed)

    def _can_win_before_events(self, board: Board) -> bool:
        scenario = self._scenario
        coming = board.round <= self._last_events and len(board.events) < len(scenario.game.events)
        return coming and scenario.settings.win == "maps_clear" and len(board.staged) <= sum(map(len, board.waiting))

    def _choices(
        self, board: Board, table: int, in_reach: list[CrisisInReach], players: list[Traits]
    ) -> Iterator[Choice]:
        workload, ready = self._workloads[table], board.ready[table]
        has_own = any(len(each.crisis.tables) == 1 for each in in_reach)
        if has_own:
            need = sum(each.short * (SHARED_NEED if len(each.crisis.tables) > 1 else 1) for each in in_reach)
        else:
            need = sum(each.short for each in in_reach) - sum(
                board.ready[other] for other in _free_to_help(board, table)
            )
        # With too few resources to go round, the crisis that is nearest to done gets them, even from the others.
        focus = None
        if ready + board.spent < need:
            focus = min(in_reach, key=lambda each: each.short, default=None)
        too_few = focus is not None and focus.short > ready + board.spent
        for each in in_reach:
            crisis, staged, adds_crisis, _ = each
            offered = 0 if too_few and each is not focus else min(ready, self._highest_trait)
            best_actions = workload.best_actions(
                crisis, staged, adds_crisis, ready >= need, board.stage_tn(crisis), offered
            )
            weight = SHARED_WORK_WEIGHT if has_own and len(crisis.tables) > 1 else 1
            for player in players:
                gain, committed = best_actions[player]
                if gain > -HOPELESS / 2:
                    yield _on_crisis(max(gain * weight, IDLE_GAIN / 4), player, crisis, committed)
        lack = min(self._highest_trait, max(0, round(need - ready)))
        if board.spent:
            stock = STOCK_WEIGHT if board.round <= self._last_events else IDLE_GAIN / 2
            yield from self._recoveries(board, table, players, None, lack, stock)
        elif too_few and focus and len(in_reach) > 1:
            donor = max((each for each in in_reach if each is not focus), key=lambda each: each.staged)
            yield from self._recoveries(
                board, table, players, donor.crisis, min(self._highest_trait, focus.short - ready), 0
            )
        yield from self._messages(board, table, players, too_few)

    def _recoveries(
        self, board: Board, table: int, players: list[Traits], crisis: PlayedCrisis | None, lack: int, stock: float
    ) -> Iterator[Choice]:
        workload = self._workloads[table]
        available = min(board.recoverable(table, crisis), self._highest_trait)
        if not available:
            return
        for player in players:
            needed, _ = workload.recovery(player, available, lack)
            expected, committed = workload.recovery(player, available, self._highest_trait)
            if expected:
                gain = workload.resource_price * (needed + stock * (expected - needed))
                yield Choice(gain, player, "recover", crisis, committed)

    def _messages(self, board: Board, table: int, players: list[Traits], too_few: bool) -> Iterator[Choice]:
        """A message is worth a turn that is spare; more, if it brings resources that the table lacks."""
        workload = self._workloads[table]
        worth = IDLE_GAIN
        for milestone in self._message_milestones:
            if milestone.id not in board.milestones:
                effect = milestone.effect
                if effect.add_crisis or effect.stress or effect.complication:
                    worth = -inf
                elif too_few:
                    worth += effect.unlock * workload.resource_price / ((milestone.when.messages or 0) - board.messages)
                else:
                    worth += IDLE_GAIN * 10
        for player in players:
            odds = workload.chance(player.skill, board.message_tn)
            if odds and worth > 0:
                yield Choice(odds * worth, player, "communicate")
            else:
                yield Choice(0, player, "pass")
