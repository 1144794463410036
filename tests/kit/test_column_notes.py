"""What a kit is told of its columns: unread, skipped or misspelt ones, and codes in them."""

import pytest

from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices

TABLE = "Name,Text,Mana Cost,Qty,Empty\nOwl,Gain {G}.,1,2,\nFox,Run.,2,1,\n"
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'


def found(write, code, text="{{ text }}", deck="", top="", extends=""):
    files = {
        "kit.yaml": f"format: 1\ntitle: T\ndecks:\n  a: {{data: a.csv, layout: card, {deck}}}\n{top}",
        "a.csv": TABLE,
        "layouts/card.yaml": f'{extends}size: poker\nfront: {{padding: 5mm, text: "{text}"}}\n',
    }
    kit = load_kit(write(files))
    return [each for each in lay_out_kit(kit, kit.print_options, engine_for(kit)).problems if each.code == code]


@pytest.mark.parametrize("extends", ["", "extends: auto\n"])
def test_a_column_that_nothing_reads_gets_a_note(write, extends):
    [problem] = found(write, "unread-column", extends=extends)
    assert (problem.severity, problem.line) == ("note", 1)
    assert problem.message.endswith('reads the column "Mana Cost"')
    assert "{{ mana_cost }}" in problem.hint and "skip:" in problem.hint


@pytest.mark.parametrize(
    "use",
    [
        {"text": "{{ text }} {{ mana_cost }}"},
        {"text": "{{ text }} {{ kit.item['Mana Cost'] }}"},
        {"text": "{{ text }} {{ cost }}", "deck": "columns: {cost: Mana Cost}"},
        {"text": "{{ text }} {{ kit.lists.a | sum(attribute='mana_cost') }}"},
        {"deck": "skip: [Mana Cost]"},
        {"deck": "fields: {Mana Cost: integer}"},
        {"deck": "fields: {double: {computed: '{{ mana_cost * 2 }}'}}"},
        {"top": "checks: [{each: a, require: '{{ mana_cost < 3 }}'}]"},
    ],
)
def test_any_use_of_the_column_counts(write, use):
    assert found(write, "unread-column", **use) == []


def test_codes_get_a_note_only_where_they_print_as_typed(write):
    [problem] = found(write, "automatic-codes")
    assert (problem.severity, problem.line, '"{G}"' in problem.message) == ("note", 2, True)
    assert not found(write, "automatic-codes", top="symbols: {'{G}': leaf}")
    assert not found(write, "automatic-codes", text="{{ text | replace('{G}', ':leaf:') }}")
    assert not found(write, "automatic-codes", text="{{ name }}")


@pytest.mark.parametrize(
    ("code", "text", "deck", "top"),
    [
        ("undefined-variable", "{{ mana_cost }}", "", ""),
        ("undefined-variable", "{{ kit.item['Mana Cost'] }}", "", ""),
        ("undefined-variable", "x", "", "checks: [{each: a, require: '{{ mana_cost < 3 }}'}]"),
        ("unknown-column", "x", "", "checks: [{each: a, by: Mana Cost, require: '{{ true }}'}]"),
        ("unknown-column", "x", "fields: {mana_cost: integer}", ""),
        ("unknown-column", "x", "columns: {cost: Mana Cost}", ""),
    ],
)
def test_a_skipped_column_is_said_to_be_skipped(write, code, text, deck, top):
    problem = found(write, code, text, f"skip: [Mana Cost], {deck}", top)[0]
    assert '"Mana Cost" is under "skip:"' in problem.hint and problem.suggestion is None


@pytest.mark.parametrize(
    ("usual", "rare", "is_slip"),
    [
        ("coût", "cout", True),
        ("cost", "cots", True),
        ("cost", "Cost", False),
        ("cost1", "cost2", False),
        ("cost", "cast", False),
    ],
)
def test_a_key_that_one_card_spells_otherwise(write, usual, rare, is_slip):
    text = f"- {{name: A, {usual}: 1}}\n- {{name: B, {usual}: 2}}\n- {{name: C, {rare}: 3}}\n"
    problems = load_kit(write({"a.yaml": text}) / "a.yaml").problems
    slips = [(each.severity, each.line, each.suggestion) for each in problems if each.code == "similar-column"]
    assert slips == [("note", 3, usual)] * is_slip


@pytest.mark.parametrize(
    ("value", "hint"),
    [("2", '"{X}": {text: "2"}'), ("{W}/{F}", '{text: ":W:/:F:"}'), ("icons/W.svg", 'did you mean "W"?')],
)
def test_a_symbol_that_is_no_icons_name(write, value, hint):
    folder = write({"a.csv": TABLE, "icons/W.svg": ICON})
    problems = load_kit(folder / "a.csv", Choices(symbols={"{X}": value})).problems
    assert [hint in each.hint for each in problems if each.code == "missing-icon"] == [True]


def test_a_new_kit_has_the_icons_that_no_card_uses_yet(write, run, tmp_path):
    write({"a.csv": TABLE, "icons/W.svg": ICON, "icons/Thumbs.db": "x"})
    assert run("new", "game", "--from", "kit/a.csv").exit_code == 0
    assert [path.name for path in (tmp_path / "game/icons").iterdir()] == ["W.svg"]


def column_problems(write, name, data, layout="card"):
    files = {"kit.yaml": f"format: 1\ntitle: T\ndecks: {{a: {{data: {name}, layout: {layout}}}}}", name: data}
    kit = load_kit(write(files | {"layouts/card.yaml": 'front: {padding: 5, text: "{{ name }} {{ reward }}"}'}))
    problems = lay_out_kit(kit, kit.print_options, engine_for(kit)).problems
    return [each for each in problems if each.code.endswith("-column")]


@pytest.mark.parametrize(
    ("name", "data", "layout", "line", "meant"),
    [
        ("a.yaml", "- {name: A, reward: 1}\n- {name: B, rewrd: 2}", "card", 2, "reward"),
        ("a.yaml", "- {name: A, reward: 1}\n- {name: B, reward: 1}\n- {name: C, rewrd: 2}", "card", 3, "reward"),
        ("a.csv", "name,reward,Copys\nA,1,3", "card", 1, "copies"),
        ("a.csv", "name,reward,copeis\nA,1,3", "card", 1, "copies"),
        ("a.csv", "name,reward,Quantiy\nA,1,3", "card", 1, "copies"),
        ("a.csv", "name,colour\nA,red", "round-token", 1, "color"),
    ],
)
def test_a_column_that_is_spelt_like_a_missing_field_gets_one_warning(write, name, data, layout, line, meant):
    [problem] = column_problems(write, name, data, layout)
    assert (problem.severity, problem.code, problem.line) == ("warning", "misspelt-column", line)
    assert problem.suggestion == meant


@pytest.mark.parametrize(
    "data",
    [
        "name,reward,rewards\nA,1,2",
        "name,reward,reward2\nA,,2",
        "name,reward,award\nA,,2",
        "name,reward,regard\nA,,2",
        "name,reward,coins,cores,codes,coût\nA,1,2,3,4,5",
        "name,reward,copy\nA,1,Buy now",
        "name,reward,copied,qty\nA,1,1,2",
    ],
)
def test_a_column_that_is_meant_to_differ_gets_only_a_note(write, data):
    assert [each.code for each in column_problems(write, "a.csv", data)] == ["unread-column"]


def test_the_note_names_what_a_built_in_layout_reads(write):
    [problem] = column_problems(write, "a.csv", "name,art\nA,fox", "hex-tile")
    assert "reads (color, icon, image, name, value)" in problem.hint


def test_for_a_file_alone_the_note_offers_a_misspelt_copies_column(write):
    kit = load_kit(write({"a.csv": "name,cost,Copeis\nA,1,3"}) / "a.csv")
    [hint] = [problem.hint for problem in kit.problems if problem.code == "automatic-layout"]
    assert "--column copies=Copeis" in hint
