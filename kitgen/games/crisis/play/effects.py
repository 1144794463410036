"""What an outcome, a consequence, an event or a milestone does to the board."""

from kitgen.games.crisis.items import Effect, When
from kitgen.games.crisis.play.board import Board
from kitgen.games.crisis.play.scenario import PlayedCrisis
from kitgen.games.crisis.play.steps import Applied


def apply(board: Board, effect: Effect, map_id: str) -> Applied:
    """Carries out an effect on its own map. One with no map touches them all."""
    scenario = board.scenario
    added = scenario.crises.get(effect.add_crisis)
    if added in board.staged or added in board.resolved:
        added = None
    if added:
        set_out(board, added)
    stressed = sum(_stress_one(board, map_id) for _ in range(effect.stress))
    unlocked = min(effect.unlock, board.locked)
    ready = _unlock(board, unlocked)
    if effect.complication:
        maps = [map_id] if map_id else list(scenario.tables_at)
        for each in maps:
            board.complications[each] = max(effect.complication, board.complications.get(each, 0))
    if effect.open:
        board.modes = sorted({*board.modes, scenario.modes[effect.open]})
    return Applied(effect, map_id, added, stressed, unlocked, ready)


def _unlock(board: Board, count: int) -> int:
    """Gives how many of them arrive Ready: one at a time, at the table that has fewest. The rest arrive Spent."""
    ready = 0
    while ready < count and board.scenario.settings.unlocked_arrive == "ready":
        with_room = [table for table in range(len(board.ready)) if board.room_at(table)]
        if not with_room:
            break
        board.ready[min(with_room, key=board.ready.__getitem__)] += 1
        ready += 1
    board.locked -= count
    board.spent += count - ready
    return ready


def set_out(board: Board, crisis: PlayedCrisis) -> None:
    """Puts a crisis at its location, else the next free one on its map, else in the margin."""
    place: str | None = crisis.card.location
    taken = board.places.values()
    if place in taken:
        locations = [location.id for location in board.scenario.game.map_at[crisis.card.location].locations]
        start = locations.index(crisis.card.location)
        place = next((each for each in locations[start:] + locations[:start] if each not in taken), None)
    board.places[crisis] = place
    board.staged[crisis] = 0


def _stress_one(board: Board, map_id: str) -> bool:
    """From Ready, else Spent, else Staged: the effect's own map first, and the fullest pile first."""
    near = board.scenario.tables_at.get(map_id, ())
    if tables := [table for table, ready in enumerate(board.ready) if ready]:
        board.ready[max(tables, key=lambda table: (table in near, board.ready[table]))] -= 1
    elif board.spent:
        board.spent -= 1
    elif crises := [crisis for crisis, staged in board.staged.items() if staged]:
        board.staged[max(crises, key=lambda crisis: (crisis.map == map_id, board.staged[crisis]))] -= 1
    else:
        return False
    board.stressed += 1
    return True


def is_met(when: When, board: Board) -> bool:
    return bool(
        (when.resolved and len(board.resolved) >= when.resolved)
        or (when.crisis and board.scenario.crises[when.crisis] in board.resolved)
        or (when.messages and board.messages >= when.messages)
        or (when.round and board.round >= when.round)
    )
