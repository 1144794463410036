import pytest

from kitgen.kit.load import load_kit
from kitgen.stats.matching import count_matching
from tests.kit.kits import flood_files
from tests.kit.rules.rule_kits import kit_files, laid_out, lines, rule_kit

CARDS = "name,side,cost,k,next\nA,tide,1,fly,B\nB,ember,2,,\n"
FIELDS = [
    "side: {choices: [tide, ember, void]}",
    "cost: {type: integer, choices: [1, 2]}",
    "k: {refers_to: keywords, many: true, required: false}",
    "next: {refers_to: cards, required: false}",
]


def warnings(problems):
    return [(each.line, each.suggestion) for each in problems if each.code == "no-match"]


def in_rule_and_layout(write, template):
    fields = [*FIELDS, f'x: {{computed: "{template}"}}']
    return warnings(laid_out(rule_kit(write, CARDS, fields, text=template)).problems)


@pytest.mark.parametrize(
    ("template", "meant"),
    [
        ("{{ 3 if side == 'tied' else 1 }}", "tide"),
        ("{{ 'Tide' != kit.item.side }}", "tide"),
        ("{{ next.side in ['tide', 'embr'] }}", "ember"),
        ("{{ 'Flyng' not in k }}", "Flying"),
        ("{{ cost is eq 3 }}", None),
        ("{{ kit.lists.cards | sort | selectattr('side', 'eq', 'Ember') | length }}", "ember"),
        ("{{ kit.lists.cards | selectattr('k', 'eq', 'Flying') | length }}", None),
        ("{% for each in k %}{{ each == 'Gard' }}{% endfor %}", "Guard"),
    ],
)
def test_a_value_that_a_field_can_never_hold_is_a_warning(write, template, meant):
    assert in_rule_and_layout(write, template) == [(12, meant), (5, meant)]


def test_what_can_hold_gets_no_warning(write):
    template = (
        "{{ side == 'void' }} {{ 'FLYING' in k }} {{ 'guard' in k }} {{ next == '' }} {{ next == 'b' }} "
        "{{ cost == '2' }} {{ 'id' in side }} {{ side | upper == 'TIDE' }} {{ side[0] == 't' }} {{ name == 'Z' }} "
        "{{ side in 'tide or ember' }} {{ k | length == 0 }} {% for cost in [7] %}{{ cost == 7 }}{% endfor %}"
    )
    assert in_rule_and_layout(write, template) == []


def test_checks_are_read_with_their_groups(write):
    checks = """checks:
  - {each: cards, require: side != 'tied'}
  - {each: cards, by: k, require: k != 'Gard' and k != 'Guard'}
  - {each: cards, by: side, require: "not group | selectattr('side', 'eq', 'embr')"}
"""
    assert warnings(rule_kit(write, CARDS, FIELDS, checks).problems) == [(14, "tide"), (15, "Guard"), (16, "ember")]


def test_a_target_number_is_never_its_name(write):
    files = flood_files()
    files["kit.yaml"] += "checks: [{each: crises, require: stage_tn != 'moderate'}]\n"
    assert len(warnings(load_kit(write(files)).problems)) == 1


def test_a_layout_is_followed_through_variables_and_parts_for_all_of_its_decks(write):
    files = kit_files(CARDS, FIELDS, "  more: {data: more.csv, layout: card, fields: {side: {choices: [moss]}}}\n")
    files["more.csv"] = "name,side\nC,moss\n"
    files["layouts/card.yaml"] = """front:
  padding: 5mm
  let: {all: "{{ kit.lists.cards }}"}
  column:
    - {when: "{{ side == 'moss' }}", text: x}
    - {when: "{{ side == 'mos' }}", text: x}
    - {each: "{{ all }}", text: "{{ item.side == 'moss' }}"}
    - {let: {side: left}, text: "{{ side == 'left' }}"}
    - {use: badge, with: {of: "{{ side }}"}}
"""
    files["layouts/parts/badge.yaml"] = "params: {of: x}\nbox: {text: \"{{ of == 'tied' }}\"}\n"
    assert lines(laid_out(load_kit(write(files))).problems) == [
        ("card.yaml", 6, "no-match"),
        ("card.yaml", 7, "no-match"),
        ("badge.yaml", 2, "no-match"),
    ]


def test_the_test_for_a_draw_is_read_too(write):
    counted = count_matching(rule_kit(write, CARDS, FIELDS), "cards", "side != 'tied'")
    assert (counted.matching, warnings(counted.problems)) == (2, [(None, "tide")])
