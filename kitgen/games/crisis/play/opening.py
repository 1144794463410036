"""The careful Free Stage Round: the placing that leaves the least work."""

from collections import Counter
from collections.abc import Sequence

from kitgen.games.crisis.play.board import Allowance, allowances
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario
from kitgen.games.crisis.play.workload import Workload

SHARED_WORK_WEIGHT = 0.85
"""Work on a shared map weighs less, since either table can take it up."""
PASSES = 3


def plan_opening(scenario: Scenario, workloads: Sequence[Workload]) -> list[Counter[PlayedCrisis]]:
    """Each allowance is placed as well as it can be given the others, over and over, since they meet on shared maps."""
    every = allowances(scenario)
    placed: list[Counter[PlayedCrisis]] = [Counter() for _ in every]
    for _ in range(PASSES):
        for index in reversed(range(len(every))):
            placed[index].clear()
            placed[index] = _place(every[index], sum(placed, Counter()), workloads)
    return placed


def _place(allowance: Allowance, others: Counter[PlayedCrisis], workloads: Sequence[Workload]) -> Counter[PlayedCrisis]:
    """A knapsack problem: `best` holds, for each number of resources used, the least work and the counts for it."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for crisis in allowance.crises:
        workload = workloads[crisis.tables[0] if allowance.table is None else allowance.table]
        work = workload.work(crisis, bool(crisis.card.consequence.add_crisis), False)
        work = work[min(others[crisis], len(work) - 1) :]
        weight = SHARED_WORK_WEIGHT if crisis.shared else 1
        following: dict[int, tuple[float, tuple[int, ...]]] = {}
        for used, (total, counts) in best.items():
            for count, left in enumerate(work[: allowance.resources - used + 1]):
                entry = (total + weight * left, (*counts, count))
                following[used + count] = min(entry, following.get(used + count, entry))
        best = following
    placed = Counter(dict(zip(allowance.crises, min(best.values())[1], strict=True)))
    # All must be placed, even where they are of no more use.
    for spare in range(allowance.resources - placed.total()):
        placed[allowance.crises[spare % len(allowance.crises)]] += 1
    return placed
