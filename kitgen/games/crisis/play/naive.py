"""Naive play: everyone acts in seat order, does the first thing that they see, and Resolves as soon as they may."""

from collections import Counter
from functools import cache

from kitgen.games.crisis.play.board import Action, Board, allowances
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario


class Naive:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._chance = cache(scenario.chance)
        self._opening = self._plan_opening()

    def free_stage(self) -> list[Counter[PlayedCrisis]]:
        return self._opening

    def _plan_opening(self) -> list[Counter[PlayedCrisis]]:
        """Deals them out one by one."""
        placed: Counter[PlayedCrisis] = Counter()
        placements = []
        for allowance in allowances(self._scenario):
            counts: Counter[PlayedCrisis] = Counter()
            for _ in range(allowance.resources):
                crisis = self._next_to_place_on(allowance.crises, placed)
                placed[crisis] += 1
                counts[crisis] += 1
            placements.append(counts)
        return placements

    def _next_to_place_on(self, crises: tuple[PlayedCrisis, ...], placed: Counter[PlayedCrisis]) -> PlayedCrisis:
        """The one that has the fewest above its minimum."""
        return min(crises, key=lambda crisis: placed[crisis] - crisis.minimum)

    def choose(self, board: Board, table: int) -> Action:
        seat = board.waiting[table][0]
        crises = board.within_reach(table)
        _, resolve = self._likeliest_resolve(board, table, [seat], crises)
        return resolve or self._anything_else(board, table, seat, crises)

    def _likeliest_resolve(
        self, board: Board, table: int, seats: list[int], crises: list[PlayedCrisis]
    ) -> tuple[float, Action | None]:
        """The Resolve that one of these seats is most likely to pass, and its chance."""
        best: tuple[float, Action | None] = (0.0, None)
        for crisis in crises:
            if board.staged[crisis] >= crisis.minimum:
                seat = max(seats, key=crisis.dice[table].__getitem__)
                odds = self._chance(board.resolve_dice(crisis, table, seat), crisis.resolve_tn)
                if odds > best[0]:
                    best = (odds, Action("resolve", seat, crisis))
        return best

    def _anything_else(self, board: Board, table: int, seat: int, crises: list[PlayedCrisis]) -> Action:
        """Stage, else Recover, else roll at any odds, else pull resources back, else Communicate."""
        role = self._scenario.seating.tables[table].roles[seat]
        nearest = nearest_to_done(board, [crisis for crisis in crises if board.stage_tn(crisis) <= role.skill])
        if nearest and board.ready[table]:
            return Action("stage", seat, nearest, min(role.resource, board.ready[table]))
        if not crises and (gift := self._gift(board, table, seat)):
            return gift
        can_recover = role.skill >= self._scenario.recover_tn
        if can_recover and (count := board.recoverable(table, None)):
            return Action("recover", seat, None, min(role.resource, count))
        if resolve := self._likeliest_resolve(board, table, [seat], crises)[1]:
            return resolve
        if can_recover and nearest:
            for crisis in crises:
                if crisis is not nearest and (count := board.recoverable(table, crisis)):
                    return Action("recover", seat, crisis, min(role.resource, count))
        return Action("communicate" if role.skill >= board.message_tn else "pass", seat)

    def _gift(self, board: Board, table: int, seat: int) -> Action | None:
        """A table with no crisis in reach sends what it has to the poorest table that has one."""
        skill = self._scenario.seating.tables[table].roles[seat].skill
        mode = next((mode for mode in board.modes if mode.carries and mode.tn <= skill), None)
        busy = sorted({other for crisis in board.staged for other in crisis.tables if board.room_at(other)})
        if not (mode and busy and board.ready[table]):
            return None
        to = min(busy, key=board.ready.__getitem__)
        return Action("communicate", seat, None, min(mode.carries, board.ready[table], board.room_at(to)), mode, to)


def nearest_to_done(board: Board, crises: list[PlayedCrisis]) -> PlayedCrisis | None:
    return max(crises, key=lambda crisis: board.staged[crisis] - crisis.minimum - crisis.resolve_tn, default=None)
