"""Each rule of the crisis game, on scripted dice."""

import pytest

from kitgen.games.crisis.play.board import Action
from tests.games.games import Scripted

THREE = [{}] * 3
"""Three roles of Skill 3 and Resource Trait 3: a Table Maximum of 9."""
LATER = {"starting": False}


def stocked(**parts):
    """9 Staged on c0, 3 Ready and 8 Spent, with three players yet to act."""
    play = Scripted(**{"roles": [{}] * 3, "resources": {"start": 20, "locked": 0}, "events_per_round": 0, **parts})
    play.board.ready[0], play.board.spent = 3, 8
    return play


def test_free_stage_places_each_maximum_and_the_rest_on_the_shared_map():
    crises = [{"location": place} for place in "adf"]
    play = Scripted(tables=2, roles=[{}, {"resource": 4}], crises=crises)
    assert (play.staged, play.piles) == ({"c0": 3, "c1": 4, "c2": 3}, (0, 0, 0))


def test_with_no_shared_map_the_rest_wait_as_spent():
    play = Scripted()
    assert (play.staged, play.piles) == ({"c0": 3}, (0, 7, 0))


@pytest.mark.parametrize(
    ("faces", "tn", "committed", "moved"), [("412", 1, 3, 1), ("456", 1, 3, 3), ("456", 2, 3, 2), ("456", 1, 2, 2)]
)
def test_each_extra_success_stages_one_more(faces, tn, committed, moved):
    play = stocked(crises=[{"stage_tn": tn}])
    play.act("stage", faces, "c0", committed)
    assert (play.staged, play.piles) == ({"c0": 9 + moved}, (3 - moved, 8, 0))


@pytest.mark.parametrize(("on_failure", "lost"), [("stress_one", 1), ("stress_committed", 2)])
def test_a_failure_stresses_from_where_the_action_draws(on_failure, lost):
    play = stocked(on_failure=on_failure)
    play.act("stage", "123", "c0", 2)
    assert play.piles == (3 - lost, 8, lost)
    play.act("recover", "333", None, 2)
    assert play.piles == (3 - lost, 8 - lost, 2 * lost)
    play.act("recover", "111", "c0", 2)
    assert (play.staged, play.board.stressed) == ({"c0": 9 - lost}, 3 * lost)


def test_recover_takes_spent_or_staged_resources():
    play = stocked()
    play.act("recover", "451", None, 3)
    play.act("recover", "456", "c0", 3)
    assert (play.staged, play.piles) == ({"c0": 6}, (8, 6, 0))


def test_what_the_rules_do_not_allow():
    play = stocked(tables=2, roles=[{}] * 6, crises=[{"minimum": 10}, {"location": "d"}])
    board, (ours, theirs) = play.board, play.scenario.crises.values()
    board.ready[0] = 7
    assert board.allows(0, Action("recover", 0, None, 2))
    assert not board.allows(0, Action("recover", 0, None, 3)), "past the Table Maximum"
    assert not board.allows(0, Action("stage", 0, ours, 4)), "past the Resource Trait"
    assert not board.allows(1, Action("stage", 0, theirs, 1)), "nothing Ready"
    assert not board.allows(0, Action("stage", 0, theirs, 1)), "another table's map"
    assert not board.allows(0, Action("resolve", 0, ours)), "below the minimum"
    play.act("pass")
    with pytest.raises(ValueError, match="do not allow"):
        play.match.act(0, Action("pass", 0))


def test_resolve_adds_a_die_for_each_resource_above_the_minimum_and_spends_them_all():
    play = stocked(crises=[{"minimum": 7, "resolve_tn": 3, "outcome": {"unlock": 2}}, {}], resources={"locked": 5})
    play.act("resolve", "45611", "c0")
    assert (play.staged, play.piles, play.board.locked) == ({"c1": 0}, (3, 8 + 9 + 2, 0), 3)


def test_each_failed_resolve_has_its_consequence_and_successes_do_not_carry_over():
    play = stocked(crises=[{"minimum": 8, "resolve_tn": 3, "consequence": {"stress": 1}}])
    play.act("resolve", "4511", "c0")
    play.act("resolve", "451", "c0")
    assert (play.staged, play.piles) == ({"c0": 7}, (1, 8, 4))


def test_a_failed_resolve_may_stress_all_that_is_staged():
    play = stocked(crises=[{"minimum": 9}], on_failure="stress_committed")
    play.act("resolve", "111", "c0")
    assert (play.staged, play.piles) == ({"c0": 0}, (3, 8, 9))


def test_the_dice_are_a_setting():
    play = stocked(dice={"sides": 8, "success_from": 7})
    play.act("stage", "678", "c0", 3)
    assert play.staged == {"c0": 11}


@pytest.mark.parametrize(("stress", "left"), [(2, (1, 8, 9)), (5, (0, 6, 9)), (13, (0, 0, 7))])
def test_stress_takes_ready_then_spent_then_staged(stress, left):
    play = stocked(events=[{"effect": {"stress": stress}}], events_per_round=1)
    play.next_round()
    assert (*play.piles[:2], play.staged["c0"]) == left


def test_messages_count_toward_milestones_which_open_easier_modes():
    play = stocked(
        communication=[{"id": "note", "tn": 3}, {"id": "radio", "tn": 1}],
        milestones=[{"when": {"messages": 1}, "effect": {"open": "radio"}}],
    )
    play.act("communicate", "451")
    assert (play.board.messages, play.piles) == (0, (3, 8, 0))
    play.act("communicate", "456")
    play.act("communicate", "411")
    assert (play.board.messages, play.board.milestones) == (2, ["m0"])


def test_a_milestone_is_reached_once_by_any_one_condition():
    whens = [{"resolved": 1, "round": 2}, {"crisis": "c0"}, {"round": 2}, {"crisis": "c1"}, {"resolved": 2}]
    play = stocked(crises=[{"minimum": 9}, {}], milestones=[{"when": when, "effect": "Good."} for when in whens])
    play.act("resolve", "456", "c0")
    assert play.board.milestones == ["m0", "m1"]
    play.next_round()
    assert play.board.milestones == ["m0", "m1", "m2"]


def test_complications_raise_staging_one_step_on_their_own_map_and_wear_off():
    events = [{"map": "home", "effect": {"complication": rounds}} for rounds in (2, 1)]
    crises = [{}, {"stage_tn": 2}, {"stage_tn": 5}, {}]
    play = Scripted(tables=2, roles=[{}, {}], crises=crises, events=events, events_per_round=2)
    tns = []
    for _ in range(3):
        play.next_round()
        tns.append([play.board.stage_tn(played) for played in play.board.staged])
    assert tns == [[3, 3, 5, 1], [3, 3, 5, 1], [1, 2, 5, 1]]


@pytest.mark.parametrize(
    ("depth", "rounds"),
    [(0, ["e0", "e0 e1"]), (1, ["e2 e0", "e2 e0 e1"]), (2, ["e3 e2 e0", "e3 e2 e0 e1"])],
)
def test_prerequisites_are_played_first_so_deep_and_not_counted(depth, rounds):
    events = [{"prerequisite": "e2"}, {"prerequisite": "e0"}, {"prerequisite": "e3"}, {}]
    play = Scripted(events=events, prerequisite_depth=depth)
    for expected in rounds:
        play.next_round()
        assert play.board.events == expected.split()


def test_events_follow_the_list_by_round_and_are_not_reshuffled():
    play = Scripted(events=[{}] * 5, events_per_round=[0, 2])
    counts = []
    for _ in range(5):
        play.next_round()
        counts.append(len(play.board.events))
    assert counts == [0, 2, 4, 5, 5]


def test_an_added_crisis_takes_the_next_free_location_then_the_margin_and_comes_only_once():
    crises = [{"location": "b", "minimum": 3}, *[{**LATER, "location": "b"}] * 3]
    events = [{"effect": {"add_crisis": id}} for id in ("c1", "c1", "c2", "c3", "c0")]
    play = Scripted(crises=crises, events=events, events_per_round=[4, 1])
    play.next_round()
    assert list(play.board.places.values()) == ["b", "c", "a", None]
    play.act("resolve", "456", "c0")
    play.next_round()
    assert list(play.staged) == ["c1", "c2", "c3"]


@pytest.mark.parametrize(
    ("win", "effect", "at_once", "after"),
    [("maps_clear", "", "won", "won"), ("after_events", "", None, "won"), ("after_events", "c1", None, None)],
)
def test_when_the_win_is_checked(win, effect, at_once, after):
    play = Scripted(crises=[{"minimum": 3}, LATER], events=[{"effect": {"add_crisis": effect}}], win=win)
    play.act("resolve", "456", "c0")
    assert play.board.ending == at_once
    play.next_round()
    assert play.board.ending == after


def test_lost_when_time_runs_out():
    play = Scripted(minutes=5)
    play.next_round()
    assert play.board.ending is None
    play.next_round()
    assert (play.board.ending, play.board.round) == ("time", 2)


def test_lost_at_once_when_all_are_stressed_out():
    play = Scripted(roles=THREE, resources={"start": 1, "locked": 5})
    play.act("resolve", "111", "c0")
    assert play.board.ending == "stressed"


def test_lost_when_crises_and_events_are_more_than_twice_the_resources():
    play = Scripted(events=[{}] * 5, events_per_round=[3, 1], resources={"start": 2, "locked": 9})
    play.next_round()
    assert play.board.ending is None
    play.next_round()
    assert play.board.ending == "overrun"
