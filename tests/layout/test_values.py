import pytest

from tests.layout.drawing import lay_out, words

ITEM = """
name: no
code: 010
bonus: +1
version: 1.10
blank:
Mana Cost: 3
costs: [10, 9, X, 02]
text: "{{ 7 * 7 }}"
stats: {items: 4}
"""


def printed(tmp_path, template):
    laid = lay_out(tmp_path, f"size: page\nfront:\n  text: |-\n    {template}", ITEM)
    return laid.problems or words(laid.leaves[0].front)


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ name }} {{ code }} {{ bonus }} {{ version }}", "no 010 +1 1.10"),
        ("{{ code ~ bonus }} {{ code | length }} {{ version | upper }}", "010+1 3 1.10"),
        ("{{ code + bonus }} {{ version * 3 }} {{ code / 5 }}", "11 3.3 2"),
        ("{{ costs | sort | join(' ') }}", "02 9 10 X"),
        ("{{ code == 10 and code == '010' and code > 9 }}", "True"),
        ("{{ blank + 1 }} {{ blank < 1 }}{{ blank.part }}", "1 True"),
        ("{{ 'yes' if name else 'not' }}", "not"),
        ("{{ text }}", "{{ 7 * 7 }}"),
        ("{{ stats.items }} {{ stats.items() | length }}", "4 1"),
        ("{{ kit.item['mana cost'] }} {{ kit.title }}", "3 Trial"),
        ("{{ costs }}", "10, 9, X, 02"),
        ("{% for n in range(3) %}{{ loop.index }}{% endfor %}", "123"),
        ("{{ kit.words.cats | fill(n=1) }}, {{ kit.words.cats | fill(n=2) }}", "1 cat, 2 cats"),
        ("{{ 'black' | tint(50) }} {{ 'ink' | legible }} {{ 'gold' | legible('ink') }}", "#808080 #ffffff #14284b"),
        ("{{ -2 | signed }} {{ '1/8' | percent }} {{ 0.999 | percent }}", "−2 13% >99%"),
        ("{{ 'a' | vary(0, 1000) == 'a' | vary(0, 1000) != 'b' | vary(0, 1000) }}", "True"),
        ("{{ lost | default('found') }} {{ '%02d' | format(bonus) }}", "found 01"),
    ],
)
def test_a_template_gives(tmp_path, template, expected):
    assert printed(tmp_path, template) == expected


@pytest.mark.parametrize(
    ("value", "shown"), [("", 0), ("0", 0), ("false", 0), ("No", 0), ("[]", 0), ("x", 1), ("2", 1)]
)
def test_when(tmp_path, value, shown):
    layout = "front: {padding: 4, column: [{text: a, when: '{{ v }}'}, {text: b, when: '{{ not v }}'}]}"
    assert words(lay_out(tmp_path, layout, f"v: {value}").leaves[0].front) == "ba"[shown]


def test_an_undefined_name_gets_a_suggestion(tmp_path):
    (problem,) = printed(tmp_path, "{{ bonsu }}")
    assert (problem.code, problem.hint, problem.line) == ("undefined-variable", 'did you mean "bonus"?', 3)
    assert problem.suggestion == "bonus"


def test_a_word_where_a_number_is_needed_is_blamed_on_the_content(tmp_path):
    (problem,) = printed(tmp_path, "{{ text > 1 }}")
    assert (problem.code, problem.line) == ("bad-expression", 8)


@pytest.mark.parametrize(
    "template",
    [
        "{{ name.__class__ }}",
        "{{ code.__class__.__mro__ }}",
        "{{ code.text }}",
        "{{ kit['__class__'] }}",
        "{{ costs | map(attribute='__class__') | list }}",
        "{{ name | attr('upper') }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ self }}",
        "{{ cycler }}",
        "{{ lipsum() }}",
        "{{ costs.append(1) }}",
        "{% for n in costs %}{{ loop._iterator }}{% endfor %}",
        "{% include 'item.yaml' %}",
        "{% macro m() %}{% endmacro %}",
    ],
)
def test_a_template_cannot_reach_python_or_files(tmp_path, template):
    (problem,) = printed(tmp_path, template)
    assert problem.code in ("undefined-variable", "bad-template")


@pytest.mark.parametrize(
    "template",
    [
        "{{ 'a' * 10**9 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ range(10**9) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ [1] | batch(10**9, 0) }}",
        "{{ ('a' * 99999).replace('a', 'b' * 99999) }}",
        "{{ range(9999) | join('b' * 99999) }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(9999) %}{{ 'a' * 9999 }}{% endfor %}",
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 40,
        "{% set a = 'a' %}" + "{% set a = a ~ a %}" * 40,
        "{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}",
        "{{ 1" + " + 1" * 9000 + " }}",
    ],
    ids=lambda template: template[:40],
)
def test_a_template_past_a_limit_is_refused(tmp_path, template):
    (problem,) = printed(tmp_path, template)
    assert problem.code == "limit"
    assert "limit" in problem.message


@pytest.mark.parametrize(
    "front", ["{column: [{each: 999, column: [{each: 999}]}]}", "{use: again}", "{size: 1e9}"], ids=lambda f: f[:12]
)
def test_a_layout_past_a_limit_is_refused(tmp_path, front):
    laid = lay_out(tmp_path, f"front: {front}", files={"layouts/parts/again.yaml": "box: {column: [{use: again}]}"})
    (problem,) = laid.problems
    assert "past the limit" in problem.message
