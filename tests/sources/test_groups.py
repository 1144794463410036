"""Groups in YAML and JSON, heading rows, and tables with no header."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.sources.reading import found, ods, ods_cell, ods_row, read, saved

ANIMALS = [("Owl", "forest"), ("Fox", "forest"), ("Pike", "river"), ("Eel", "river")]
FOREST, RIVER = "[{name: Owl}, {name: Fox}]", "[{name: Pike}, {name: Eel}]"
CERTAIN = [
    "forest: {Owl: {cost: 1}, Fox: {cost: 2}}\nriver: {Pike: {cost: 3}, Eel: }\n",
    "meta: {version: 2}\nforest: {Owl: {cost: 1}, Fox: {cost: 2}}\nriver: {Pike: {cost: 3}, Eel: {cost: 1}}\n",
    "cards:\n  forest: {Owl: {cost: 1}, Fox: {cost: 2}}\n  river: {Pike: {cost: 3}, Eel: {cost: 1}}\n",
    f"title: Wild\ncards:\n  forest: {FOREST}\n  river: {RIVER}\n",
]
LIKELY = [
    f"forest: {FOREST}\nriver: {RIVER}\n",
    f"name: Wild\ntags: [a]\nforest: {FOREST}\nriver: {RIVER}\ndesert: []\n",
    f"- forest: {FOREST}\n- river: {RIVER}\n",
    f"forest: {{cards: {FOREST}}}\nriver: {{cards: {RIVER}}}\n",
    f"- {{name: forest, cards: {FOREST}}}\n- {{name: river, cards: [Pike, Eel]}}\n",
    f"sets:\n- {{category: forest, animals: {FOREST}}}\n- {{category: river, animals: {RIVER}}}\n",
    f"group: forest\ncards: {FOREST}\n---\ngroup: river\ncards: {RIVER}\n",
    "forest: [Owl, Fox]\nriver: [Pike, Eel]\n",
    "forest: {Owl: Flies, Fox: Runs}\nriver: {Pike: Bites, Eel: Slips}\n",
    "forest:\n- Owl: {cost: 1}\n- Fox: {cost: 2}\nriver:\n- Pike: {cost: 3}\n- Eel: {cost: 1}\n",
]


def names_and_types(cards):
    return [(card.get("name"), card.get("type")) for card in cards]


@pytest.mark.parametrize("text", CERTAIN + LIKELY)
def test_each_shape_of_groups_gives_the_cards_their_type(tmp_path, text):
    cards, problems = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert names_and_types(cards) == ANIMALS
    assert {problem.severity for problem in problems} == {"note"}
    assert read(tmp_path / "a.yaml", text, groups=True)[0] == cards
    river, _ = read(tmp_path / "a.yaml", text, worksheet="River", stands_alone=True)
    assert [card["name"] for card in river] == ["Pike", "Eel"]


@pytest.mark.parametrize("text", CERTAIN + LIKELY)
def test_a_kit_takes_only_certain_groups_and_is_told_of_the_others(tmp_path, text):
    cards, problems = read(tmp_path / "a.yaml", text)
    assert (names_and_types(cards) == ANIMALS) == (text in CERTAIN)
    assert text in CERTAIN or any("groups: true" in problem.hint for problem in problems)


@pytest.mark.parametrize(
    "text",
    [
        "Owl: {stats: {move: 1}}\nFox: {stats: {move: 2}}\n",
        "Owl: {day: {move: 1}, night: {move: 3}}\nFox: {day: {move: 2}, night: {move: 2}}\n",
        "Owl: {Front: {text: a}, Back: {text: b}}\nFox: {Front: {text: c}, Back: {text: d}}\n",
        "Owl: {wings: 2}\nFox: {legs: 4}\n",
        "Owl: [night, hoot, wise]\nFox: [red, sly, tail]\n",
    ],
)
def test_cards_with_groups_of_fields_are_still_cards(tmp_path, text):
    cards, problems = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert (names_and_types(cards), problems) == ([("Owl", None), ("Fox", None)], [])


def test_a_group_shares_its_fields_and_hides_none_of_a_cards_own(tmp_path):
    text = "- name: forest\n  color: green\n  cards: [&owl {name: Owl, type: bird}, {name: Fox, color: red}]\n"
    cards, _ = read(tmp_path / "a.yaml", text + "- {name: sky, cards: [*owl]}\n", groups=True)
    assert cards == [
        {"name": "Owl", "type": "bird", "color": "green", "group": "forest"},
        {"name": "Fox", "color": "red", "group": "forest"},
        {"name": "Owl", "type": "bird", "group": "sky"},
    ]


def test_a_table_to_look_things_up_in_is_no_group(tmp_path):
    text = f"animals: {FOREST}\nhabitats: {{wood: {{color: green}}}}\n"
    cards, problems = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert (cards, found(problems)) == ([{"name": "Owl"}, {"name": "Fox"}], [("note", "chosen-list", 1)])


def test_groups_may_nest(tmp_path):
    text = f"base: {{forest: {FOREST}, river: {RIVER}}}\nmore: {{hill: [{{name: Elk}}], sea: [{{name: Cod}}]}}\n"
    cards, _ = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert (len(cards), cards[-1]) == (6, {"name": "Cod", "type": "sea", "group": "more"})


SECTIONS = [("Barn", "Village"), ("Well", "Village"), ("Mint", "Town")]


@pytest.mark.parametrize(
    "text",
    [
        "count,name,cost\nVillage,,\n2,Barn,1\n3,Well,2\nTown,,\n1,Mint,5\n",
        "cost,name\nVillage\n1,Barn\n2,Well\nTown\n5,Mint\n",
        "name,cost\n--- Village ---,\nBarn,1\nWell,2\n# Town\nMint,5\n",
        "name,cost\nVillage:,\nBarn,1\nWell,2\nTown:,\nMint,5\n",
        "name,cost,text\nVillage,,\nBarn,1,a\nWell,2,\nTown,,\nMint,5,b\n",
        "set,name,cost\nVillage,,\n,Barn,1\n,Well,2\nTown,,\n,Mint,5\n",
        "Village,\nname,cost\nBarn,1\nWell,2\n\nTown,\nname,cost\nMint,5\n",
    ],
)
def test_headings_are_left_out_and_offered_as_the_type(tmp_path, text):
    cards, problems = read(tmp_path / "a.csv", text, stands_alone=True)
    assert names_and_types(cards) == [(name, None) for name, _ in SECTIONS]
    assert {problem.severity for problem in problems} == {"note"}
    assert any(problem.code == "heading-rows" and "--groups" in problem.hint for problem in problems)
    assert names_and_types(read(tmp_path / "a.csv", text, groups=True)[0]) == SECTIONS
    assert len(read(tmp_path / "a.csv", text, groups=False)[0]) > len(SECTIONS)


def test_a_workbook_sets_headings_off_by_bold_type_or_merging(tmp_path):
    workbook = Workbook()
    for row in (["name", "cost"], ["Village"], ["Barn", 1], ["Well"], ["Town"], ["Mint", 5]):
        workbook.active.append(row)
    workbook.active["A2"].font = Font(bold=True)
    workbook.active.merge_cells("A5:B5")
    village, town = (ods_row(ods_cell(name, 'table:number-columns-spanned="2"')) for name in ("Village", "Town"))
    sheet = ods_row("name", "cost") + village + ods_row("Barn", "1") + ods_row("Well") + town + ods_row("Mint", "5")
    for name, content in (("a.xlsx", saved(workbook)), ("a.ods", ods(A=sheet))):
        assert names_and_types(read(tmp_path / name, content, groups=True)[0]) == SECTIONS
        in_a_kit, problems = read(tmp_path / name, content)
        assert (len(in_a_kit), found(problems)) == (5, [("note", "heading-rows", 2)])


@pytest.mark.parametrize(
    "text",
    [
        "name,text\nCopper,\nSmithy,Draw\nSilver,\nMoat,Block\n",
        "name,cost,text\nBarn,1,a\nBlank,,\nMint,5,b\n",
        "rank,suit\n2,red\nJoker,\n3,blue\n",
    ],
)
def test_a_card_with_one_cell_is_still_a_card(tmp_path, text):
    cards, problems = read(tmp_path / "a.csv", text, stands_alone=True)
    assert (len(cards), problems) == (text.count("\n") - 1, [])


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Printing press;1440\nTelescope;1608\n", {"A": "Printing press", "B": "1440"}),
        ("Attack,2\nParry,1\n", {"A": "Attack", "B": "2"}),
        ("Bolt,Spell\nMend,Spell\n", {"A": "Bolt", "B": "Spell"}),
        ("Apple\nPear\nSalt, coarse\n", {"A": "Apple"}),
    ],
)
def test_a_first_row_like_a_card_is_pointed_out_and_header_0_keeps_it(tmp_path, text, first):
    _, problems = read(tmp_path / "a.csv", text, stands_alone=True)
    assert any("--header 0" in problem.hint for problem in problems)
    cards, problems = read(tmp_path / "a.csv", text, header=0)
    assert (len(cards), cards[0], problems) == (text.count("\n"), first, [])


@pytest.mark.parametrize("value", ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "#¡VALOR!", "Err:502"])
def test_a_failed_formula_in_a_csv_is_a_warning_at_its_cell(tmp_path, value):
    cards, [problem] = read(tmp_path / "a.csv", f"name,cost,color\nA,1,#fff\nB,{value},#1\n")
    assert (cards[1]["cost"], problem.severity, problem.code) == (value, "warning", "failed-formula")
    assert (problem.line, problem.column) == (3, 3)


def test_30_000_rows_of_25_columns_are_read(tmp_path):
    text = ",".join(f"c{number}" for number in range(25)) + ("\n" + "1," * 24 + "2") * 30_000
    cards, _ = read(tmp_path / "a.csv", text)
    assert (len(cards), cards[-1]["c24"]) == (30_000, "2")


NAMES = st.sampled_from(["Owl", "Fox", "elk", "Attack", "Red Deer", "Żubr", "狐", "Cod 2"])
GROUPS = st.dictionaries(NAMES, st.lists(NAMES, min_size=1, max_size=4, unique=True), min_size=2, max_size=4)


@given(groups=GROUPS)
def test_any_groups_give_every_card_once_with_its_type(groups):
    files = {
        "lists.json": json.dumps({group: [{"name": name} for name in names] for group, names in groups.items()}),
        "keys.yaml": json.dumps({group: {name: {"n": 1} for name in names} for group, names in groups.items()}),
        "entries.json": json.dumps([{"name": group, "cards": names} for group, names in groups.items()]),
        "rows.csv": "name,n\n" + "".join(f"{group},\n" + ",1\n".join([*names, ""]) for group, names in groups.items()),
    }
    with tempfile.TemporaryDirectory() as folder:
        for file, text in files.items():
            cards, _ = read(Path(folder, file), text, groups=True)
            assert names_and_types(cards) == [(name, group) for group, names in groups.items() for name in names]


WORDS = st.sampled_from(["", "1", "name", "cards", "type", "Owl", "Fox", "all", "count", "# x"])
VALUES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3))
OPTIONS = st.fixed_dictionaries(
    {
        "stands_alone": st.booleans(),
        "groups": st.sampled_from([None, True, False]),
        "header": st.sampled_from([None, 0, 2]),
        "worksheet": st.sampled_from([None, "Owl"]),
    }
)


@given(value=VALUES, rows=st.lists(st.lists(WORDS, max_size=3), max_size=6), options=OPTIONS)
def test_any_shape_with_any_options_ends_in_cards_or_problems(value, rows, options):
    with tempfile.TemporaryDirectory() as folder:
        for file, text in (("a.json", json.dumps(value)), ("a.csv", "\n".join(map(",".join, rows)))):
            cards, problems = read(Path(folder, file), text, **options)
            assert problems if cards is None else all(isinstance(card, dict) for card in cards)


@pytest.mark.parametrize("rows", ["Barn,1,a\nMint,5,b\n", "Village,,\nBarn,1,a\nWell,2,c\nTown,,\nMint,5,b\n"])
def test_a_title_is_no_card_in_a_table_with_no_header(tmp_path, rows):
    text = "My game,,\n" + rows
    cards, [problem] = read(tmp_path / "a.csv", text, header=0, stands_alone=True)
    assert (cards[0]["A"], cards[-1]["A"], "My game" in problem.message) == ("Barn", "Mint", True)
    assert read(tmp_path / "a.csv", text, header=0, stands_alone=True, groups=False)[0][0]["A"] == "My game"
    in_a_kit, problems = read(tmp_path / "a.csv", text, header=0)
    assert (in_a_kit[0]["A"], found(problems)) == ("My game", [("note", "heading-rows", 1)])


@pytest.mark.parametrize("heading", ["--- {} ---,,2", "{}:,,the first set", "{},2 cards,"])
def test_a_heading_with_a_second_cell_is_pointed_out_and_groups_takes_it(tmp_path, heading):
    text = f"name,cost,text\n{heading.format('Village')}\nBarn,1,a\nWell,2,b\n{heading.format('Town')}\nMint,5,c\n"
    cards, [problem] = read(tmp_path / "a.csv", text, stands_alone=True)
    assert (len(cards), problem.line, "--groups" in problem.hint) == (5, 2, True)
    cards, problems = read(tmp_path / "a.csv", text, groups=True)
    assert (names_and_types(cards), found(problems)) == (SECTIONS, [("note", "heading-rows", 2)])
    assert read(tmp_path / "a.csv", text, groups=False)[1] == []


def test_a_bold_heading_may_have_a_subtotal_beside_it(tmp_path):
    workbook = Workbook()
    for row in (["name", "cost", "count"], ["Town", None, 3], ["Barn", 1, 1], ["Mint", 5, 2]):
        workbook.active.append(row)
    workbook.active["A2"].font = Font(bold=True)
    assert found(read(tmp_path / "a.xlsx", saved(workbook))[1]) == [("note", "heading-rows", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "name,text\nRule:,Draw\nMoat,Block\n",
        "name,cost,text\nCopper,1 coin,\nMoat,2 coins,Block\n",
        "name,cost,text\n--,1,\nCopper,0,\nMoat,2,Block\n",
    ],
)
def test_a_card_with_two_cells_is_still_a_card(tmp_path, text):
    cards, problems = read(tmp_path / "a.csv", text, groups=True)
    assert (len(cards), problems) == (text.count("\n") - 1, [])


def test_a_header_flag_that_loses_cards_or_prints_the_names_is_pointed_out(tmp_path):
    text = "Barn,1,a\nname,cost,text\nMint,5,b\n"
    assert found(read(tmp_path / "a.csv", text, header=2, stands_alone=True)[1]) == [("note", "table-header", 1)]
    assert read(tmp_path / "a.csv", text.replace("1,a", ","), header=2, stands_alone=True)[1] == []
    _, [problem] = read(tmp_path / "a.csv", text.partition("\n")[2], header=0, stands_alone=True)
    assert "--header 1" in problem.hint


def test_no_break_spaces_in_a_ruled_heading_are_no_part_of_its_name(tmp_path):
    cards, _ = read(tmp_path / "a.csv", "name,cost\n---\u00a0Town\u00a0---,\nMint,5\n", groups=True)
    assert names_and_types(cards) == [("Mint", "Town")]
