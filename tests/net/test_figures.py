"""Each figure of Blucifer Winter's roles and crises stands beside its own label, as typed, and can be seen."""

import math
from pathlib import Path

import pytest
import yaml

from tests.net.paper import face

KIT = Path(__file__).parent.parent.parent / "content" / "blucifer-winter"
ROLES, CRISES, MAPS = (yaml.safe_load((KIT / f"{name}.yaml").read_bytes()) for name in ("roles", "crises", "maps"))
DIFFICULTIES = {"easy": 1, "moderate": 3, "difficult": 5}
EFFECT_WORDS = {"stress": "Stress", "complication": "Complication", "unlock": "Unlock"}
LEAST_CONTRAST = 4.5


def the_word(text, words):
    [word] = [word for word in words if word.text == text]
    return word


def figure_beside(label, words):
    figures = [word for word in words if word.text.rstrip("+").isdigit()]
    nearest = min(figures, key=lambda figure: math.dist(figure.box.middle, label.box.middle))
    assert nearest.box.gap_to(label.box) < 7, f"there is no figure beside {label.text}"
    return nearest


def contrast(area, word):
    """The ratio of the lightest to the darkest luminance where a word is printed, from 1 to 21."""
    darkest, lightest = area._replace(box=word.box).picture(pixels_a_mm=30).convert("L").getextrema()
    return ((lightest / 255) ** 2.2 + 0.05) / ((darkest / 255) ** 2.2 + 0.05)


def assert_shows(area, figure, expected, meaning):
    assert figure.text == str(expected), meaning
    assert contrast(area, figure) >= LEAST_CONTRAST, f"{meaning} is too like its ground"


@pytest.mark.parametrize("role", ROLES, ids=lambda role: role["id"])
def test_a_role_card(role, builds):
    card = face(builds.output("blucifer-winter"), f"roles/{role['id']}")
    words = card.words()
    for label, key in [("SKILL", "skill"), ("RESOURCE", "resource")]:
        assert_shows(card, figure_beside(the_word(label, words), words), role[key], key)


@pytest.mark.parametrize("role", ROLES, ids=lambda role: role["id"])
def test_both_halves_of_a_roles_tent(role, builds):
    tent = face(builds.output("blucifer-winter"), f"tents/{role['id']}")
    words, fold = tent.words(), tent.box.middle[1]
    upper_half = [word for word in words if word.box.top < fold]
    lower_half = [word for word in words if word.box.top > fold]
    for half in (upper_half, lower_half):
        for label, key in [("SKILL", "skill"), ("RESOURCE", "resource")]:
            assert_shows(tent, figure_beside(the_word(label, half), half), role[key], key)


@pytest.mark.parametrize("crisis", CRISES, ids=lambda crisis: crisis["id"])
def test_a_crisis_card(crisis, builds):
    card = face(builds.output("blucifer-winter"), f"crises/{crisis['id']}")
    words = card.words()
    for label, key in [("MINIMUM", "minimum"), ("STAGE", "stage_tn"), ("RESOLVE", "resolve_tn")]:
        expected = DIFFICULTIES.get(crisis[key], crisis[key])
        assert_shows(card, figure_beside(the_word(label, words), words), expected, key)

    if "min_players" in crisis:
        figure = figure_beside(the_word("START", words), words)
        assert_shows(card, figure, f"{crisis['min_players']}+", "min_players")

    number, name = location_of(crisis)
    # The title or the text may hold the same word, further up.
    place = max((word for word in words if word.text == name.split()[0]), key=lambda word: word.box.top)
    same_line = [word for word in words if place.box.top < word.box.middle[1] < place.box.bottom]
    assert_shows(card, figure_beside(place, same_line), number, "the location's number")

    outcome, consequence = the_word("Outcome:", words), the_word("Consequence:", words)
    for key, top, bottom in [("outcome", outcome, consequence), ("consequence", consequence, place)]:
        sentences = [word for word in words if top.box.top < word.box.middle[1] < bottom.box.top]
        assert_effect(card, sentences, crisis[key])


def location_of(crisis):
    """Its number on its map, and its name."""
    for city_map in MAPS:
        for number, location in enumerate(city_map["locations"], 1):
            if location["id"] == crisis["location"]:
                return number, location["name"]
    raise AssertionError(f"no map has {crisis['location']}")


def assert_effect(card, words, effect):
    """Each amount is the first figure after its own word, and an effect that has none does not have the word."""
    amounts = effect if isinstance(effect, dict) else {}
    texts = [word.text for word in words]
    for key, label in EFFECT_WORDS.items():
        assert (label in texts) == (key in amounts), key
        if key in amounts:
            figure = next(word for word in words[texts.index(label) :] if word.text.isdigit())
            assert_shows(card, figure, amounts[key], key)
