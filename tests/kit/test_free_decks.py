import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.kit.load import load_kit
from kitgen.sources.names import is_id, slug
from tests.kit.kits import FREE, KITS, free_kit, places


def test_the_spells_example():
    kit = load_kit(KITS / "spells")
    assert [(piece.id, piece.count, piece.number, piece.deck.count) for piece in kit.pieces] == [
        ("spells/kindle", 3, 1, 3),
        ("spells/still-water", 2, 2, 3),
        ("spells/borrowed-wind", 1, 3, 3),
    ]
    assert (kit.title, [envelope.id for envelope in kit.envelopes], kit.problems) == ("Hedge Magic", ["kit"], ())


def test_columns_named_like_python_are_the_users_own(write):
    (card,) = free_kit(write, "id,name,items,class\n48213,Rope,2,tool\n").pieces
    assert (card.id, card.count) == ("cards/48213", 1)
    assert card.data == {"id": "48213", "name": "Rope", "items": "2", "class": "tool"}


@pytest.mark.parametrize("header", ["copies", "qty", "Quantity", "COUNT", "@count"])
def test_copies(write, header):
    kit = free_kit(write, f"name,{header}\nBlank,\nNone,0\nTwo,2.0\nWord,two\nMany,1000000\nUnclear,1.000\nLess,-1\n")
    assert [(piece.name, piece.count) for piece in kit.pieces[:2]] == [("Blank", 1), ("Two", 2)]
    assert [(each.line, each.code) for each in kit.problems] == [
        (5, "bad-copies"),
        (6, "limit"),
        (7, "bad-copies"),
        (8, "bad-copies"),
    ]
    assert (kit.problems[0].column, '"Word"' in kit.problems[0].message, "50,000" in kit.problems[1].message) == (
        6,
        True,
        True,
    )


def test_of_two_count_columns_it_says_which_it_took(write):
    kit = free_kit(write, "name,count,copies\nRope,9,2\n")
    assert (kit.pieces[0].count, [each.code for each in kit.problems]) == (2, ["copies-column"])


def test_the_limit_is_on_the_whole_build(write):
    assert not free_kit(write, "name,copies\nA,25000\nB,25000\n").problems
    assert places(free_kit(write, "name,copies\nA,25000\nB,25001\n")) == [("cards.csv", 3, "limit")]


def test_repeated_names_get_distinct_ids_and_written_ids_come_first(write):
    kit = free_kit(write, "name,id\nRope,\nROPE,\nOther,rope-2\n???,\n!!!,\nUp,../../up\n")
    assert [piece.id[6:] for piece in kit.pieces] == ["rope", "rope-3", "rope-2", "card", "card-2", "up"]


def test_a_repeated_id_names_both_rows(write):
    (problem,) = free_kit(write, "id,name\nx,One\nX,Two\n").problems
    assert (problem.severity, problem.line, problem.related[0][0].line) == ("error", 3, 2)


def test_on_the_automatic_layout_a_repeated_id_is_a_warning(write):
    kit = load_kit(write({"Manifest.csv": "id,name\nx,One\nx,Two\n"}) / "Manifest.csv")
    assert [each.severity for each in kit.problems if each.code == "duplicate-id"] == ["warning"]
    assert [piece.id for piece in kit.pieces] == ["manifest-cards/x", "manifest-cards/two"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Bridge Out!", "bridge-out"),
        ("Hunter’s Mark", "hunters-mark"),
        ("Żółw řeka", "żółw-řeka"),
        ("日本語もOK", "日本語もok"),
        ("हिन्दी नाम", "हिन्दी-नाम"),
        ("E\u0301pe\u0301e", "épée"),
    ],
)
def test_slugs_in_any_script(name, expected):
    assert slug(name) == expected


@given(st.text())
def test_every_slug_is_an_id(name):
    assert slug(name) == "" or is_id(slug(name))


def test_headers_become_variables_that_remember_their_cells(write):
    (card,) = free_kit(write, "NAME,Mana Cost,Stats.Move,Max. range,Price ($)\nRope,010,2,3,4\n").pieces
    expected = {
        "name": "Rope",
        "mana_cost": "010",
        "stats": {"move": "2"},
        "max_range": "3",
        "price": "4",
        "Price ($)": "4",
    }
    assert card.data.items() >= expected.items()
    assert card.source["stats"].at("move")[1:3] == (2, 10)


def test_headers_that_differ_only_in_signs_are_both_kept(write):
    (card,) = free_kit(write, "name,HP+,HP\nRope,1,2\n").pieces
    assert (card.data["hp"], card.data["HP+"]) == ("2", "1")


def test_columns_map_ours_to_theirs(write):
    kit = free_kit(write, "Opis,Nazwa,Ilość\nx,Żółw,3\n", "    columns: {name: nazwa, copies: Ilość, text: Opsi}\n")
    assert [(piece.id, piece.count, piece.data["name"], piece.data["nazwa"]) for piece in kit.pieces] == [
        ("cards/żółw", 3, "Żółw", "Żółw")
    ]
    assert [(each.line, each.hint) for each in kit.problems] == [(7, 'did you mean "Opis"?')]


def test_a_field_that_any_item_has_is_blank_on_the_others(write):
    cards = "- {name: A, cost: 1, stats: {move: 2}}\n- {Name: B, stats: {luck: 3}, Copies: 2}\n- {name: C}\n"
    kit = load_kit(write({"kit.yaml": FREE.replace("csv", "yaml"), "cards.yaml": cards}))
    assert kit.pieces[1].data == {"name": "B", "cost": "", "stats": {"move": "", "luck": "3"}, "copies": "2"}
    assert kit.pieces[2].data["stats"] == {"move": "", "luck": ""}
    assert [(piece.name, piece.count) for piece in kit.pieces] == [("A", 1), ("B", 2), ("C", 1)]


@pytest.mark.parametrize("line", ["- {{name: A, key{}: x}}\n", "- {{name: A, stats: {{key{}: x}}}}\n"])
def test_items_that_each_have_keys_of_their_own_are_refused(write, line):
    cards = "".join(map(line.format, range(1001)))
    kit = load_kit(write({"kit.yaml": FREE.replace("csv", "yaml"), "cards.yaml": cards}))
    assert places(kit) == [("cards.yaml", 1, "limit")]
