import pytest

from kitgen.games import references
from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files, piece
from tests.kit.rules.rule_kits import FIRST_FIELD_LINE, found, kit_files, laid_out, lines, rule_kit, shown

KEYWORDS = "keywords: {refers_to: keywords, many: true, required: false}"


def test_each_wrong_cost_is_one_error_at_its_cell_though_rules_and_layout_read_it(write):
    kit = rule_kit(
        write,
        "name,cost\nA,12\nB,three\nC,\nD,-1\nE,8\n",
        ["cost: {type: integer, min: 0, max: 8}", 'half: {computed: "{{ 8 / cost }}"}'],
        'checks: [{each: cards, require: "{{ cost == 8 }}"}]',
        text="{{ 8 / cost }} {{ half }}",
    )
    problems = laid_out(kit).problems
    codes = ["bad-value", "bad-value", "missing-field", "bad-value"]
    assert found(problems) == [("cards.csv", line, 3, code) for line, code in enumerate(codes, 2)]
    assert problems[0].message == 'card "A": cost must be 8 or less, not 12'


@pytest.mark.parametrize(
    ("field", "cell", "template", "expected"),
    [
        ("integer", "03", "{{ x }} {{ x + 1 }}", "03 4"),
        ("integer", "−2", "{{ x }} {{ x + 1 }}", "−2 -1"),
        ("integer", '"3,00"', "{{ x }} {{ x + 1 }}", "3,00 4"),
        ("number", "1.50", "{{ x }} {{ x * 2 }}", "1.50 3"),
        ("boolean", "off", "{{ x }} {{ 'T' if x else 'F' }} {{ x == false }}", "off F True"),
        ("boolean", "X", "{{ x }} {{ 'T' if x else 'F' }} {{ x == true }}", "X T True"),
        ("{type: integer, choices: [1, 2]}", "02", "{{ x }}", "02"),
        ("{type: integer, many: true}", '"01, 2"', "{{ x }} = {{ x | sum }}", "01, 2 = 3"),
        ("{many: true, required: false}", "", "{{ x | length }}", "0"),
        ("{type: integer, required: false}", "", "[{{ x }}] {{ x + 1 }}", "[] 1"),
    ],
)
def test_a_field_prints_as_typed_and_works_as_its_type(write, field, cell, template, expected):
    assert shown(rule_kit(write, f"name,x\nA,{cell}\n", [f"x: {field}"]), template) == [expected]


def test_a_wrong_choice_is_offered_the_nearest(write):
    kit = rule_kit(write, "name,side\nA,Tide\nB,embr\nC,tide\n", ["side: {choices: [tide, ember]}"])
    assert [(each.line, each.suggestion) for each in kit.problems] == [(2, "tide"), (3, "ember")]


def test_unique_ignores_case_spelling_and_blanks(write):
    fields = ["name: {unique: true}", "n: {type: integer, unique: true, required: false}"]
    kit = rule_kit(write, "name,n\nA,1\nB,\nC,\na,01\n", fields)
    assert found(kit.problems) == [("cards.csv", 5, 1, "duplicate-value"), ("cards.csv", 5, 3, "duplicate-value")]
    assert kit.problems[0].related[0][0].line == 2


def test_a_mistake_that_kitgen_finds_anyway_is_not_repeated(write):
    kit = rule_kit(write, "id,name,qty\na,A,x\na,B,4\n", ["id: {unique: true}", "copies: {type: integer, max: 3}"])
    assert sorted(found(kit.problems)) == [
        ("cards.csv", 2, 5, "bad-copies"),
        ("cards.csv", 3, 1, "duplicate-id"),
        ("cards.csv", 3, 5, "bad-value"),
    ]


def test_fields_are_found_under_headers_and_in_groups(write):
    fields = ["Mana Cost: integer", "stats.attack: {type: integer, max: 5}", "name: {unique: true}"]
    kit = rule_kit(write, "Title,Mana Cost,Stats.Attack,Stats.Note\nA,1,+2,x\n", fields)
    assert shown(kit, "{{ name }} {{ mana_cost + stats.attack }} {{ stats.attack }} {{ stats.note }}") == ["A 3 +2 x"]
    kit = rule_kit(write, "Title,Mana Cost,Stats.Attack\nA,1,6\n", fields)
    assert found(kit.problems) == [("cards.csv", 2, 5, "bad-value")]


@pytest.mark.parametrize(
    ("field", "code", "suggestion"),
    [
        ("cost: {type: integr}", "bad-value", "integer"),
        ("cost: {maxx: 3}", "unknown-key", "max"),
        ("cost: {type: text, min: 1}", "bad-value", None),
        ("cost: {min: 3, max: 1}", "bad-value", None),
        ("cost: {type: integer, choices: [one]}", "bad-value", None),
        ("cost: {refers_to: keyword}", "unknown-list", "keywords"),
        ("cost: {refers_to: keywords, type: integer}", "bad-value", None),
        ('cost: {computed: "{{ 1 }}"}', "bad-value", None),
        ("cots: integer", "unknown-column", "cost"),
        ("cots: {required: false}", "unknown-column", "cost"),
    ],
)
def test_a_mistaken_declaration_is_reported_once_at_itself(write, field, code, suggestion):
    kit = rule_kit(write, "name,cost\nA,1\nB,2\n", [field])
    assert lines(laid_out(kit).problems) == [("kit.yaml", FIRST_FIELD_LINE, code)]
    assert kit.problems[0].suggestion == suggestion


def test_a_reference_is_the_item_that_its_id_or_name_means(write):
    keywords = 'id,name,text\nfly,Flying,Up.\nrun,"Hit, and run",Away.\n'
    kit = rule_kit(write, 'name,keywords\nA,"FLYING, run"\nB,"Hit, and run"\nC,\n', [KEYWORDS], keywords=keywords)
    assert shown(kit, "{{ keywords | join('/', 'text') }}") == ["Up./Away.", "Away.", ""]
    assert shown(kit, "{{ keywords }}")[0] == "Flying, Hit, and run"
    assert shown(kit, "{{ 'fly' in keywords }} {{ 'Flying' in keywords }}")[:2] == ["True True", "False False"]


def test_each_reference_that_leads_nowhere_or_to_several_is_an_error(write):
    cards = 'name,keywords,next\nA,"Flyng, Gard",B\nB,,b-2\nB,,\n'
    kit = rule_kit(write, cards, [KEYWORDS, "next: {refers_to: cards, required: false}"], text="{{ next.name }}")
    problems = laid_out(kit).problems
    assert [(each.line, each.code, each.suggestion) for each in problems] == [
        (2, "unknown-reference", "Flying"),
        (2, "unknown-reference", "guard"),
        (2, "ambiguous-reference", None),
    ]


def test_references_into_an_unreadable_list_add_no_errors(write):
    files = kit_files("name,keywords\nA,Flying\n", [KEYWORDS], 'checks: [{require: "{{ kit.lists.keywords }}"}]')
    del files["keywords.csv"]
    assert lines(laid_out(load_kit(write(files))).problems) == [("kit.yaml", 3, "missing-file")]


def test_a_cycle_of_references_can_be_printed_compared_and_sorted(write):
    kit = rule_kit(write, "name,back\nB,A\nA,B\n", ["back: {refers_to: cards}"])
    assert shown(kit, "{{ back.back.back }} {{ [back, back.back] | sort }} {{ back == back.back }}") == [
        "A A, B False",
        "B A, B False",
    ]
    assert shown(kit, "{{ kit.lists.cards | map(attribute='back') | unique | list }}")[0] == "A, B"
    assert shown(kit, "{{ kit.lists.cards | join('+', 'back.back.name') }}")[0] == "B+A"
    assert "back: A" in shown(kit, "{{ kit.item }}")[0]
    assert "cards/a" in repr(kit)


def test_the_search_for_what_was_meant_does_not_grow_with_the_list(monkeypatch):
    compared = []
    nearest = references.nearest
    monkeypatch.setattr(references, "nearest", lambda word, names: compared.append(len(names)) or nearest(word, names))
    near = references.NearNames(f"{number:04} Dragon {number:04}" for number in range(10_000))
    assert near.hint("x1234 Dragon 1234")[1] == near.hint("1234 Dragon 1234x")[1] == "1234 Dragon 1234"
    assert max(compared) <= 240


def test_fields_narrow_and_extend_a_games_list(write):
    files = flood_files(roles_yaml=None, roles_csv="name,skill,resource,pronouns,Foe\nA,5,4,she,b\nB,9,4,,\n")
    files["kit.yaml"] += (
        "decks:\n  roles:\n    fields:\n      skill: {type: integer, max: 8}\n      pronouns: {required: false}\n"
        "      foe: {refers_to: roles, required: false}\n      sum: {computed: '{{ skill + resource }}'}\n"
    )
    kit = load_kit(write(files))
    assert [place for place in found(kit.problems) if place[0] == "roles.csv"] == [("roles.csv", 3, 3, "bad-value")]
    data = piece(kit, "roles/a").data
    assert (data["pronouns"], data["foe"].name, data["sum"]) == ("she", "B", 9)


@pytest.mark.parametrize("declaration", ["{computed: '{{ 1 }}'}", "{required: false}"])
def test_a_field_cannot_take_the_name_of_a_games_variable(write, declaration):
    files = flood_files()
    line = files["kit.yaml"].count("\n") + 1
    files["kit.yaml"] += f"decks: {{crises: {{fields: {{odds: {declaration}}}}}}}\n"
    errors = [each for each in load_kit(write(files)).problems if each.severity == "error"]
    assert lines(errors) == [("kit.yaml", line, "duplicate-column")]


@pytest.mark.parametrize("outer", ["cost", "keywords"])
def test_a_dotted_field_cannot_replace_a_value_or_a_reference(write, outer):
    kit = rule_kit(write, "name,cost,keywords\nA,3,fly\n", [KEYWORDS, f"{outer}.value: {{required: false}}"])
    assert lines(kit.problems) == [("kit.yaml", FIRST_FIELD_LINE + 1, "bad-value")]


def test_an_item_named_twice_in_a_cell_is_a_warning(write):
    kit = rule_kit(write, 'name,keywords\nA,"fly, guard"\nB,"fly, Guard, FLYING"\n', [KEYWORDS])
    assert found(kit.problems) == [("cards.csv", 3, 3, "duplicate-value")]
    assert (kit.problems[0].severity, '"Flying" 2 times' in kit.problems[0].message) == ("warning", True)


@pytest.mark.parametrize(("cell", "code"), [('"fly, Guard"', "bad-value"), ("guard", "bad-expression")])
def test_a_forgotten_many_is_one_error_that_names_it(write, cell, code):
    fields = ["k: {refers_to: keywords}", "worth: {computed: \"{{ k | sum(attribute='value') }}\"}"]
    kit = rule_kit(write, f"name,k\nA,fly\nB,{cell}\nC,{cell}\n", fields, text="{{ worth }}")
    (problem,) = laid_out(kit).problems
    assert (problem.file.endswith("kit.yaml"), problem.code, "many: true" in problem.hint) == (True, code, True)


@pytest.mark.parametrize(
    ("field", "cell", "hint"),
    [
        ("{refers_to: keywords, many: true}", "Flying; Guard", "write Flying, Guard"),
        ("{choices: [a, b], many: true}", "a / b", "write a, b"),
        ("{choices: [a, b]}", '"a, b"', "keep one, or add many: true to the field"),
    ],
)
def test_several_values_in_the_place_of_one_are_explained(write, field, cell, hint):
    (problem,) = rule_kit(write, f"name,k\nA,{cell}\n", [f"k: {field}"]).problems
    assert (problem.line, problem.hint, problem.suggestion) == (2, hint, None)


@pytest.mark.parametrize("choices", ["moth canal", "[moth; canal]", "[fox, moth canal]"])
def test_choices_without_commas_are_one_error_at_the_rule(write, choices):
    problems = rule_kit(write, "name,k\nA,moth\nB,canal\n", [f"k: {{choices: {choices}}}"]).problems
    assert lines(problems) == [("kit.yaml", FIRST_FIELD_LINE, "bad-value")]
    assert "[moth, canal]" in problems[0].hint


def test_half_of_a_choice_of_two_words_is_the_cells_mistake(write):
    problems = rule_kit(write, "name,k\nA,Fire\nB,Elf\n", ["k: {choices: [Fire Dragon, Elf]}"]).problems
    assert lines(problems) == [("cards.csv", 2, "bad-value")]
