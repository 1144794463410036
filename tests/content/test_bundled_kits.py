"""The kits that come with kitgen have all that is promised of them, and print without a warning."""

import json
from collections import Counter

import pytest

import kitgen
from kitgen.kit.load import load_kit
from kitgen.sources.bundled import bundled_kits
from tests.net.builds import RECIPES


@pytest.fixture(scope="module")
def kit():
    return load_kit("blucifer-winter")


@pytest.fixture(scope="module")
def game(kit):
    return kit.games["crisis"].content


def test_these_kits_are_bundled():
    assert bundled_kits() == ["blucifer-winter", "free-deck", "limpet-bay", "one-shot", "river-town"]


@pytest.mark.parametrize("name", bundled_kits())
def test_a_bundled_kit_has_no_warning_and_no_waiver(builds, name):
    assert not load_kit(name).allow
    if name in RECIPES:  # it is built for the reference pictures anyway
        assert builds.warnings(name) == []
    else:
        assert [str(problem) for problem in kitgen.check(name) if problem.severity != "note"] == []


def test_two_tables_of_seven_each_have_a_maximum_of_35(game):
    assert len(game.roles) >= 18
    for table in game.settings.tables:
        seated = [role for role in game.roles if role.table == table.id and not role.spare]
        assert (len(seated), sum(role.resource for role in seated), table.maximum) == (7, 35, 35)
    assert len(game.settings.tables) == 2


def test_roles_trade_skill_against_resources(game):
    assert {(role.skill, role.resource) for role in game.roles} == {(4, 6), (5, 5), (6, 4)}


def test_there_are_24_crises_of_several_types_on_three_maps(game):
    assert len(game.crises) >= 24
    assert len({crisis.type for crisis in game.crises}) >= 6
    assert [len(each.locations) for each in game.maps] == [8, 8, 8]
    assert len({each.features for each in game.maps}) == 3
    for each in game.maps:
        assert {feature.kind for feature in each.features} >= {"river", "road", "highway", "park", "district"}


def test_one_chain_of_events_is_two_deep(game):
    needs = {event.id: event.prerequisite for event in game.events}
    assert len(needs) >= 12
    assert sum(map(bool, needs.values())) >= 3
    assert any(needs.get(prerequisite) for prerequisite in needs.values())


def test_cards_unlock_every_resource_and_milestones_open_every_mode(game):
    modes = game.settings.communication
    assert len(game.milestones) >= 5
    assert sum(count for _, _, count in game.unlocks()) == game.settings.resources.locked == 25
    assert {milestone.effect.open for milestone in game.milestones} >= {mode.id for mode in modes[1:]}
    assert [mode.tn for mode in modes] == ["difficult", "moderate", "easy"]
    assert sum(bool(milestone.when.messages) for milestone in game.milestones) >= 2


def test_the_characters_are_responders_with_every_field(kit):
    assert len(kit.games["story"].content.characters) >= 6
    for each in kit.games["story"].content.characters:
        assert each.art in [role.art for role in kit.games["crisis"].content.roles]
        assert all((each.description, each.skills, each.traits, each.stuff, each.biodata))
        assert all((each.tech_level, each.story_points))


def test_the_tokens_reference_cards_and_blank_sheet_are_there(kit):
    counts = {piece.id: piece.count for piece in kit.pieces}
    assert counts.keys() >= {"tokens/round", "tokens/complication"}
    assert counts.keys() >= {"reference/crisis", "reference/levels", "reference/story-points", "characters/blank"}


def test_every_id_is_short_enough_for_a_footer(kit):
    game, story = kit.games["crisis"].content, kit.games["story"].content
    items = (*game.roles, *game.crises, *game.events, *game.milestones, *story.characters)
    assert max(len(item.id) for item in items) <= 16


def test_the_starters_are_a_story_game_alone_and_a_free_deck():
    story, deck = load_kit("one-shot"), load_kit("free-deck")
    assert (list(story.games), len(story.games["story"].content.characters)) == (["story"], 4)
    assert not deck.games
    assert Counter(piece.layout for piece in deck.pieces)["stall"] == 12


def test_no_guide_holds_a_cards_text(kit, game):
    """Or every edit to one would lay the guides out again."""
    texts = [item.text for item in (*game.roles, *game.crises, *game.events, *game.milestones) if item.text]
    guides = json.dumps([piece.data for piece in kit.pieces if piece.deck.id == "guides"], default=str)
    assert len(texts) > 30 and json.dumps(game.events[0].name) in guides
    assert [text for text in texts if json.dumps(text) in guides] == []
