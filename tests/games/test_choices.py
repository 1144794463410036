"""Specialties, carried resources, unlocks that arrive Ready, the last round, and how each strategy uses them."""

import pytest

from kitgen.games.crisis.play.board import Action
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.naive import Naive
from kitgen.games.crisis.play.novice import Novice
from kitgen.games.crisis.play.scenario import prepare
from kitgen.games.crisis.play.trials import STRATEGIES, Trial, run_trials
from kitgen.games.crisis.seating import seat
from tests.games.games import Scripted, game

TWO_TABLES = {"tables": 2, "roles": [{"resource": 4}] * 4, "crises": [{}, {"location": "d"}]}


def test_a_specialty_adds_dice_to_resolve_its_own_type_and_to_nothing_else():
    roles = [{"specialty": {"type": "Fire", "dice": 2}, "resource": 1}] * 3
    played = Scripted(roles=roles, crises=[{"minimum": 3}, {"type": "flood"}], resources={"start": 3})
    played.act("resolve", "11114", "c0")  # Scripted asserts the number of dice
    played.act("recover", "444", committed=1)
    played.act("stage", "444", "c1", 1)
    played.next_round()
    played.act("resolve", "114", "c1")
    assert played.board.ending == "won"


@pytest.mark.parametrize(
    ("arrive", "before", "ready", "spent"),
    [
        ("spent", [0, 0], [0, 0], 7),
        ("ready", [0, 0], [4, 3], 0),
        ("ready", [5, 0], [6, 6], 0),
        ("ready", [7, 5], [8, 8], 3),
    ],
)
def test_unlocked_resources_go_to_the_poorest_table_with_room(arrive, before, ready, spent):
    played = Scripted(
        **TWO_TABLES,
        resources={"start": 2, "locked": 7},
        unlocked_arrive=arrive,
        milestones=[{"when": {"round": 2}, "effect": {"unlock": 7}}],
    )
    played.board.ready = before
    played.next_round()
    assert (played.board.ready, played.board.spent) == (ready, spent)


@pytest.mark.parametrize(("faces", "ready"), [([4, 4, 1], [2, 3]), ([4, 1, 1], [5, 0])])
def test_a_message_carries_only_if_it_is_delivered(faces, ready):
    played = Scripted(**TWO_TABLES, communication=[{"id": "note", "tn": 2, "carries": 3}])
    played.board.ready, played.faces = [5, 0], faces
    played.match.act(0, Action("communicate", 0, committed=3, to=1))
    assert (played.board.ready, played.board.stressed) == (ready, 0)


@pytest.mark.parametrize(("ready", "most"), [([5, 0], 3), ([2, 0], 2), ([5, 7], 1)])
def test_a_message_carries_what_the_mode_the_sender_and_the_table_maximum_allow(ready, most):
    played = Scripted(**TWO_TABLES, communication=[{"id": "note", "tn": 2, "carries": 3}])
    played.board.ready = ready
    assert played.board.allows(0, Action("communicate", 0, committed=most, to=1))
    assert not played.board.allows(0, Action("communicate", 0, committed=most + 1, to=1))


@pytest.mark.parametrize(
    ("players", "seconds", "rounds", "turns"), [(7, 45, 9, 63), (5, 45, 12, 58), (6, 45, 10, 60), (7, 60, 7, 49)]
)
def test_every_turn_that_ends_in_time_is_played(players, seconds, rounds, turns):
    endless = game(
        roles=[{}] * players, crises=[{"minimum": 50, "stage_tn": 9}], seconds_per_turn=seconds, recover_tn=9
    )
    scenario = prepare(endless)
    board = Match.seeded(scenario, 1, 0).play(Naive(scenario))
    assert (seat(endless).rounds, board.round, len(board.turns), board.ending) == (rounds, rounds, turns, "time")


def first_choice(strategy, staged, ready=0, **parts):
    played = Scripted(**parts)
    played.board.staged = {played.scenario.crises[id]: count for id, count in staged.items()}
    played.board.ready[0] = ready
    action = strategy(played.scenario).choose(played.board, 0)
    return action.kind, action.seat, action.crisis.card.id


def test_only_the_novice_deals_with_its_own_map_first():
    parts = {"tables": 2, "roles": [{}] * 4, "crises": [{"minimum": 2}, {"location": "f"}], "ready": 2}
    assert first_choice(Novice, {"c0": 0, "c1": 1}, **parts)[::2] == ("stage", "c0")
    assert first_choice(Naive, {"c0": 0, "c1": 1}, **parts)[::2] == ("resolve", "c1")


def test_only_the_novice_waits_for_even_odds():
    parts = {"roles": [{"skill": 4}] * 2, "crises": [{"resolve_tn": 3}], "ready": 2}
    assert first_choice(Novice, {"c0": 1}, **parts)[0] == "stage"
    assert first_choice(Novice, {"c0": 2}, **parts)[0] == "resolve"
    assert first_choice(Naive, {"c0": 1}, **parts)[0] == "resolve"


def test_only_the_novice_lets_the_best_dice_resolve():
    roles = [{}, {"skill": 4}, {"specialty": "fire"}]
    assert first_choice(Novice, {"c0": 1}, roles=roles) == ("resolve", 2, "c0")
    assert first_choice(Naive, {"c0": 1}, roles=roles) == ("resolve", 0, "c0")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_an_idle_table_supplies_a_busy_one(strategy):
    lopsided = game(
        tables=2,
        roles=[{"skill": 8, "resource": 4}] * 4,
        crises=[{"minimum": 21}],
        resources={"start": 40},
        communication=[{"id": "note", "tn": 1, "carries": 8}],
        minutes=10,
    )
    trials = [Trial(40, strategy=strategy), Trial(40, strategy=strategy, without="messages")]
    talking, silent = run_trials(lopsided, trials, cores=1).values()
    assert talking.carried[0] == 0 and talking.win_rate > silent.win_rate + 0.2
