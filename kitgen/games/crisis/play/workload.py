"""How much work a crisis still is for one table, in turns, and how much of it each action is expected to do.

A turn is priced by the player's Skill, and a Ready resource by the turns it takes to Recover one. At those prices each
crisis is a small problem of its own (stage more, or roll now?), which is solved by value iteration.
"""

from collections.abc import Container
from functools import cache
from itertools import groupby
from operator import mul
from statistics import fmean
from typing import NamedTuple

from kitgen.games.crisis.items import Role, type_id
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario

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
NEARLY_CERTAIN = 0.995
MOST_ITERATIONS = 60


class Traits(NamedTuple):
    """What a player brings to a roll. Players with the same traits are interchangeable."""

    skill: int
    resource: int
    specialty: str = ""
    """The id of a type of crisis."""
    specialty_dice: int = 0

    @classmethod
    def of(cls, role: Role) -> "Traits":
        if role.specialty:
            return cls(role.skill, role.resource, type_id(role.specialty.type), role.specialty.dice)
        return cls(role.skill, role.resource)

    def dice_on(self, crisis_type: str) -> int:
        """What the player brings to a Resolve."""
        return self.skill + self.specialty_dice if crisis_type == self.specialty else self.skill

    def among(self, crisis_types: Container[str]) -> "Traits":
        """Without a specialty that none of these calls for, so that more players are alike."""
        return self if self.specialty in crisis_types else Traits(self.skill, self.resource)


class BestAction(NamedTuple):
    gain: float
    """Turns of work that it is expected to do."""
    committed: int
    """Resources to stage; none, to resolve."""


class Staging(NamedTuple):
    committed: int
    chances: tuple[float, ...]
    """That it moves no resource, one, two, and so on."""
    cost: float
    """Of the resources that it is expected to use or lose."""


class Workload:
    def __init__(self, scenario: Scenario, table: int) -> None:
        self._scenario = scenario
        self.seats = [Traits.of(role) for role in scenario.seating.tables[table].roles]
        self.players = sorted(set(self.seats))  # one of each kind
        mean = fmean(player.skill**SKILL_PREMIUM for player in self.seats)
        self.turn_price: dict[Traits, float] = {player: player.skill**SKILL_PREMIUM / mean for player in self.players}
        self._stress_all = scenario.settings.on_failure == "stress_committed"
        self._loss_price = LOSS_COST / scenario.settings.resources.start
        self.chance = cache(scenario.chance)
        self.move_chances = cache(self._move_chances)
        self.stagings = cache(self._stagings)
        self.work = cache(self._work)
        self.wanted = cache(self._wanted)
        self.recovery = cache(self._recovery)
        recovered = {player: self.recovery(player, player.resource, player.resource)[0] for player in self.players}
        prices = [self.turn_price[player] / count for player, count in recovered.items() if count > 0]
        self.resource_price = RECOVERY_MARKUP * min(prices, default=1.0)

    def _move_chances(self, skill: int, tn: int, committed: int) -> tuple[float, ...]:
        """The chance that a Stage or a Recover fails, that it moves one resource, two, and so on."""
        at_least = [1.0, *(self.chance(skill, tn + more) for more in range(committed)), 0.0]
        return tuple(at_least[moved] - at_least[moved + 1] for moved in range(committed + 1))

    def _recovery(self, player: Traits, available: int, useful: int) -> tuple[float, int]:
        """How many useful resources a Recover is expected to bring, and how many to commit."""
        committed = min(player.resource, available, max(1, useful) if self._stress_all else available)
        move_chances = self.move_chances(player.skill, self._scenario.recover_tn, committed)
        return sum(chance * min(moved, useful) for moved, chance in enumerate(move_chances)), committed

    def _setback(self, crisis: PlayedCrisis, adds_crisis: bool) -> float:
        """The cost of a crisis's consequence. `adds_crisis` is whether the crisis that it adds has yet to appear."""
        effect = crisis.card.consequence
        cost = effect.stress * (self.resource_price + self._loss_price) + effect.complication * COMPLICATION_COST
        if adds_crisis:
            cost += min(self.work(self._scenario.crises[effect.add_crisis], False, False)[0], HOPELESS / 10)
        return cost

    def _after_resolve(
        self, crisis: PlayedCrisis, work: list[float], staged: int, player: Traits, setback: float
    ) -> float:
        """The work that is expected to be left after a Resolve."""
        extra = staged - crisis.minimum
        odds = self.chance(player.dice_on(crisis.type) + extra, crisis.resolve_tn) if extra >= 0 else 0
        if not odds:
            return 2 * HOPELESS
        lost = staged if self._stress_all else 1
        return (1 - odds) * (work[min(staged - lost, len(work) - 1)] + setback + lost * self._loss_price)

    def _stagings(self, skill: int, most: int, tn: int, stocked: bool) -> list[Staging]:
        """The Stages worth weighing: of a few resources, or of the most. Each would be slow with very large traits."""
        price, stagings = self._price(stocked), []
        for committed in (*range(1, min(most, 6)), most):
            chances = self.move_chances(skill, tn, committed)
            if chances[0] < 1 and committed:
                lost = committed if self._stress_all else 1
                moved = sum(count * chance for count, chance in enumerate(chances))
                stagings.append(
                    Staging(committed, chances, chances[0] * lost * (price + self._loss_price) + moved * price)
                )
        return stagings

    def _after_stage(
        self, work: list[float], staged: int, player: Traits, available: int, tn: int, stocked: bool
    ) -> tuple[float, int]:
        """The least work that a Stage is expected to leave, with the price of its resources; and how many to commit."""
        most = min(player.resource, player.skill, available)
        ahead = work[staged : staged + most + 1]
        ahead += work[-1:] * (most + 1 - len(ahead))
        best = (2 * HOPELESS, 0)
        for committed, chances, cost in self.stagings(player.skill, most, tn, stocked):
            left = cost + sum(map(mul, chances, ahead))
            if left < best[0]:
                best = (left, committed)
        return best

    def _price(self, stocked: bool) -> float:
        return self.resource_price * (STOCKED_SHARE if stocked else 1)

    def _work(self, crisis: PlayedCrisis, adds_crisis: bool, stocked: bool) -> list[float]:
        """The turns still needed, by the resources on the crisis. The last entry stands for any more as well."""
        resources = self._scenario.settings.resources
        top = crisis.minimum
        while top < resources.start + resources.locked:
            if self.chance(self.players[0].skill + top - crisis.minimum, crisis.resolve_tn) >= NEARLY_CERTAIN:
                break
            top += 1
        setback = self._setback(crisis, adds_crisis)
        work = [HOPELESS] * (top + 1)
        # Players of one Skill have one price, so only the best of them at each roll counts.
        by_skill = [list(players) for _, players in groupby(self.players, key=lambda player: player.skill)]
        rollers = [(max(players, key=lambda each: each.dice_on(crisis.type)), max(players)) for players in by_skill]
        for _ in range(MOST_ITERATIONS):
            before = sum(work)
            for staged in range(top, -1, -1):
                for resolver, stager in rollers:
                    resolved = self._after_resolve(crisis, work, staged, resolver, setback)
                    left, _ = self._after_stage(work, staged, stager, top - staged, crisis.stage_tn, stocked)
                    work[staged] = min(work[staged], self.turn_price[stager] + min(resolved, left))
            if before - sum(work) < 0.01:
                break
        return work

    def best_actions(
        self, crisis: PlayedCrisis, staged: int, adds_crisis: bool, stocked: bool, stage_tn: int, ready: int
    ) -> dict[Traits, BestAction]:
        """The best that each kind of player can do for a crisis."""
        work = self.work(crisis, adds_crisis, stocked)
        now = work[min(staged, len(work) - 1)]
        setback = self._setback(crisis, adds_crisis)
        best_actions = {}
        for player in self.players:
            resolved = self._after_resolve(crisis, work, staged, player, setback)
            left, committed = self._after_stage(work, staged, player, ready, stage_tn, stocked)
            best_actions[player] = (
                BestAction(now - left, committed) if left < resolved else BestAction(now - resolved, 0)
            )
        return best_actions

    def _wanted(self, crisis: PlayedCrisis, adds_crisis: bool) -> int:
        """How many resources a crisis should have before the best player rolls for it."""
        work = self.work(crisis, adds_crisis, False)
        return min(
            range(crisis.minimum, len(work)), key=lambda staged: work[staged] + staged * self.resource_price * ENOUGH
        )
