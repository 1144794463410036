"""Guards the balance of the bundled games loosely, with a few seeded games. docs/balancing.md has the long runs."""

from dataclasses import replace
from functools import cache

import pytest

from kitgen.games.crisis.checks import check_room
from kitgen.games.crisis.play.board import Turn
from kitgen.games.crisis.play.trials import Trial, run_trials
from kitgen.games.crisis.seating import seat
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices


@cache
def winter(preset=None):
    kit = load_kit("blucifer-winter", Choices(preset=preset))
    assert not kit.problems
    return kit.games["crisis"].content


def play(game, games, strategy, **conditions):
    (tally,) = run_trials(game, [Trial(games, strategy=strategy, **conditions)], cores=1).values()
    assert tally.ended(in_round=1) < 0.05 * games
    return tally


def test_first_timers_win_more_often_than_not_and_the_tips_help():
    game = winter()
    tally = play(game, 150, "novice")
    assert 0.45 <= tally.win_rate <= 0.75
    assert 0.15 <= play(game, 100, "naive").win_rate <= tally.win_rate - 0.1
    assert play(replace(game, settings=replace(game.settings, seconds_per_turn=60)), 100, "novice").win_rate >= 0.2
    for cards in ("crises", "events", "milestones"):
        assert set(getattr(tally, cards)) == {card.id for card in getattr(game, cards)}


@pytest.mark.parametrize("players", [10, 12, 18])
def test_first_timers_have_a_game_at_other_head_counts(players):
    assert 0.3 <= play(winter(), 60, "novice", players=players).win_rate <= 0.87


def test_the_short_preset():
    assert winter("short").settings.minutes == 30
    assert 0.35 <= play(winter("short"), 100, "novice").win_rate <= 0.75


def test_the_expert_preset_needs_every_seat():
    tally = play(winter("expert"), 80, "careful")
    assert 0.45 <= tally.win_rate <= 0.78
    resolved = [tally.turns[Turn(table, place, "resolve", True)] for table in range(2) for place in range(7)]
    assert min(resolved) >= 0.35 * tally.games


@pytest.mark.parametrize("preset", [None, "expert", "short"])
def test_every_head_count_has_enough_turns_and_events(preset):
    game = winter(preset)
    prerequisites = len({event.prerequisite for event in game.events if event.prerequisite})
    for players in range(10, 19):
        assert check_room(game, players) == []
        drawn = [game.settings.events_in(number) for number in range(1, seat(game, players).rounds)]
        assert all(drawn) and sum(drawn) + prerequisites <= len(game.events)


def test_the_starter_can_be_won_and_lost():
    game = load_kit("river-town").games["crisis"].content
    assert 0.3 <= play(game, 100, "novice").win_rate <= 0.95
