import pytest
import yaml

from kitgen.model.problems import KitError
from kitgen.sources import yaml_values
from kitgen.sources.yaml_file import read_yaml
from tests.sources.reading import found


@pytest.fixture(params=["C", "pure"])
def load(request, tmp_path, monkeypatch):
    if request.param == "pure":
        monkeypatch.setattr(yaml_values, "_Parser", yaml.SafeLoader)

    def load_text(text):
        path = tmp_path / "cards.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        try:
            return read_yaml(path)
        except KitError as failure:
            return None, list(failure.problems)

    return load_text


@pytest.mark.parametrize("typed", ["no", "1:30", "010", "+1", "1.10", "null", "~", "1e3", "2024-01-02", "C# 3", "a#b"])
def test_a_value_stays_as_typed(load, typed):
    assert load(f"value: {typed}\n") == ({"value": typed}, [])


def test_keys_and_values_know_their_places(load):
    cards, _ = load("# Cards\r\n- name: Żółw\r\n  tags: [é, b]\r\n  note:\r\n")
    assert cards == [{"name": "Żółw", "tags": ["é", "b"], "note": ""}]
    assert [at[1:3] for at in (cards.at(0), cards[0].key_at("tags"), cards[0]["tags"].at(1))] == [
        (2, 3),
        (3, 3),
        (3, 13),
    ]


@pytest.mark.parametrize("text", ["", "# only a comment\n", "---\n"])
def test_an_empty_file_is_blank(load, text):
    assert load(text) == ("", [])


@pytest.mark.parametrize(
    "text",
    [
        "On play: draw one",
        "Choose one:",
        "**Swift** Move twice",
        "*Only at night",
        "{{ name }}",
        "{{ name }} and {{ cost }}",
        "{{ name #7 }}",
        "{% if a %}b{% endif %}",
        "{name}",
        "[Action] Draw",
        "@home",
        "- 1 health",
        "> 3 cards",
        "!important thing",
        ":flame: Burn: 2",
    ],
)
def test_text_that_needs_quotes_is_shown_with_them(load, text):
    _, problems = load(f"- name: Rope\n  text: {text}\n  cost: 1\n")
    assert found(problems) == [("error", "needs-quotes", 2)]
    assert problems[0].hint.endswith(f'text: "{text}"')
    assert not {"mapping", "alias", "anchor"} & set(problems[0].message.split())


@pytest.mark.parametrize(
    ("text", "code", "line", "said"),
    [
        ('a: "Run!" she said\n', "needs-quotes", 1, """a: '"Run!" she said'"""),
        ("- {text: {{ name }}, grow: 1}\n", "needs-quotes", 1, '- {text: "{{ name }}", grow: 1}'),
        ("symbols:\n  {W}: droplet\n", "needs-quotes", 2, '"{W}": droplet'),
        ("symbols:\n  VP: star\n  [gold]: {icon: coins}\n", "needs-quotes", 3, '"[gold]": {icon: coins}'),
        ("symbols:\n  %n: droplet\n", "needs-quotes", 2, '"%n": droplet'),
        ("a: 1\ncolor: #ff0000\n", "comment", 2, 'color: "#ff0000"'),
        ("- {goal: Keep dry, save the town}\n", "split-text", 1, 'goal: "Keep dry, save the town"'),
        ("- {cost:1}\n", "yaml-syntax", 1, "cost: 1"),
        ("name: a\ncost:1\ntext: b\n", "yaml-syntax", 2, "cost: 1"),
        ("name:Rope\ncost: 1\n", "yaml-syntax", 1, "name: Rope"),
        ("name: a\ncost: 1\nname: b\n", "duplicate-key", 3, "lines 1 and 3"),
        ("stats:\n\tmove: 1\n\thp: 2\n", "tab", 2, "tab"),
        ("- name: a\n\tcost: 1\n", "tab", 2, "tab"),
        ("- name: a\n cost: 1\n", "indentation", 2, "line up"),
        ("- name: a\n    cost: 1\n", "indentation", 2, "line it up"),
        ('a: "open\nb: 1\n', "unclosed-quote", 1, "never closed"),
        ('a: "open\nb: "shut"\n', "unclosed-quote", 1, "never closed"),
        ("a: [1, 2\nb: 1\n", "yaml-syntax", 1, "not closed"),
        ('image: "images\\fox.png"\n', "backslash", 1, "single quotes"),
        ('image: "images\\cat.png"\n', "backslash", 1, "single quotes"),
        ("- name:\xa0a\n  cost: 1\n", "indentation", 1, "no-break"),
        ("a: 1\n---\nb: 2\n", "yaml-syntax", 3, "---"),
        ("a: 1\nb: \x1b[31m\n", "control-character", 2, "U+001B"),
        ("- name: a\n\xa0\xa0cost: 1\n", "indentation", 2, "no-break"),
    ],
)
def test_a_slip_is_named_at_its_line(load, text, code, line, said):
    _, problems = load(text)
    assert found(problems) == [("error", code, line)]
    assert said in problems[0].message + problems[0].hint


def test_a_hash_is_doubted_only_where_no_space_follows(load):
    value, problems = load("text: Gain 3 #bonus\ncost: 2 # cheap\nlist: #todo\n  - a\n#off: 1\n")
    assert value == {"text": "Gain 3", "cost": "2", "list": ["a"]}
    assert found(problems) == [("warning", "comment", 1)]
    assert 'text: "Gain 3 #bonus"' in problems[0].hint


def test_a_leading_ampersand_is_not_lost_in_silence(load):
    assert found(load("text: &c and so on\n")[1]) == [("warning", "needs-quotes", 1)]


def test_all_slips_come_in_one_run_beside_the_value(load):
    value, problems = load("a: x: y\nb: **z** w\nc: #fff\nd: 1\nd: 2\n")
    assert value == {"a": "x: y", "b": "**z** w", "c": "#fff", "d": "1"}
    assert [problem.line for problem in problems] == [1, 2, 3, 5]


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later(load):
    value, problems = load("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  x: 3\n")
    assert (value["c"], problems) == ({"x": "3", "y": "1", "z": "2"}, [])
    assert value["c"].at("z").line == 2


def test_a_unicode_line_separator_neither_splits_a_value_nor_shifts_lines(load):
    value, _ = load("a: one\u2028two\nb: 2\n")
    assert (value["a"], value.at("b").line) == ("one\ntwo", 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_other_encodings_read_alike(load, encoding):
    assert load("name: Épée brûlée\n".encode(encoding))[0] == {"name": "Épée brûlée"}


def test_a_value_cannot_hold_itself(load):
    value, problems = load("a: &a [1, *a]\n")
    assert value == {"a": ["1", "*a"]}
    assert problems[0].severity == "error"


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(70))
LONG = f"a: &a {'x' * 200_000}\nb: [{'*a, ' * 1000}]"


@pytest.mark.parametrize(
    ("text", "limit"),
    [(LAUGHS, "1,000,000"), (LONG, "1,000,000"), (CHAIN, "64"), ("[" * 200_000, "64"), ("- " * 200_000, "64")],
    ids=["aliases", "long aliases", "nested aliases", "brackets", "dashes"],
)
def test_past_a_limit_is_refused_by_name(load, text, limit):
    value, problems = load(text)
    assert (value, problems[-1].code) == (None, "limit")
    assert limit in problems[-1].message


@pytest.mark.parametrize("ending", ["[", "[\n", "{\n\n"])
def test_a_bracket_left_open_at_the_end_is_named(write, ending):
    with pytest.raises(KitError) as failure:
        read_yaml(write({"kit.yaml": "format: 1\ntitle: " + ending}) / "kit.yaml")
    (problem,) = failure.value.problems
    assert (problem.line, problem.column, problem.message) == (2, 8, f'this "{ending[0]}" is not closed')
