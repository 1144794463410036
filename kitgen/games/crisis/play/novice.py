"""Novice play: everyone acts in seat order, and does the first sensible thing that they see."""

from collections import Counter
from functools import cache

from kitgen.games.crisis.play.board import Action, Board, allowances
from kitgen.games.crisis.play.scenario import Scenario, Site

WORTH_A_TRY = 1 / 3


class Novice:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._chance = cache(scenario.chance)

    def free_stage(self) -> list[Counter[Site]]:
        """Deals them out one by one, each to the crisis that has the fewest above its minimum."""
        placed: Counter[Site] = Counter()
        placements = []
        for allowance in allowances(self._scenario):
            counts: Counter[Site] = Counter()
            for _ in range(allowance.resources):
                site = min(allowance.sites, key=lambda site: placed[site] - site.minimum)
                placed[site] += 1
                counts[site] += 1
            placements.append(counts)
        return placements

    def choose(self, board: Board, table: int) -> Action:
        seat = board.waiting[table][0]
        role = self._scenario.seating.tables[table].roles[seat]
        sites = board.within_reach(table)
        odds = {
            site: self._chance(board.resolve_dice(site, role.skill), site.resolve_tn)
            for site in sites
            if board.staged[site] >= site.minimum
        }
        best = max(odds, key=odds.__getitem__, default=None)
        last_turn = board.round == self._scenario.seating.rounds and len(board.waiting[table]) == 1
        if best and (odds[best] >= WORTH_A_TRY or last_turn):
            return Action("resolve", seat, best)
        open_sites = [site for site in sites if board.stage_tn(site) <= role.skill]
        nearest = max(open_sites, key=lambda site: board.staged[site] - site.minimum - site.resolve_tn, default=None)
        if nearest and board.ready[table]:
            return Action("stage", seat, nearest, min(role.resource, board.ready[table]))
        can_recover = role.skill >= self._scenario.recover_tn
        if can_recover and (count := board.recoverable(table, None)):
            return Action("recover", seat, None, min(role.resource, count))
        if best and odds[best]:
            return Action("resolve", seat, best)
        for site in sites if can_recover and nearest else ():
            if site is not nearest and (count := board.recoverable(table, site)):
                return Action("recover", seat, site, min(role.resource, count))
        return Action("communicate" if role.skill >= board.message_tn else "pass", seat)
