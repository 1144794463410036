"""Who sits where, and what follows from it."""

import pytest

from kitgen.games.crisis.seating import seat
from kitgen.model.problems import KitError
from tests.games.games import game

THREE_MAPS = [{"location": place} for place in "adf"]
ROOM = game(tables=2, roles=[{"resource": 5}] * 14, crises=THREE_MAPS, resources={})


def ids(seating):
    return [" ".join(role.id for role in seated.roles) for seated in seating.tables]


@pytest.mark.parametrize(
    ("players", "maximums", "shares", "shared", "rounds"),
    [(None, [35, 35], [35, 35], 5, 9), (11, [30, 25], [30, 25], 20, 10), (17, [45, 40], [40, 35], 0, 8)],
)
def test_maximums_shares_and_rounds(players, maximums, shares, shared, rounds):
    seating = seat(ROOM, players)
    assert [(seated.maximum, seated.share) for seated in seating.tables] == list(zip(maximums, shares, strict=True))
    assert (seating.shared, seating.spent, seating.rounds) == (shared, 0, rounds)


def test_spare_roles_come_last_and_roles_repeat_only_when_they_run_out():
    played = game(tables=2, roles=[{"table": "t0", "spare": True}, {"table": "t0"}, {"table": "t1"}, {"table": "t1"}])
    assert ids(seat(played)) == ["r1", "r2 r3"]
    assert ids(seat(played, 3)) == ["r1 r0", "r2"]
    assert [role.id for _, role in seat(played, 5).order] == ["r1", "r2", "r0", "r3", "r1"]


def test_roles_with_no_table_even_the_tables_out():
    assert ids(seat(game(tables=2, roles=[{}, {}, {"table": "t0"}, {"table": "t0"}]))) == ["r2 r3", "r0 r1"]


def test_starting_crises_follow_the_head_count():
    played = game(crises=[{}, {"min_players": 3}])
    assert [len(seat(played, players).starting) for players in (2, 3)] == [1, 2]


def test_a_table_with_no_starting_crisis_places_nothing():
    seating = seat(game(tables=2, roles=[{}, {}]))
    assert ([seated.share for seated in seating.tables], seating.spent) == ([3, 0], 7)


@pytest.mark.parametrize(("players", "code"), [(0, "too-few-players"), (1, "too-few-players"), (501, "limit")])
def test_a_head_count_that_cannot_be_seated(players, code):
    with pytest.raises(KitError) as raised:
        seat(ROOM, players)
    assert [problem.code for problem in raised.value.problems] == [code]
