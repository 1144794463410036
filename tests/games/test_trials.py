"""Whole games: win rates that can be worked out by hand, conservation, and the same result on any cores."""

from collections import Counter
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.games.crisis.play.board import Board
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.scenario import prepare
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.trials import STRATEGIES, Trial, run_trials
from tests.games.games import game

ONE = {"skill": 1, "resource": 1}
TINY = {
    "one die, one try": (1 / 2, {"roles": [ONE], "resources": {"start": 1}}),
    "two dice, then one": (7 / 8, {"roles": [{"skill": 1, "resource": 2}], "resources": {"start": 2}, "minutes": 5}),
    "two crises, each one try": (1 / 4, {"roles": [ONE, ONE], "crises": [{}, {}], "minutes": 3}),
    "resolve, or else recover, stage and resolve": (1 / 2 + 1 / 16, {"roles": [ONE], "minutes": 9}),
    "one round, one try": (
        5 / 16,
        {"roles": [{"skill": 4, "resource": 1}], "crises": [{"resolve_tn": 3}], "minutes": 3},
    ),
}


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(("exact", "parts"), TINY.values(), ids=TINY)
def test_tiny_games_are_won_as_often_as_worked_out(strategy, exact, parts):
    (tally,) = run_trials(game(**parts), [Trial(1500, strategy=strategy)], cores=1).values()
    assert tally.win_rate == pytest.approx(exact, abs=0.035)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_resources_are_pulled_back_when_there_are_too_few_to_go_round(strategy):
    scarce = game(roles=[{"skill": 8, "resource": 4}], crises=[{"minimum": 4}] * 3, resources={"start": 6})
    (tally,) = run_trials(scarce, [Trial(100, strategy=strategy)], cores=1).values()
    assert tally.win_rate > 0.9


def test_careful_play_communicates_for_resources_that_it_needs():
    locked_up = game(
        crises=[{"minimum": 6}],
        resources={"start": 3, "locked": 9},
        communication=[{"id": "note", "tn": 2}],
        milestones=[{"when": {"messages": 2}, "effect": {"unlock": 9}}],
    )
    (tally,) = run_trials(locked_up, [Trial(100)], cores=1).values()
    assert tally.win_rate > 0.9


@st.composite
def any_game(draw):
    small, crisis = st.integers(1, 5), st.sampled_from(["", "c0", "c1", "c2", "c3"])
    numbers = dict.fromkeys(("stress", "unlock", "complication"), st.integers(0, 3))
    effect = st.fixed_dictionaries({"add_crisis": crisis}, optional={**numbers, "open": st.just("radio")})
    kind = st.sampled_from(["fire", "flood"])
    figures = dict.fromkeys(("minimum", "stage_tn", "resolve_tn"), small)
    card = {**figures, "type": kind, "outcome": effect, "consequence": effect, "location": st.sampled_from("abdf")}
    event = {"effect": effect, "prerequisite": st.sampled_from(["", "e0", "e1"]), "map": st.sampled_from(["", "both"])}
    when = st.dictionaries(st.sampled_from(["resolved", "messages", "round"]), small, min_size=1)
    specialty = st.fixed_dictionaries({"type": kind, "dice": small})
    role = st.fixed_dictionaries({"skill": small, "resource": small}, optional={"specialty": specialty})
    return game(
        tables=2,
        roles=draw(st.lists(role, min_size=2, max_size=6)),
        crises=[{**draw(st.fixed_dictionaries(card)), "starting": n == 0 or draw(st.booleans())} for n in range(4)],
        events=draw(st.lists(st.fixed_dictionaries(event), min_size=2, max_size=4)),
        milestones=draw(st.lists(st.fixed_dictionaries({"when": when, "effect": effect}), max_size=2)),
        resources={"start": draw(st.integers(1, 30)), "locked": draw(st.integers(0, 6))},
        minutes=draw(st.integers(1, 30)),
        recover_tn=draw(st.integers(1, 3)),
        communication=[{"id": id, "tn": draw(small), "carries": draw(st.integers(0, 5))} for id in ("note", "radio")],
        unlocked_arrive=draw(st.sampled_from(["spent", "ready"])),
        on_failure=draw(st.sampled_from(["stress_one", "stress_committed"])),
        win=draw(st.sampled_from(["maps_clear", "after_events"])),
    )


@given(any_game(), st.integers(0, 1000))
def test_resources_are_conserved_in_every_state_of_every_game(played, seed):
    scenario = prepare(played)

    def watch(step, board):
        piles = [*board.ready, *board.staged.values(), board.spent, board.stressed, board.locked]
        assert sum(piles) == played.settings.resources.start + played.settings.resources.locked
        assert min(piles) >= 0
        assert all(ready <= seated.maximum for ready, seated in zip(board.ready, scenario.seating.tables, strict=True))

    for make in STRATEGIES.values():
        strategy = make(scenario)
        for number in range(3):
            assert Match.seeded(scenario, seed, number, watch).play(strategy).ending


def test_the_board_that_strategies_see_has_no_deck_and_no_dice():
    assert not {"deck", "roll", "random", "match"} & {field.name for field in fields(Board)}


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr("kitgen.model.cores.core_count", lambda: 3)
    monkeypatch.setattr("kitgen.model.workers.seconds_to_start", lambda: 0)
    events = [{"effect": {"stress": 2}}, {"effect": {"complication": 1}}, {}]
    played = game(roles=[{}] * 3, crises=[{"minimum": 3, "resolve_tn": 3}] * 3, events=events, minutes=20)
    trials = [Trial(110), Trial(110, seed=2), Trial(60, strategy="novice")]
    one, three = (run_trials(played, trials, cores=cores) for cores in (1, 3))
    assert one == three
    assert one[trials[0]] != one[trials[1]]
    assert [tally.games for tally in one.values()] == [110, 110, 60]


@pytest.mark.parametrize(
    ("won", "lost", "interval"), [(50, 50, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 0, (0.2065, 1))]
)
def test_the_interval_is_wilsons(won, lost, interval):
    assert Tally(Counter({(1, "won"): won, (1, "time"): lost})).interval == pytest.approx(interval, abs=1e-4)
