"""How much work a crisis still is for one table, in turns, and how much of it each action is expected to do.

A turn is priced by the player's Skill, and a Ready resource by the turns it takes to Recover one. At those prices each
crisis is a small problem of its own (stage more, or roll now?), which is solved by value iteration.
"""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from kitgen.games.crisis.play.scenario import Scenario, Site

# These weights were found by search, for the most wins.
SKILL_PREMIUM = 1.25
"""A turn's price grows as this power of the Skill."""
RECOVERY_MARKUP = 0.95
"""A resource's price, as a share of the cheapest way to Recover one."""
STOCKED_SHARE = 0.5
"""What is left of that price at a table that has all it needs."""
ENOUGH = 1.6
"""A crisis has enough when one more resource would save less than this many times its price."""
COMPLICATION_COST = 0.3
"""Turns lost for each round of a complication."""
LOSS_COST = 10.0
"""Turns lost if the room were to lose all of its resources, beyond the cost of replacing them."""

HOPELESS = 500.0
"""The work of a crisis that cannot be finished."""
SURE = 0.995
SWEEPS = 60


class Hand(NamedTuple):
    """What a player brings to a roll. Players with the same traits are interchangeable."""

    skill: int
    resource: int


class Option(NamedTuple):
    gain: float
    """Turns of work that it is expected to do."""
    committed: int
    """Resources to stage; none, to resolve."""


def _commitments(hand: Hand, available: int) -> list[int]:
    """The numbers worth weighing for a Stage: a few, or all. Weighing each would be slow with very large traits."""
    most = min(hand.resource, hand.skill, available)
    return [*range(1, min(most, 6)), most] if most else []


class Workload:
    def __init__(self, scenario: Scenario, table: int) -> None:
        self._scenario = scenario
        self.seats = [Hand(role.skill, role.resource) for role in scenario.seating.tables[table].roles]
        self.hands = sorted(set(self.seats))
        mean = fmean(hand.skill**SKILL_PREMIUM for hand in self.seats)
        self.turn_price = {hand: hand.skill**SKILL_PREMIUM / mean for hand in self.hands}
        self._stress_all = scenario.settings.on_failure == "stress_committed"
        self._loss_price = LOSS_COST / scenario.settings.resources.start
        self.chance = cache(scenario.chance)
        self.yields = cache(self._yields)
        self.work = cache(self._work)
        self.options = cache(self._options)
        self.wanted = cache(self._wanted)
        self.recovery = cache(self._recovery)
        recovered = {hand: self.recovery(hand, hand.resource, hand.resource)[0] for hand in self.hands}
        prices = [self.turn_price[hand] / count for hand, count in recovered.items() if count > 0]
        self.resource_price = RECOVERY_MARKUP * min(prices, default=1.0)

    def _yields(self, skill: int, tn: int, committed: int) -> tuple[float, ...]:
        """The chance that a Stage or a Recover fails, that it moves one resource, two, and so on."""
        at_least = [1.0, *(self.chance(skill, tn + more) for more in range(committed)), 0.0]
        return tuple(at_least[moved] - at_least[moved + 1] for moved in range(committed + 1))

    def _recovery(self, hand: Hand, available: int, useful: int) -> tuple[float, int]:
        """How many useful resources a Recover is expected to bring, and how many to commit."""
        committed = min(hand.resource, available, max(1, useful) if self._stress_all else available)
        yields = self.yields(hand.skill, self._scenario.recover_tn, committed)
        return sum(chance * min(moved, useful) for moved, chance in enumerate(yields)), committed

    def _setback(self, site: Site, spreads: bool) -> float:
        """The cost of a crisis's consequence. `spreads` is whether the crisis that it adds has yet to appear."""
        effect = site.card.consequence
        cost = effect.stress * (self.resource_price + self._loss_price) + effect.complication * COMPLICATION_COST
        if spreads:
            cost += min(self.work(self._scenario.sites[effect.add_crisis], False, False)[0], HOPELESS / 10)
        return cost

    def _after_resolve(self, site: Site, work: list[float], staged: int, hand: Hand, setback: float) -> float:
        """The work that is expected to be left after a Resolve."""
        odds = self.chance(hand.skill + staged - site.minimum, site.resolve_tn) if staged >= site.minimum else 0
        if not odds:
            return 2 * HOPELESS
        lost = staged if self._stress_all else 1
        return (1 - odds) * (work[min(staged - lost, len(work) - 1)] + setback + lost * self._loss_price)

    def _after_stage(self, work: list[float], staged: int, yields: tuple[float, ...], price: float) -> float:
        """The work that is expected to be left after a Stage, with the price of the resources that it uses."""
        if yields[0] == 1:
            return 2 * HOPELESS
        top = len(work) - 1
        lost = len(yields) - 1 if self._stress_all else 1
        left = yields[0] * (work[min(staged, top)] + lost * (price + self._loss_price))
        for moved in range(1, len(yields)):
            left += yields[moved] * (work[min(staged + moved, top)] + moved * price)
        return left

    def _price(self, stocked: bool) -> float:
        return self.resource_price * (STOCKED_SHARE if stocked else 1)

    def _work(self, site: Site, spreads: bool, stocked: bool) -> list[float]:
        """The turns still needed, by the resources on the crisis. The last entry stands for any more as well."""
        resources = self._scenario.settings.resources
        top = site.minimum
        while top < resources.start + resources.locked:
            if self.chance(self.hands[0].skill + top - site.minimum, site.resolve_tn) >= SURE:
                break
            top += 1
        price, setback = self._price(stocked), self._setback(site, spreads)
        work = [HOPELESS] * (top + 1)
        for _ in range(SWEEPS):
            before = sum(work)
            for staged in range(top, -1, -1):
                for hand in self.hands:
                    left = self._after_resolve(site, work, staged, hand, setback)
                    for committed in _commitments(hand, top - staged):
                        yields = self.yields(hand.skill, site.stage_tn, committed)
                        left = min(left, self._after_stage(work, staged, yields, price))
                    work[staged] = min(work[staged], self.turn_price[hand] + left)
            if before - sum(work) < 0.01:
                break
        return work

    def _options(
        self, site: Site, staged: int, spreads: bool, stocked: bool, stage_tn: int, ready: int
    ) -> dict[Hand, Option]:
        """The best that each hand can do for a crisis."""
        work = self.work(site, spreads, stocked)
        now = work[min(staged, len(work) - 1)]
        price, setback = self._price(stocked), self._setback(site, spreads)
        options = {}
        for hand in self.hands:
            best = Option(now - self._after_resolve(site, work, staged, hand, setback), 0)
            for committed in _commitments(hand, ready):
                gain = now - self._after_stage(work, staged, self.yields(hand.skill, stage_tn, committed), price)
                if gain > best.gain:
                    best = Option(gain, committed)
            options[hand] = best
        return options

    def _wanted(self, site: Site, spreads: bool) -> int:
        """How many resources a crisis should have before the best player rolls for it."""
        work = self.work(site, spreads, False)
        return min(
            range(site.minimum, len(work)), key=lambda staged: work[staged] + staged * self.resource_price * ENOUGH
        )
