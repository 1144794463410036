import pytest

from kitgen.kit.rules import evaluator
from tests.kit.rules.rule_kits import FIRST_FIELD_LINE, found, laid_out, lines, rule_kit, shown

NEXT = "next: {refers_to: cards, required: false}"


def computed(name, source, more=""):
    return f'{name}: {{computed: "{{{{ {source} }}}}"{more}}}'


def test_fields_may_need_later_fields_other_items_and_whole_lists(write):
    fields = [
        computed("share", "worth / (kit.lists.cards | sum(attribute='worth'))"),
        computed("worth", "cost + (keywords | sum(attribute='value'))"),
        "keywords: {refers_to: keywords, many: true, required: false}",
    ]
    kit = rule_kit(write, 'name,cost,keywords\nA,3,"fly, guard"\nB,2,\n', fields)
    assert shown(kit, "{{ worth }} {{ share }}") == ["6 0.75", "2 0.25"]


def test_a_long_chain_and_a_sum_over_the_deck_take_work_in_step_with_its_length(write, monkeypatch):
    count = 1500
    monkeypatch.setattr(evaluator, "RULE_STEPS", 10 * count)
    cards = "name,next\n" + "".join(f"C{n},C{n + 1}\n" for n in range(1, count)) + f"C{count},\n"
    fields = [
        computed("rest", "(kit.lists.cards | map(attribute='depth') | max) - depth"),
        computed("depth", "next.depth + 1 if next else 0"),
        NEXT,
    ]
    kit = rule_kit(write, cards, fields)
    assert found(kit.problems) == []
    assert [(item["depth"], item["rest"]) for item in kit.lists["cards"]] == [(count - 1 - n, n) for n in range(count)]


def test_a_rule_that_goes_through_the_deck_for_each_card_meets_a_limit(write, monkeypatch):
    monkeypatch.setattr(evaluator, "RULE_STEPS", 1000)
    cards = "name\n" + "".join(f"C{n}\n" for n in range(100))
    kit = rule_kit(write, cards, [computed("twins", "kit.lists.cards | selectattr('name', 'eq', name) | length")])
    assert lines(kit.problems) == [("kit.yaml", FIRST_FIELD_LINE, "limit")]


@pytest.mark.parametrize(
    ("fields", "circle"),
    [
        ([computed("a", "b"), computed("b", "c + 1"), computed("c", "a"), computed("d", "a")], "a → b → c → a"),
        ([computed("a", "a + 1")], "a → a"),
        ([computed("a", "next.a + 1"), NEXT], 'a of "A" → a of "B" → a of "A"'),
    ],
)
def test_a_circle_is_reported_once_at_its_first_field(write, fields, circle):
    kit = rule_kit(write, "name,next\nA,B\nB,A\nC,D\nD,C\n", fields, text="{{ a + 1 }}")
    assert lines(laid_out(kit).problems) == [("kit.yaml", FIRST_FIELD_LINE, "circular-field")]
    assert kit.problems[0].message.endswith(circle)


@pytest.mark.parametrize(
    ("source", "code", "suggestion"),
    [
        ("cots + 1", "undefined-variable", "cost"),
        ("1 if true else cots", "undefined-variable", "cost"),
        ("kit.lists.keyword | length", "undefined-variable", "keywords"),
        ("cost | summ", "bad-template", "sum"),
        ("name + 1", "bad-expression", None),
        ("1e999", "bad-template", None),
        ("cost / 0", "bad-expression", None),
        ("range(10 ** 9)", "limit", None),
    ],
)
def test_a_mistaken_template_is_reported_once_at_itself(write, source, code, suggestion):
    kit = rule_kit(write, "name,cost\nA,1\nB,2\n", [computed("a", source), computed("b", "a + 1")], text="{{ b }}")
    assert lines(laid_out(kit).problems) == [("kit.yaml", FIRST_FIELD_LINE, code)]
    assert kit.problems[0].suggestion == suggestion


def test_a_cell_that_a_sound_template_cannot_use_is_reported_at_the_cell(write):
    kit = rule_kit(write, "name,hit,cost\nA,1,1\nB,two,1\nC,1,0\n", [computed("a", "hit / cost")])
    assert found(kit.problems) == [("cards.csv", 3, 3, "bad-expression"), ("cards.csv", 4, 5, "bad-expression")]


def test_a_result_is_held_to_the_fields_other_keys(write):
    kit = rule_kit(write, "name,cost\nA,1\nB,3\nC,1\n", [computed("a", "cost * 2", ", max: 5, unique: true")])
    assert lines(kit.problems) == [("cards.csv", 3, "bad-value"), ("cards.csv", 4, "duplicate-value")]


def test_copies_may_be_computed(write):
    kit = rule_kit(write, "name,rank\nA,1\nB,3\nC,4\n", [computed("copies", "4 - rank")])
    assert [(piece.name, piece.count) for piece in kit.pieces] == [("A", 3), ("B", 1)]
    kit = rule_kit(write, "name,rank\nA,1\nB,5\n", [computed("copies", "4 - rank")])
    assert lines(kit.problems) == [("cards.csv", 3, "bad-copies")]
    kit = rule_kit(write, "name,qty\nA,2\n", [computed("copies", "3")])
    assert (lines(kit.problems), kit.pieces[0].count) == ([("kit.yaml", FIRST_FIELD_LINE, "bad-value")], 2)
