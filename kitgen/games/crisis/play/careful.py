"""Careful play: each turn goes to the player and the action that do the most work for the price of the turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

from kitgen.games.crisis.play.board import Action, ActionKind, Board
from kitgen.games.crisis.play.endgame import CrisisState, Endgame
from kitgen.games.crisis.play.opening import plan_opening
from kitgen.games.crisis.play.scenario import PlayedCrisis, PlayedMode, Scenario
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

SUPPLY_WEIGHT = 0.5
"""A resource recovered to be sent to another table counts for this much of one that is needed here."""
GIFT_STOCK = 0.5
"""Giving away a resource from stock costs this share of its worth, since there is time to Recover another."""
IDLE_GAIN = 0.05
"""The gain of an action that is only better than none."""
MOST_RANKINGS = 50_000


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

    value: float
    """In turns of work, less the price of the player's turn."""
    player: Traits
    kind: ActionKind
    crisis: PlayedCrisis | None = None
    committed: int = 0
    mode: PlayedMode | None = None
    to: int | None = None


def _on_crisis(value: float, player: Traits, crisis: PlayedCrisis, committed: int) -> Choice:
    """A Stage of so many resources; with none, a Resolve."""
    return Choice(value, player, "stage" if committed else "resolve", crisis, committed)


_VALUE = attrgetter("value")


def _best_first(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=_VALUE, reverse=True)


def _free_to_help(board: Board, table: int) -> set[int]:
    """The other tables that share a crisis with this one, and have none of their own."""
    sharing = {other for crisis in board.staged if table in crisis.tables for other in crisis.tables}
    return sharing - {table} - {crisis.tables[0] for crisis in board.staged if not crisis.shared}


class Careful:
    """The ways to do a thing are ranked once for all of a table's players. A turn takes the best that is left."""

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
        with_events = (n for n in range(1, seating.rounds) if scenario.settings.events_in(n) and scenario.game.events)
        self._last_events = max(with_events, default=0)
        self._message_milestones = [each for each in scenario.game.milestones if each.when.messages]
        self._ways_on_crisis = lru_cache(maxsize=MOST_RANKINGS)(self._rank_ways_on_crisis)
        self._recoveries = lru_cache(maxsize=MOST_RANKINGS)(self._rank_recoveries)
        self._messages = lru_cache(maxsize=MOST_RANKINGS)(self._rank_messages)

    def free_stage(self) -> list[Counter[PlayedCrisis]]:
        return self._opening

    def choose(self, board: Board, table: int) -> Action:
        in_reach = self._in_reach(board, table)
        players = self._workloads[table].seats
        waiting = board.waiting[table]
        if board.turns_left[table] < len(waiting):
            waiting = self._best_seats(board, table, in_reach)
        if action := self._exact(board, table, in_reach, waiting):
            return action
        seats = {players[seat]: seat for seat in waiting}
        choices = []
        for ranking in self._rankings(board, table, in_reach):
            for choice in ranking:
                if choice.player in seats:
                    choices.append(choice)
                    break
        _, player, kind, crisis, committed, mode, to = max(choices, key=_VALUE)
        return Action(kind, seats[player], crisis, committed, mode, to)

    def _best_seats(self, board: Board, table: int, in_reach: list[CrisisInReach]) -> list[int]:
        """Who should act, in a round that has no time for everyone."""
        players = self._workloads[table].seats

        def best_dice(seat: int) -> int:
            return max((each.crisis.dice[table][seat] for each in in_reach), default=players[seat].skill)

        return sorted(board.waiting[table], key=best_dice, reverse=True)[: board.turns_left[table]]

    def _in_reach(self, board: Board, table: int) -> list[CrisisInReach]:
        in_reach, wanted = [], self._workloads[table].wanted
        for crisis, staged in board.staged.items():
            if table in crisis.tables:
                added = self._added_on_failure[crisis]
                adds_crisis = added is not None and added not in board.staged and added not in board.resolved
                short = max(0, wanted(crisis, adds_crisis) - staged)
                in_reach.append(CrisisInReach(crisis, staged, adds_crisis, short))
        return in_reach

    def _exact(self, board: Board, table: int, in_reach: list[CrisisInReach], seats: list[int]) -> Action | None:
        """The best action in the last turns before time is up, or before the next events if a win could come first.

        It looks only at the crises that no other table can still resolve.
        """
        last = board.round == self._scenario.seating.rounds
        if len(seats) > EXACT_TURNS or not (last or self._can_win_before_events(board)):
            return None
        helping = {other for other in _free_to_help(board, table) if board.waiting[other]}
        ours = [each for each in in_reach if helping.isdisjoint(each.crisis.tables)]
        if not 0 < len(ours) <= len(seats):
            return None
        types = {each.crisis.type for each in ours}
        players = [self._workloads[table].seats[seat].among(types) for seat in seats]
        specialties = {player.specialty for player in players}
        states = []
        for crisis, staged, adds_crisis, _ in ours:
            figures = (staged - crisis.minimum, crisis.resolve_tn, board.stage_tn(crisis), crisis.minimum)
            states.append(CrisisState(*figures, adds_crisis, crisis.type if crisis.type in specialties else ""))
        most = self._highest_trait * EXACT_TURNS
        move = self._endgames[table].best(
            tuple(sorted(players)),
            tuple(sorted(states)),
            min(most, board.ready[table]),
            min(most, board.recoverable(table, None)),
        )
        least_chance = 0 if last else LEAST_CHANCE_TO_RUSH
        if move.player is None or move.chance <= least_chance:
            return None
        seat = seats[players.index(move.player)]
        if move.state is None:
            return Action("recover", seat, None, move.committed)
        return Action(
            "stage" if move.committed else "resolve", seat, ours[states.index(move.state)].crisis, move.committed
        )

    def _can_win_before_events(self, board: Board) -> bool:
        scenario = self._scenario
        coming = board.round <= self._last_events and len(board.events) < len(scenario.game.events)
        return coming and scenario.settings.win == "maps_clear" and len(board.staged) <= sum(board.turns_left)

    def _rankings(self, board: Board, table: int, in_reach: list[CrisisInReach]) -> Iterator[list[Choice]]:
        """For each thing that the table could do, the ways to do it, the best first."""
        ready = board.ready[table]
        has_own = not all(each.crisis.shared for each in in_reach)
        need: float
        if has_own:
            need = sum([each.short * SHARED_NEED if each.crisis.shared else each.short for each in in_reach])
        else:
            help_at_hand = sum(board.ready[other] for other in _free_to_help(board, table))
            need = sum([each.short for each in in_reach]) - help_at_hand
        # With too few resources to go round, the crisis that is nearest to done gets them, even from the others.
        focus = None
        if ready + board.spent < need:
            focus = min(in_reach, key=lambda each: each.short, default=None)
        too_few = focus is not None and focus.short > ready + board.spent
        for each in in_reach:
            crisis, staged, adds_crisis, _ = each
            offered = 0 if too_few and each is not focus else min(ready, self._highest_trait)
            weight = SHARED_WORK_WEIGHT if has_own and crisis.shared else 1
            yield self._ways_on_crisis(
                table, crisis, staged, adds_crisis, ready >= need, board.stage_tn(crisis), offered, weight
            )
        lack = min(self._highest_trait, max(0, round(need - ready)))
        stock = STOCK_WEIGHT if board.round <= self._last_events else IDLE_GAIN / 2
        spare = max(0, int(ready - max(need, 0)))
        lacking = self._others_lack(board, table) if spare or not has_own else {}
        if board.spent:
            available = min(board.recoverable(table, None), self._highest_trait)
            to_pass_on = not has_own and sum(lacking.values()) > spare
            yield self._recoveries(table, None, available, lack, SUPPLY_WEIGHT if to_pass_on else stock)
        elif too_few and focus and len(in_reach) > 1:
            donor = max((each for each in in_reach if each is not focus), key=lambda each: each.staged).crisis
            available = min(board.recoverable(table, donor), self._highest_trait)
            yield self._recoveries(table, donor, available, min(self._highest_trait, focus.short - ready), 0)
        worth = self._message_worth(board, table, too_few, 1 if lack else stock)
        yield self._messages(table, board.modes[0], worth, None, 0)
        for other, lack in lacking.items():
            yield from self._gifts(board, table, other, min(lack, spare if has_own else ready), worth, spare, stock)

    def _value(self, table: int, player: Traits, gain: float) -> float:
        return gain - TURN_PRICE_WEIGHT * self._workloads[table].turn_price[player]

    def _rank_ways_on_crisis(
        self,
        table: int,
        crisis: PlayedCrisis,
        staged: int,
        adds_crisis: bool,
        stocked: bool,
        stage_tn: int,
        offered: int,
        weight: float,
    ) -> list[Choice]:
        best_actions = self._workloads[table].best_actions(crisis, staged, adds_crisis, stocked, stage_tn, offered)
        return _best_first(
            _on_crisis(self._value(table, player, max(gain * weight, IDLE_GAIN / 4)), player, crisis, committed)
            for player, (gain, committed) in best_actions.items()
            if gain > -HOPELESS / 2
        )

    def _rank_recoveries(
        self, table: int, crisis: PlayedCrisis | None, available: int, lack: int, stock: float
    ) -> list[Choice]:
        workload, choices = self._workloads[table], []
        for player in workload.players:
            needed, _ = workload.recovery(player, available, lack)
            expected, committed = workload.recovery(player, available, self._highest_trait)
            if expected:
                gain = workload.resource_price * (needed + stock * (expected - needed))
                choices.append(Choice(self._value(table, player, gain), player, "recover", crisis, committed))
        return _best_first(choices)

    def _message_worth(self, board: Board, table: int, too_few: bool, usefulness: float) -> float:
        """A message is worth a turn that is spare; more, if it unlocks resources that are lacking or arrive Ready."""
        price, worth = self._workloads[table].resource_price, IDLE_GAIN
        for milestone in self._message_milestones:
            if milestone.id in board.milestones:
                continue
            effect = milestone.effect
            if effect.add_crisis or effect.stress or effect.complication:
                return -inf
            share = effect.unlock * price / ((milestone.when.messages or 0) - board.messages)
            if too_few:
                worth += share
            elif effect.unlock and self._scenario.settings.unlocked_arrive == "ready":
                worth += share * usefulness
            else:
                worth += IDLE_GAIN * 10
        return worth

    def _others_lack(self, board: Board, table: int) -> dict[int, int]:
        """How many resources each other table lacks for its own map. Empty while no message could carry them."""
        lacking = {}
        if any(mode.carries for mode in board.modes):
            for other in sorted({crisis.tables[0] for crisis in board.staged if not crisis.shared} - {table}):
                need = sum(each.short for each in self._in_reach(board, other) if not each.crisis.shared)
                if (lack := min(need - board.ready[other], board.room_at(other))) > 0:
                    lacking[other] = lack
        return lacking

    def _gifts(
        self, board: Board, table: int, to: int, most: int, worth: float, spare: int, stock: float
    ) -> Iterator[list[Choice]]:
        """Messages that carry resources.

        `spare` resources would only have been kept in stock. The others are taken from work on a shared map.
        """
        price = self._workloads[to].resource_price
        for mode in board.modes:
            if count := min(mode.carries, most):
                cost = min(count, spare) * stock * GIFT_STOCK + max(0, count - spare) * SHARED_WORK_WEIGHT
                yield self._messages(table, mode, worth + price * (count - cost), to, count)

    def _rank_messages(self, table: int, mode: PlayedMode, worth: float, to: int | None, count: int) -> list[Choice]:
        """A player who cannot send the message, or should not, passes."""
        workload, choices = self._workloads[table], []
        for player in workload.players:
            odds = workload.chance(player.skill, mode.tn)
            if odds and worth > 0:
                value = self._value(table, player, odds * worth)
                choices.append(Choice(value, player, "communicate", None, count, mode, to))
            else:
                choices.append(Choice(self._value(table, player, 0), player, "pass"))
        return _best_first(choices)
