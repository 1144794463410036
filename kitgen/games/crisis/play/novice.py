"""Novice play: everyone acts in seat order, and does the first sensible thing that they see."""

from collections import Counter
from functools import cache

from kitgen.games.crisis.play.board import Action, Board, allowances
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario

LEAST_CHANCE_TO_RESOLVE = 1 / 3


class Novice:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._chance = cache(scenario.chance)

    def free_stage(self) -> list[Counter[PlayedCrisis]]:
        """Deals them out one by one, each to the crisis that has the fewest above its minimum."""
        placed: Counter[PlayedCrisis] = Counter()
        placements = []
        for allowance in allowances(self._scenario):
            counts: Counter[PlayedCrisis] = Counter()
            for _ in range(allowance.resources):
                crisis = min(allowance.crises, key=lambda crisis: placed[crisis] - crisis.minimum)
                placed[crisis] += 1
                counts[crisis] += 1
            placements.append(counts)
        return placements

    def choose(self, board: Board, table: int) -> Action:
        seat = board.waiting[table][0]
        role = self._scenario.seating.tables[table].roles[seat]
        crises = board.within_reach(table)
        odds = {
            crisis: self._chance(board.resolve_dice(crisis, role.skill), crisis.resolve_tn)
            for crisis in crises
            if board.staged[crisis] >= crisis.minimum
        }
        best = max(odds, key=odds.__getitem__, default=None)
        last_turn = board.round == self._scenario.seating.rounds and len(board.waiting[table]) == 1
        if best and (odds[best] >= LEAST_CHANCE_TO_RESOLVE or last_turn):
            return Action("resolve", seat, best)
        stageable = [crisis for crisis in crises if board.stage_tn(crisis) <= role.skill]
        nearest = max(
            stageable, key=lambda crisis: board.staged[crisis] - crisis.minimum - crisis.resolve_tn, default=None
        )
        if nearest and board.ready[table]:
            return Action("stage", seat, nearest, min(role.resource, board.ready[table]))
        can_recover = role.skill >= self._scenario.recover_tn
        if can_recover and (count := board.recoverable(table, None)):
            return Action("recover", seat, None, min(role.resource, count))
        if best and odds[best]:
            return Action("resolve", seat, best)
        if can_recover and nearest:
            for crisis in crises:
                if crisis is not nearest and (count := board.recoverable(table, crisis)):
                    return Action("recover", seat, crisis, min(role.resource, count))
        return Action("communicate" if role.skill >= board.message_tn else "pass", seat)
