import pytest

from kitgen.expressions.scalars import BLANK, typed
from tests.layout.drawing import lay_out, words

ITEM = """
cost: 1
zero: 0
blank:
Mana Cost: 3
names: {1: one, 2: two, 010: ten}
code: 010
costs: [0, 1, "", X]
cards: [{name: a, cost: 0}, {name: b, cost: ""}, {name: c, cost: 2}]
"""


def laid_out(tmp_path, expression):
    return lay_out(tmp_path, f"size: page\nfront:\n  text: |-\n    = {{{{ {expression} }}}}", ITEM)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("names[cost], names.get(cost), names.get(cost + 1), names.get(1), names.get(code)", "one, one, two, one, ten"),
        ("names.get(3, 'none'), names.get(blank, 'none'), blank.get(1, 'none')", "none, none, none"),
        ("{1: 'one'}.get(cost), {'1': 'one'}.get(cost), kit.item.get('mana cost')", "one, one, 3"),
        ("[1, 2, 3] | select('in', names) | list", "1, 2"),
        ("cards | selectattr('cost', '==', 0) | map(attribute='name') | list", "a, b"),
        ("cards | rejectattr('cost', 'in', [0, 1]) | map(attribute='name') | list", "c"),
        ("cards | selectattr('cost', 'ne', 0) | map(attribute='name') | list", "c"),
        ("cards | selectattr('cost', 'eq', '') | map(attribute='name') | list", "b"),
        ("-blank, blank | abs", "0, 0"),
    ],
)
def test_an_expression_gives(tmp_path, expression, expected):
    assert words(laid_out(tmp_path, f"[{expression}]").leaves[0].front) == f"= {expected}"


@pytest.mark.parametrize(
    "claim",
    [
        "cost in names and cost + 1 in names and 2 in names and cost is in names",
        "zero not in names and not (cost not in names) and blank not in names",
        "cost + 1 in names.keys() and cost in names | list and 2 in '1,2'.split(',')",
        "cost in [1, 2] and cost in ['1', '2'] and '1' in costs and 1 in costs and 2 not in costs",
        "cost in '123' and zero not in '123' and 'mana cost' in kit.item",
        "blank == 0 and 0 == blank and not (blank != 0) and blank == zero and blank == 0.0 and blank != 1",
        "blank in [0, 1] and blank not in [1, 2] and 0 in [blank] and [blank, 1] == [0, 1]",
        "blank == '' and zero != '' and 0 != '' and zero not in [''] and blank != '0'",
        "blank is even and blank is not odd and blank is divisibleby 3 and blank is eq 0",
        "2 > cost == 1 >= blank == 0 < cost <= 1 and not (1 > 2 == lost)",
        "true != 'True' and cost != 'one'",
    ],
)
def test_a_claim_holds(tmp_path, claim):
    assert words(laid_out(tmp_path, claim).leaves[0].front) == "= True"


@pytest.mark.parametrize("expression", ["lost == 0", "0 != lost", "lost in names", "cost in lost", "names.get(lost)"])
def test_an_unknown_name_is_still_an_error(tmp_path, expression):
    assert [problem.code for problem in laid_out(tmp_path, expression).problems] == ["undefined-variable"]


def test_python_keeps_a_blank_and_a_zero_apart():
    assert len({BLANK, typed("0")}) == 2
