import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from kitgen.dice.draws import hand_distribution

CARDS = "Name,Mana Cost,Type,Qty\nRat,1,Beast,3\nFox,2,Beast,1\nBolt,2,Spell,2\nKing,7,Beast,4\nCut,1,Spell,0\n"


def test_every_small_hand_matches_brute_force():
    for deck in range(8):
        for matching in range(deck + 1):
            for drawn in range(deck + 1):
                hands = list(combinations(range(deck), drawn))
                held = Counter(sum(card < matching for card in hand) for hand in hands)
                expected = {count: Fraction(ways, len(hands)) for count, ways in held.items()}
                assert hand_distribution(deck, matching, drawn).chances() == expected


@pytest.mark.parametrize(
    ("arguments", "chance"),
    [
        (["--from", "cards", "--where", "mana_cost <= 2"], "29/30"),
        (["--where", "{{ mana_cost <= 2 }}", "--at-least", "3"], "1/6"),
        (["--where", "mana_cost <= 2 and type == 'Spell'"], "8/15"),
        (["--where", "type == 'Spell'", "--at-least", "3"], "0"),
        (["--where", "type == 'Spell'", "--at-least", "0"], "1"),
    ],
)
def test_a_draw_from_a_bare_spreadsheet_counts_copies(write, run, arguments, chance):
    write({"cards.csv": CARDS})
    assert json.loads(run("odds", "kit/cards.csv", "--draw", "3", "--json", *arguments).stdout)["chance"] == chance


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--draw", "3", "--where", "mana_cots < 2"], 1, 'did you mean "mana_cost"?'),
        (["--draw", "3", "--where", "type = 'Spell'"], 1, "compare with =="),
        (["--draw", "3", "--where", "type == Spell"], 1, "in quotes"),
        (["--draw", "3", "--where", "type == 'spell'"], 0, "letter case"),
        (["--draw", "3", "--where", "true", "--from", "crads"], 1, 'did you mean "cards"?'),
        (["--draw", "11", "--where", "true"], 1, "from a deck of 10"),
        (["--draw", "3"], 2, "go together"),
        (["--draw", "3", "--roll", "d6"], 2, "one thing at a time"),
        (["--at-least", "3"], 2, "goes with"),
    ],
)
def test_a_slip_in_a_draw_is_explained(write, run, arguments, status, said):
    write({"cards.csv": CARDS})
    result = run("odds", "kit/cards.csv", *arguments)
    assert result.exit_code == status
    assert said in result.output


def test_a_cost_of_x_is_pointed_at_and_the_hint_works(write, run):
    write({"cards.csv": CARDS.replace("Bolt,2", "Bolt,X")})
    result = run("odds", "kit/cards.csv", "--draw", "1", "--where", "mana_cost <= 2")
    assert "cards.csv:4:6: error" in result.stderr
    assert '"mana_cost is number and"' in result.stderr
    assert (
        "2/5" in run("odds", "kit/cards.csv", "--draw", "1", "--where", "mana_cost is number and mana_cost <= 2").stdout
    )
