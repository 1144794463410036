"""Novice play: naive play, but for the three printed tips.

1. Deal with your own table's map first.
2. Wait for even odds before you roll.
3. Let the player with the best dice Resolve.
"""

from collections import Counter

from kitgen.games.crisis.play.board import Action, Board
from kitgen.games.crisis.play.naive import Naive, nearest_to_done
from kitgen.games.crisis.play.scenario import PlayedCrisis

EVEN = 1 / 2


class Novice(Naive):
    def _next_to_place_on(self, crises: tuple[PlayedCrisis, ...], placed: Counter[PlayedCrisis]) -> PlayedCrisis:
        """Its own crises come first, until each has even odds."""
        waiting = tuple(crisis for crisis in crises if not crisis.shared and not self._is_even(crisis, placed[crisis]))
        return super()._next_to_place_on(waiting or crises, placed)

    def _is_even(self, crisis: PlayedCrisis, staged: int) -> bool:
        """For the best dice at its own table."""
        dice = max(crisis.dice[crisis.tables[0]]) + staged - crisis.minimum
        return staged >= crisis.minimum and self._chance(dice, crisis.resolve_tn) >= EVEN

    def choose(self, board: Board, table: int) -> Action:
        seats = board.waiting[table]
        in_reach = board.within_reach(table)
        first = [crisis for crisis in in_reach if not crisis.shared] or in_reach
        odds, resolve = self._likeliest_resolve(board, table, seats, first)
        last_turn = board.round == self._scenario.seating.rounds and board.turns_left[table] == 1
        if resolve and (odds >= EVEN or last_turn):
            return resolve
        seats = self._best_dice_last(table, seats, nearest_to_done(board, first))
        if action := self._stage(board, table, seats[0], first) or self._recover(board, table, seats[0], first):
            return action
        # Nothing can be done at even odds for the crises that come first.
        odds, resolve = self._likeliest_resolve(board, table, seats, in_reach)
        if resolve and odds >= EVEN:
            return resolve
        return self._stage(board, table, seats[0], in_reach) or self._anything_else(board, table, seats[0], in_reach)

    def _best_dice_last(self, table: int, seats: list[int], next_crisis: PlayedCrisis | None) -> list[int]:
        """Seat order, but whoever has the best dice for the next crisis keeps their turn for it."""
        if next_crisis is None:
            return seats
        best = max(seats, key=next_crisis.dice[table].__getitem__)
        return [*(seat for seat in seats if seat != best), best]

    def _stage(self, board: Board, table: int, seat: int, crises: list[PlayedCrisis]) -> Action | None:
        """A Stage on one of these crises, if it has even odds."""
        role = self._scenario.seating.tables[table].roles[seat]
        if not board.ready[table]:
            return None
        likely = [crisis for crisis in crises if self._chance(role.skill, board.stage_tn(crisis)) >= EVEN]
        nearest = nearest_to_done(board, likely)
        return Action("stage", seat, nearest, min(role.resource, board.ready[table])) if nearest else None

    def _recover(self, board: Board, table: int, seat: int, crises: list[PlayedCrisis]) -> Action | None:
        """A Recover of Spent resources for these crises, if it has even odds."""
        role = self._scenario.seating.tables[table].roles[seat]
        count = min(role.resource, board.recoverable(table, None))
        if crises and count and self._chance(role.skill, self._scenario.recover_tn) >= EVEN:
            return Action("recover", seat, None, count)
        return None
