"""Careful play: each turn goes to the player and the action that do the most work for the price of the turn."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from kitgen.games.crisis.play.board import Action, Board, Kind
from kitgen.games.crisis.play.endgame import Endgame, Job
from kitgen.games.crisis.play.opening import plan_opening
from kitgen.games.crisis.play.scenario import Scenario, Site
from kitgen.games.crisis.play.workload import HOPELESS, Hand, Workload

# These weights were found by search, for the most wins.
SHARED_WORTH = 0.65
"""Work that another table could do counts for this much, while a table has work of its own."""
SHARED_NEED = 0.3
"""The share of a shared crisis's resources that a table counts on bringing."""
STOCK_WORTH = 0.5
"""A resource recovered for crises to come counts for this much of one that is needed now."""
THRIFT = 1.1
"""How firmly the best players are kept for the rolls that need them."""
EXACT_TURNS = 3
"""How many of a table's last turns are searched exactly. More won no more games."""
WORTH_A_DASH = 0.1
"""The chance of winning before the next events at which a table drops its long plan and tries."""

IDLE = 0.05
"""The gain of an action that is only better than none."""


class Task(NamedTuple):
    """A crisis within a table's reach."""

    site: Site
    staged: int
    spreads: bool
    """Whether its consequence would bring a new crisis."""
    short: int
    """How many more resources it should have."""


Choice = tuple[float, Hand, Kind, Site | None, int]
"""An action's gain in turns of work, who takes it, its kind, its crisis and the resources committed."""


def _free_to_help(board: Board, table: int) -> set[int]:
    """The other tables that share a crisis with this one, and have none of their own."""
    sharing = {other for site in board.staged if table in site.tables for other in site.tables}
    return sharing - {table} - {site.tables[0] for site in board.staged if len(site.tables) == 1}


class Careful:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        seating = scenario.seating
        self._workloads = [Workload(scenario, table) for table in range(len(seating.tables))]
        self._endgames = [Endgame(scenario, workload) for workload in self._workloads]
        self._opening = plan_opening(scenario, self._workloads)
        self._follows = {site: scenario.sites.get(site.card.consequence.add_crisis) for site in scenario.sites.values()}
        self._most = max(role.resource for seated in seating.tables for role in seated.roles)
        self._last_events = max((n for n in range(1, seating.rounds) if scenario.settings.events_in(n)), default=0)
        self._listening = [each for each in scenario.game.milestones if each.when.messages]

    def free_stage(self) -> list[Counter[Site]]:
        return self._opening

    def choose(self, board: Board, table: int) -> Action:
        workload = self._workloads[table]
        seats = {workload.seats[seat]: seat for seat in board.waiting[table]}
        tasks = self._tasks(board, table)
        _, hand, kind, site, committed = self._exact(board, table, tasks) or max(
            self._choices(board, table, tasks, list(seats)),
            key=lambda choice: choice[0] - THRIFT * workload.turn_price[choice[1]],
        )
        return Action(kind, seats[hand], site, committed)

    def _tasks(self, board: Board, table: int) -> list[Task]:
        tasks = []
        for site, staged in board.staged.items():
            if table in site.tables:
                follower = self._follows[site]
                spreads = follower is not None and follower not in board.staged and follower not in board.resolved
                tasks.append(Task(site, staged, spreads, max(0, self._workloads[table].wanted(site, spreads) - staged)))
        return tasks

    def _exact(self, board: Board, table: int, tasks: list[Task]) -> Choice | None:
        """The best action in the last turns before time is up, or before events that a win now would forestall.

        It looks only at the crises that no other table can still resolve.
        """
        last = board.round == self._scenario.seating.rounds
        if len(board.waiting[table]) > EXACT_TURNS or not (last or self._can_forestall(board)):
            return None
        helping = {other for other in _free_to_help(board, table) if board.waiting[other]}
        ours = [task for task in tasks if helping.isdisjoint(task.site.tables)]
        if not 0 < len(ours) <= len(board.waiting[table]):
            return None
        jobs = [
            Job(staged - site.minimum, site.resolve_tn, board.stage_tn(site), site.minimum, spreads)
            for site, staged, spreads, _ in ours
        ]
        hands = sorted(self._workloads[table].seats[seat] for seat in board.waiting[table])
        most = self._most * EXACT_TURNS
        move = self._endgames[table].best(
            tuple(hands), tuple(sorted(jobs)), min(most, board.ready[table]), min(most, board.recoverable(table, None))
        )
        if not (move.chance > (0 if last else WORTH_A_DASH) and move.hand):
            return None
        if move.job is None:
            return 0, move.hand, "recover", None, move.committed
        return 0, move.hand, "stage" if move.committed else "resolve", ours[jobs.index(move.job)].site, move.committed

    def _can_forestall(self, board: Board) -> bool:
        scenario = self._scenario
        coming = board.round <= self._last_events and len(board.events) < len(scenario.game.events)
        return coming and scenario.settings.win == "maps_clear" and len(board.staged) <= sum(map(len, board.waiting))

    def _choices(self, board: Board, table: int, tasks: list[Task], hands: list[Hand]) -> Iterator[Choice]:
        workload, ready = self._workloads[table], board.ready[table]
        has_own = any(len(task.site.tables) == 1 for task in tasks)
        if has_own:
            need = sum(task.short * (SHARED_NEED if len(task.site.tables) > 1 else 1) for task in tasks)
        else:
            need = sum(task.short for task in tasks) - sum(board.ready[other] for other in _free_to_help(board, table))
        # With too few resources to go round, the crisis that is nearest to done gets them, even from the others.
        focus = min(tasks, key=lambda task: task.short, default=None) if ready + board.spent < need else None
        starved = focus is not None and focus.short > ready + board.spent
        for task in tasks:
            site, staged, spreads, _ = task
            offered = 0 if starved and task is not focus else min(ready, self._most)
            options = workload.options(site, staged, spreads, ready >= need, board.stage_tn(site), offered)
            weight = SHARED_WORTH if has_own and len(site.tables) > 1 else 1
            for hand in hands:
                gain, committed = options[hand]
                if gain > -HOPELESS / 2:
                    yield max(gain * weight, IDLE / 4), hand, "stage" if committed else "resolve", site, committed
        lack = min(self._most, max(0, round(need - ready)))
        if board.spent:
            stock = STOCK_WORTH if board.round <= self._last_events else IDLE / 2
            yield from self._recoveries(board, table, hands, None, lack, stock)
        elif starved and focus and len(tasks) > 1:
            donor = max((task for task in tasks if task is not focus), key=lambda task: task.staged)
            yield from self._recoveries(board, table, hands, donor.site, min(self._most, focus.short - ready), 0)
        yield from self._messages(board, table, hands, starved)

    def _recoveries(
        self, board: Board, table: int, hands: list[Hand], site: Site | None, lack: int, stock: float
    ) -> Iterator[Choice]:
        workload = self._workloads[table]
        available = min(board.recoverable(table, site), self._most)
        for hand in hands if available else ():
            needed, _ = workload.recovery(hand, available, lack)
            expected, committed = workload.recovery(hand, available, self._most)
            if expected:
                gain = workload.resource_price * (needed + stock * (expected - needed))
                yield gain, hand, "recover", site, committed

    def _messages(self, board: Board, table: int, hands: list[Hand], starved: bool) -> Iterator[Choice]:
        """A message is worth a turn that is spare; more, if it brings resources that the table lacks."""
        workload = self._workloads[table]
        worth = IDLE
        for milestone in self._listening:
            if milestone.id not in board.milestones:
                effect = milestone.effect
                if effect.add_crisis or effect.stress or effect.complication:
                    worth = -inf
                elif starved:
                    worth += effect.unlock * workload.resource_price / ((milestone.when.messages or 0) - board.messages)
                else:
                    worth += IDLE * 10
        for hand in hands:
            odds = workload.chance(hand.skill, board.message_tn)
            yield (odds * worth, hand, "communicate", None, 0) if odds and worth > 0 else (0, hand, "pass", None, 0)
