"""Rolls against brute force: every way for the dice to fall is listed, and scored by the rule in words."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.dice import totals
from kitgen.dice.effort import operations_for
from kitgen.dice.notation import read_roll
from kitgen.dice.roll import RollTooLarge
from kitgen.dice.totals import distribution_of
from kitgen.model.problems import BadValue

KIT_DICE = {"battle": [0, 0, 1, 1, 1, 2], "wild": [5, -2, 5, 0], "curse": [-1, -3], "same": [1, 1]}
FACES = {"2": [1, 2], "4": [1, 2, 3, 4], "F": [-1, 0, 1], "[wild]": KIT_DICE["wild"], "[curse]": KIT_DICE["curse"]}
COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


def chances(typed, depth=9):
    return distribution_of(read_roll(typed, KIT_DICE, depth)).chances()


def falls_of_one_die(faces, depth):
    """Each run of faces that one die can show, with its chance."""
    for face in faces:
        if face == max(faces) and depth:
            for rest, chance in falls_of_one_die(faces, depth - 1):
                yield [face, *rest], chance / len(faces)
        else:
            yield [face], Fraction(1, len(faces))


def by_brute_force(count, faces, depth, selection, selected, counts):
    found = Counter()
    for fall in product(list(falls_of_one_die(faces, depth)), repeat=count):
        dice = sorted((run for run, _ in fall), key=sum)
        dropped = count - selected
        kept = {"": dice, "kh": dice[dropped:], "kl": dice[:selected], "dl": dice[selected:], "dh": dice[:dropped]}
        shown = [face for run in kept[selection] for face in run]
        chance = Fraction(1)
        for _, each in fall:
            chance *= each
        found[sum(map(counts, shown)) if counts else sum(shown)] += chance
    return found


@st.composite
def pools(draw, depth):
    die, count, explodes = draw(st.sampled_from(list(FACES))), draw(st.integers(0, 3)), draw(st.booleans())
    faces, typed = FACES[die], f"{count}d{die}{'!' * explodes}"
    if die == "[wild]" and explodes:
        count, typed = min(count, 2), f"{min(count, 2)}d{die}!"
    selection, selected = draw(st.sampled_from(["", "", "kh", "kl", "dl", "dh"])), draw(st.integers(0, count))
    typed += f"{selection}{selected}" if selection else ""
    counts = None
    if not (explodes and selection) and draw(st.booleans()):
        sign, target = draw(st.sampled_from(list(COMPARE))), draw(st.sampled_from(faces))
        if any(COMPARE[sign](face, target) for face in faces):
            typed, counts = f"{typed}{sign}{target}", lambda face: COMPARE[sign](face, target)
    return typed, by_brute_force(count, faces, depth * explodes, selection, selected, counts)


@settings(max_examples=150)
@given(pools(depth=2), pools(depth=2), st.sampled_from([1, -1]), st.integers(-3, 3))
def test_any_roll_matches_brute_force(first, second, sign, modifier):
    expected = Counter()
    for (one, one_chance), (other, other_chance) in product(first[1].items(), second[1].items()):
        expected[one + sign * other + modifier] += one_chance * other_chance
    typed = f"{first[0]} {'+' if sign > 0 else '-'} {second[0]}{modifier:+}"
    assert list(chances(typed, depth=2).items()) == sorted(expected.items())


@pytest.mark.parametrize(
    ("typed", "at_least", "expected"),
    [
        ("2d6", 10, "1/6"),
        ("2D6 + 1", 10, "5/18"),
        ("2d6+-1", 10, "1/12"),
        ("2d6−1", 10, "1/12"),
        ("d20", 20, "1/20"),
        ("d%", 96, "1/20"),
        ("4d6kh3", 18, "7/432"),
        ("4d6dl1", 18, "7/432"),
        ("2d20kl1", 11, "1/4"),
        ("2d20kh", 11, "3/4"),
        ("5d6>=4", 3, "1/2"),
        ("5d6 ≥ 4", 5, "1/32"),
        ("1d6!", 13, "1/36"),
        ("1d6!", 60, f"1/{6**10}"),
        ("4dF", 4, "1/81"),
        ("3d[battle]", 6, "1/216"),
        ("-d4+10", 9, "1/4"),
        ("7", 7, "1"),
    ],
)
def test_the_usual_rolls(typed, at_least, expected):
    assert str(distribution_of(read_roll(typed, KIT_DICE)).chance(at_least)) == expected


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("", "such as 2d6+1"),
        ("2d", "sides after the d"),
        ("2d6+", "add a number"),
        ("2w6", "written with d"),
        ("2d6 1d4", "put + or -"),
        ("2d6*2", "only add and subtract"),
        ("d20+5>=15", "--at-least"),
        ("2d6>=7", "--at-least"),
        ("5d6=>4", "write >="),
        ("5d6>=", "face to compare"),
        ("4d6kh5", "keep fewer"),
        ("4d6h3", "4d6kh3"),
        ("1d6!3", "--depth"),
        ("4d6kh3!", "straight after the die"),
        ("4d6!kh3>=4", "two of the three"),
        ("d1!", "remove the !"),
        ("d[same]!", "remove the !"),
        ("d0", "d10"),
        ("3d[batle]", 'did you mean "battle"?'),
        ("3d[battle", "close"),
        ("3dbattle", "square brackets"),
    ],
)
def test_a_slip_comes_with_its_fix(typed, fix):
    with pytest.raises(BadValue) as caught:
        read_roll(typed, KIT_DICE)
    assert fix in caught.value.hint


@pytest.mark.parametrize(
    "typed", ["101d6", "60d6+60d6", "d1001", "100d100", "50d100kh25", "100d20!", "9" * 150 + "d6", "1+" * 200 + "1"]
)
def test_a_roll_too_large_is_refused_before_any_work(typed, monkeypatch):
    monkeypatch.setattr(totals, "_one_die", None)
    monkeypatch.setattr(totals, "_ranks", None)
    with pytest.raises(RollTooLarge, match="limit"):
        chances(typed)


@pytest.mark.parametrize("typed", ["100d6", "100d10>=8", "20d20kh10", "10d10!kh5", "3d1000kh1", "20d6!", "30d6!>=5"])
def test_large_rolls_of_real_games_are_within_the_limit(typed):
    assert operations_for(read_roll(typed, {})) > 0
