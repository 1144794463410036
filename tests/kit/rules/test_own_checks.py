import pytest

from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files
from tests.kit.rules.rule_kits import FIRST_FIELD_LINE, found, lines, rule_kit

CARDS = "name,side,cost,attack,copies\nA,tide,1,4,2\nB,tide,3,3,1\nC,ember,1,9,\nD,,1,1,0\n"
CHECK_LINE = 10


def problems_with(write, check, cards=CARDS, fields=()):
    return rule_kit(write, cards, fields, f"checks:\n  - {check}\n").problems


def test_each_item_that_fails_is_reported_at_its_cell_with_the_figures(write):
    check = '{each: cards, require: "{{ attack <= cost + 2 }}", message: "{{ name | lower }} hits too hard"}'
    problems = problems_with(write, check)
    assert found(problems) == [("cards.csv", 2, 10, "check-failed"), ("cards.csv", 4, 11, "check-failed")]
    assert problems[0].message == 'card "A": a hits too hard (attack is 4, cost is 1; 4 should be at most 3)'
    assert (problems[0].piece, problems[0].related[0][0].line) == ("cards/a", CHECK_LINE)


def test_each_group_is_checked_by_itself(write):
    check = "{each: cards, by: side, require: \"{{ group | sum(attribute='copies') == 3 }}\", message: '{{ side }}!'}"
    (problem,) = problems_with(write, check)
    assert (problem.line, problem.column) == (4, 3)
    assert problem.message == 'deck "cards", side "ember": ember! (1 should be 3)'


def test_an_item_is_in_a_group_for_each_of_its_references(write):
    check = '{each: cards, by: k, require: "{{ group | length >= k.value + 1 }}"}'
    problems = problems_with(
        write, check, 'name,k\nA,"fly, guard"\nB,Guard\n', ["k: {refers_to: keywords, many: true}"]
    )
    assert [each.message.partition(":")[0] for each in problems] == ['deck "cards", k "Flying"']


def test_the_whole_kit_is_checked_once_and_a_warning_can_be_waived(write):
    check = "{require: \"{{ 50 < kit.lists.cards | sum(attribute='copies') < 60 }}\", message: size, severity: warning}"
    kit = rule_kit(write, CARDS, (), f"checks:\n  - {check}\nallow: [check-failed]\n")
    assert [(each.severity, each.line, each.message) for each in kit.problems] == [
        ("warning", CHECK_LINE, "size (50 should be less than 4)")
    ]
    assert kit.waive(kit.problems) == []


def test_a_test_needs_no_braces(write):
    assert lines(problems_with(write, "{each: cards, require: attack < 9}")) == [("cards.csv", 4, "check-failed")]


@pytest.mark.parametrize(
    ("check", "code", "suggestion"),
    [
        ('{each: card, require: "{{ cost }}"}', "unknown-list", "cards"),
        ('{each: cards, require: "{{ cots }}"}', "undefined-variable", "cost"),
        ('{each: cards, require: "{{ cost }}", message: "{{ nme }}"}', "undefined-variable", "name"),
        ('{each: cards, by: sid, require: "{{ group }}"}', "unknown-column", "side"),
        ("{each: cards, by: side, require: \"{{ group | sum(attribute='cots') }}\"}", "bad-expression", "cost"),
        ('{each: cards, require: "{{ cost }} > 9"}', "bad-template", None),
        ('{each: cards, require: "{{ cost > }}"}', "bad-template", None),
        ('{each: cards, require: "{{ name > 1 }}"}', "bad-expression", None),
        ('{each: cards, require: "{{ name.__class__ }}"}', "undefined-variable", None),
        ('{by: side, require: "{{ 1 }}"}', "bad-value", None),
        ('{require: "{{ 0 }}", severity: warn}', "bad-value", "warning"),
        ("{each: cards}", "missing-field", None),
        ("cost < 3", "bad-value", None),
    ],
)
def test_a_mistaken_check_is_reported_once_at_itself(write, check, code, suggestion):
    problems = problems_with(write, check)
    assert lines(problems) == [("kit.yaml", CHECK_LINE, code)]
    assert problems[0].suggestion == suggestion


def test_a_total_waits_for_a_wrong_count_to_be_mended(write):
    check = "{require: \"{{ kit.lists.cards | sum(attribute='copies') == 5 }}\"}"
    assert lines(problems_with(write, check, "name,copies\nA,2\nB,three\n")) == [("cards.csv", 3, "bad-copies")]


def test_a_games_lists_and_derived_decks_can_be_checked(write):
    files = flood_files(roles_yaml=None, roles_csv="name,skill,resource\nA,5,4\nB,9,4\nC,lots,4\n")
    files["kit.yaml"] += 'checks:\n  - {each: roles, require: "{{ skill + resource in [9, 10] }}"}\n'
    problems = [each for each in found(load_kit(write(files)).problems) if each[0] == "roles.csv"]
    assert problems == [("roles.csv", 4, 3, "bad-value"), ("roles.csv", 3, 3, "check-failed")]

    kit = load_kit(write(flood_files(), "sound"))
    tokens = [piece for piece in kit.pieces if piece.deck.id == "tokens"]
    assert [item["copies"] for item in kit.lists["tokens"]] == [piece.count for piece in tokens] != []


@pytest.mark.parametrize(
    ("by", "code", "suggestion"),
    [
        ("stats.atack", "unknown-column", "stats.attack"),
        ("keywords.valeu", "unknown-column", "keywords.value"),
        ("name.first", "unknown-column", None),
        ("stats", "bad-value", None),
    ],
)
def test_a_by_that_makes_no_groups_is_a_mistake_in_the_check(write, by, code, suggestion):
    cards, fields = "name,stats.attack,keywords\nA,1,fly\n", ["keywords: {refers_to: keywords, many: true}"]
    (problem,) = problems_with(write, f"{{each: cards, by: {by}, require: 'false'}}", cards, fields)
    assert (problem.line, problem.code, problem.suggestion or None) == (CHECK_LINE + 1, code, suggestion)


def test_items_are_grouped_by_a_field_of_each_of_their_references(write):
    cards, fields = 'name,keywords\nA,"fly, guard"\nB,fly\n', ["keywords: {refers_to: keywords, many: true}"]
    check = "{each: cards, by: keywords.value, require: 'group | length == 2', message: alone}"
    (problem,) = problems_with(write, check, cards, fields)
    assert problem.message == 'deck "cards", keywords.value 1: alone (1 should be 2)'


@pytest.mark.parametrize(
    ("test", "codes"),
    [
        ("{% for card in kit.lists.cards %}{{ card.cost > 2 }}{% endfor %}", ["bad-template"]),
        ("{% set n = 1 %}{{ n > 2 }} and {{ n > 3 }}", ["bad-template"]),
        ("{% set n = 1 %} {{ n > 2 }}", ["check-failed"]),
        ("{% set n = 3 %} {{ n > 2 }}", []),
        ("{% set n = 3 %} {{ n }}", []),
    ],
)
def test_a_test_with_tags_must_give_one_answer(write, test, codes):
    assert [problem.code for problem in problems_with(write, f'{{require: "{test}"}}')] == codes


def test_a_named_difficulty_is_its_number_to_checks_and_fields(write):
    crises = "name,type,location,minimum,stage_tn,resolve_tn,outcome,consequence\n"
    crises += "A,x,weir,1,Moderate,easy,a,b\nB,x,weir,1,2,difficult,a,b\n"
    files = flood_files(crises_yaml=None, crises_csv=crises)
    files["kit.yaml"] += "decks: {crises: {fields: {resolve_tn: {max: 4}}}}\n"
    files["kit.yaml"] += 'checks: [{each: crises, require: "{{ stage_tn != 3 }}"}]\n'
    kit = load_kit(write(files))
    assert [(item["stage_tn"], item["resolve_tn"]) for item in kit.lists["crises"]] == [(3, 1), (2, 5)]
    assert [(each.line, each.code) for each in kit.problems if "_tn" in each.message] == [
        (3, "bad-value"),
        (2, "check-failed"),
    ]


def test_a_characters_scores_go_by_their_ids(write):
    settings = "format: 1\ntitle: T\nstory_game: {attributes: [Grit], skills: [{id: sail, name: Sailing}, Lore]}\n"
    settings += "decks: {characters: {fields: {attributes.grit: {max: 2}}}}\n"
    characters = "- {name: A, attributes: {Grit: 2}, skills: {SAILING: 3}}\n- {name: B, attributes: {GRIT: 3}}\n"
    kit = load_kit(write({"kit.yaml": settings, "characters.yaml": characters}))
    assert [(item["attributes"], item["skills"]) for item in kit.lists["characters"]] == [
        ({"grit": 2}, {"sail": 3, "lore": 0}),
        ({"grit": 3}, {"sail": 0, "lore": 0}),
    ]
    assert lines(kit.problems) == [("characters.yaml", 2, "bad-value")]


@pytest.mark.parametrize(
    ("test", "says_so"),
    [
        ("cost = 4 or cost = 1", True),
        ("kit.lists.cards | sum(attribute='cost') = 4", True),
        ("kit.lists.cards | sum(attribute='cost' > 4", False),
    ],
)
def test_a_lone_equals_sign_is_told_to_be_two(write, test, says_so):
    (problem,) = problems_with(write, f'{{each: cards, require: "{test}"}}')
    assert ("==" in problem.hint) == says_so


def test_a_sum_outside_its_braces_is_blamed_and_not_the_check_that_reads_it(write):
    fields = ['worth: {computed: "attack + {{ cost }}"}']
    problems = problems_with(write, "{each: cards, require: worth <= 4}", fields=fields)
    assert lines(problems) == [("kit.yaml", FIRST_FIELD_LINE, "bad-expression")]
    assert '"attack + 1"' in problems[0].message


def test_an_if_without_else_is_one_error_at_the_check(write):
    problems = problems_with(write, "{each: cards, require: cost <= 4 if side == 'tide'}")
    assert lines(problems) == [("kit.yaml", CHECK_LINE, "bad-template")]
    assert "else true" in problems[0].hint
    assert not problems_with(write, "{each: cards, require: cost <= 4 if side == 'tide' else true}")


def test_a_failure_stands_at_the_field_inside_a_group(write):
    cards = "name,outcome.text,outcome.unlock\nA,Saved,3\n"
    (problem,) = problems_with(write, "{each: cards, require: outcome.unlock <= 2, message: rich}", cards)
    assert (problem.line, problem.column) == (2, 9)
    assert problem.message == 'card "A": rich (outcome.unlock is 3; 3 should be at most 2)'
