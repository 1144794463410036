"""The rules engine: one game, from set-up to its ending. It holds the dice and the event deck, and makes no choice."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from kitgen.games.crisis.items import Effect, Event
from kitgen.games.crisis.play import effects
from kitgen.games.crisis.play.board import Action, Board, Strategy, Turn, allowances
from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario
from kitgen.games.crisis.play.steps import Acted, EventPlayed, FreeStaged, MilestoneReached, RoundBegan, Step, Watcher

RollDice = Callable[[int], Sequence[int]]
"""Gives the faces of so many dice."""


def unwatched(step: Step, board: Board) -> None:
    """The watcher of a game that nobody follows."""


class Match:
    def __init__(self, scenario: Scenario, roll: RollDice, deck: Sequence[Event], watch: Watcher = unwatched) -> None:
        settings = self._settings = scenario.settings
        self._roll, self._deck, self._watch = roll, list(deck), watch
        self._milestones = list(scenario.game.milestones)
        self.board = Board(
            scenario,
            ready=[0] * len(settings.tables),
            locked=settings.resources.locked,
            modes=[scenario.modes[settings.communication[0].id]],
        )
        for card in scenario.seating.starting:
            effects.set_out(self.board, scenario.crises[card.id])

    @classmethod
    def seeded(cls, scenario: Scenario, seed: int, number: int, watch: Watcher = unwatched) -> "Match":
        """A game whose dice and deck depend on the seed and its own number alone, whoever plays it and when."""
        random = Random(f"{seed}/{number}")
        deck = [event for event in scenario.game.events for _ in range(event.copies)]
        random.shuffle(deck)
        sides, fraction = scenario.settings.dice.sides, random.random
        return cls(scenario, lambda dice: [int(fraction() * sides) + 1 for _ in range(dice)], deck, watch)

    def play(self, strategy: Strategy) -> Board:
        """Plays to the end. Tables play at the same time, which here means that they take turns."""
        board = self.board
        self.free_stage(strategy.free_stage())
        while not board.ending:
            self.begin_round()
            while not board.ending and any(board.waiting):
                for table, seats in enumerate(board.waiting):
                    if seats and not board.ending:
                        self.act(table, strategy.choose(board, table))
            self.end_round()
        return board

    def free_stage(self, placements: Sequence[Mapping[PlayedCrisis, int]]) -> None:
        board = self.board
        placed = tuple(zip(allowances(board.scenario), map(dict, placements), strict=True))
        for allowance, counts in placed:
            if sum(counts.values()) != allowance.resources or not counts.keys() <= set(allowance.crises):
                raise ValueError("the rules do not allow this Free Stage Round")
            for crisis, count in counts.items():
                board.staged[crisis] += count
        board.spent = board.scenario.seating.spent
        self._watch(FreeStaged(placed), board)
        if not board.scenario.seating.rounds:
            board.ending = "time"

    def begin_round(self) -> None:
        board = self.board
        board.round += 1
        seating = board.scenario.seating
        board.waiting = [list(range(len(seated.roles))) for seated in seating.tables]
        board.turns_left = [len(seats) for seats in board.waiting]
        if board.round == seating.rounds:
            board.turns_left = [min(turns, seating.last_turns) for turns in board.turns_left]
        self._watch(RoundBegan(board.round), board)
        self._check_milestones_and_ending()

    def act(self, table: int, action: Action) -> None:
        board = self.board
        if not board.allows(table, action):
            raise ValueError(f"the rules do not allow {action}")
        board.waiting[table].remove(action.seat)
        board.turns_left[table] -= 1
        if not board.turns_left[table]:
            board.waiting[table].clear()
        skill = board.scenario.seating.tables[table].roles[action.seat].skill
        if action.kind == "stage" and action.crisis:
            self._stage(table, action, action.crisis, skill)
        elif action.kind == "resolve" and action.crisis:
            self._resolve(table, action, action.crisis)
        elif action.kind == "recover":
            self._recover(table, action, skill)
        elif action.kind == "communicate":
            self._communicate(table, action, skill)
        else:
            self._record(table, action)

    def end_round(self) -> None:
        board, settings = self.board, self._settings
        last = board.round >= board.scenario.seating.rounds
        if last and self._cut_short() and settings.win == "maps_clear":
            board.ending = board.ending or "time"
        # Complications count down first, so that an event's lasts through the rounds to come.
        board.complications = {where: rounds - 1 for where, rounds in board.complications.items() if rounds > 1}
        for _ in range(settings.events_in(board.round)):
            if self._deck and not board.ending:
                self._play_with_prerequisites(self._deck.pop(0))
        if board.ending:
            return
        if not board.staged:
            board.ending = "won"
        elif settings.overrun(len(board.staged) + len(board.events), board.usable):
            board.ending = "overrun"
        elif last:
            board.ending = "time"

    def _cut_short(self) -> bool:
        """Whether time runs out before everyone has acted in the last round."""
        seating = self.board.scenario.seating
        return seating.most_seats > seating.last_turns

    def _roll_and_count(self, dice: int) -> tuple[Sequence[int], int]:
        faces = self._roll(dice)
        lowest = self._settings.dice.success_from
        return faces, len([face for face in faces if face >= lowest])

    def _record(
        self, table: int, action: Action, faces: Sequence[int] = (), successes: int = 0, tn: int = 0, moved: int = 0
    ) -> None:
        self.board.turns.append(Turn(table, action.seat, action.kind, successes >= tn))
        if self._watch is not unwatched:
            self._watch(Acted(table, action, tuple(faces), successes, tn, moved), self.board)

    def _stress(self, committed: int) -> int:
        """Counts a failed roll's loss as Stressed Out, for the caller to take from where the action draws."""
        lost = committed if self._settings.on_failure == "stress_committed" else 1
        self.board.stressed += lost
        return lost

    def _stage(self, table: int, action: Action, crisis: PlayedCrisis, skill: int) -> None:
        board = self.board
        tn = board.stage_tn(crisis)
        faces, successes = self._roll_and_count(skill)
        if successes >= tn:
            moved = min(action.committed, 1 + successes - tn)
            board.staged[crisis] += moved
        else:
            moved = self._stress(action.committed)
        board.ready[table] -= moved
        self._record(table, action, faces, successes, tn, moved)
        if successes < tn:
            self._check_ending()

    def _recover(self, table: int, action: Action, skill: int) -> None:
        board = self.board
        tn = board.scenario.recover_tn
        faces, successes = self._roll_and_count(skill)
        if successes >= tn:
            moved = min(action.committed, 1 + successes - tn)
            board.ready[table] += moved
        else:
            moved = self._stress(action.committed)
        if action.crisis:
            board.staged[action.crisis] -= moved
        else:
            board.spent -= moved
        self._record(table, action, faces, successes, tn, moved)
        if successes < tn:
            self._check_ending()

    def _communicate(self, table: int, action: Action, skill: int) -> None:
        board = self.board
        tn = (action.mode or board.modes[0]).tn
        faces, successes = self._roll_and_count(skill)
        carried = 0
        if successes >= tn:
            board.messages += 1
            if action.to is not None:
                carried = action.committed
                board.ready[table] -= carried
                board.ready[action.to] += carried
                board.carried += carried
        self._record(table, action, faces, successes, tn, carried)
        self._check_milestones_and_ending()

    def _resolve(self, table: int, action: Action, crisis: PlayedCrisis) -> None:
        board = self.board
        faces, successes = self._roll_and_count(board.resolve_dice(crisis, table, action.seat))
        if successes >= crisis.resolve_tn:
            moved, effect = board.staged.pop(crisis), crisis.card.outcome
            del board.places[crisis]
            board.spent += moved
            board.resolved.add(crisis)
        else:
            moved, effect = self._stress(board.staged[crisis]), crisis.card.consequence
            board.staged[crisis] -= moved
        self._record(table, action, faces, successes, crisis.resolve_tn, moved)
        self._apply(effect, crisis.map)
        self._check_milestones_and_ending()

    def _play_with_prerequisites(self, drawn: Event) -> None:
        board = self.board
        chain = [drawn]
        while len(chain) <= self._settings.prerequisite_depth and chain[-1].prerequisite:
            # A prerequisite that has not been played is still in the deck, and is taken from it.
            place = next((n for n, event in enumerate(self._deck) if event.id == chain[-1].prerequisite), None)
            if place is None or chain[-1].prerequisite in board.events:
                break
            chain.append(self._deck.pop(place))
        while chain and not board.ending:
            event = chain.pop()
            board.events.append(event.id)
            self._watch(EventPlayed(event, chain[-1] if chain else None), board)
            self._apply(event.effect, event.map)
            self._check_milestones_and_ending()

    def _apply(self, effect: Effect, map_id: str) -> None:
        self._watch(effects.apply(self.board, effect, map_id), self.board)

    def _check_milestones_and_ending(self) -> None:
        """Plays the milestones that have been reached, then sees whether the game ends at once."""
        board = self.board
        for milestone in [each for each in self._milestones if effects.is_met(each.when, board)]:
            self._milestones = [each for each in self._milestones if each is not milestone]
            board.milestones.append(milestone.id)
            self._watch(MilestoneReached(milestone), board)
            self._apply(milestone.effect, "")
        self._check_ending()

    def _check_ending(self) -> None:
        board = self.board
        if not board.staged and self._settings.win == "maps_clear":
            board.ending = "won"
        elif not board.usable:
            board.ending = "stressed"
