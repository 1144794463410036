import json

import pytest
from PIL import Image

import kitgen
from kitgen.kit.load import load_kit
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.model.sizes import CARDS
from tests.net.paper import face
from tests.output.kits import manifest, texts

pytestmark = pytest.mark.usefixtures("blank_plan")


@pytest.fixture
def deck(write):
    """The first card's values, and the problems, for one data file."""

    def load(content, name="cards.csv", more=None):
        kit = load_kit(write({name: content, **(more or {})}) / name)
        return [piece.data[AUTOMATIC_FIELD] for piece in kit.pieces], [
            each for each in kit.problems if each.severity != "note"
        ]

    return load


@pytest.fixture
def printed(write, tmp_path):
    """All the text on the built deck, in one line, and its manifest's pieces."""

    def build(content, name="cards.csv", **options):
        kitgen.build(write({name: content}) / name, tmp_path / "out", **options)
        return " ".join(" ".join(texts(tmp_path / "out/cards.pdf")).split()), manifest(tmp_path / "out")["pieces"]

    return build


def pairs(entries):
    return [(entry["label"], entry["value"]) for entry in entries]


def test_columns_are_found_by_their_usual_names_in_any_case(deck):
    (card,), problems = deck("Rarity,RULES TEXT,Cost,Faction,Card Name\nRare,Go,0,Fire,Imp\n")
    assert (card["name"], card["text"], card["type"], card["icon"], problems) == ("Imp", "Go", "Fire", "flame", [])
    assert (pairs(card["figures"]), pairs(card["lines"])) == ([("Cost", "0")], [("Rarity", "Rare")])


def test_columns_are_found_by_their_contents_but_never_a_count(printed, deck):
    rows = [f"3,{'Tier' if n % 2 else 'Ding'},Eine lange Regel mit der Nummer {n},Karte {n}" for n in range(6)]
    content = "\n".join(["Anzahl,Sorte,Regel,Wer", *rows])
    cards, _ = deck(content)
    assert (cards[1]["name"], cards[1]["type"], cards[1]["text"]) == ("Karte 1", "Tier", rows[1].split(",")[2])
    assert cards[0]["color"] == cards[2]["color"] != cards[1]["color"]
    assert [piece["copies"] for piece in printed(content)[1]] == [1] * 6
    assert [piece["copies"] for piece in printed(content, columns={"copies": "anzahl"})[1]] == [3] * 6


def test_it_says_what_it_chose_and_how_to_count(write):
    (note,) = load_kit(write({"a.csv": "Title,Duplication\nA,2\n"}) / "a.csv").problems
    assert note.message == 'the automatic layout takes name from "Title"; figures "Duplication"; one copy of each'
    assert "--column copies=Duplication" in note.hint


def test_a_column_given_for_no_place_is_a_warning(write):
    problems = kitgen.check(write({"a.csv": "x,y\nA,B\n"}) / "a.csv", columns={"titl": "y"})
    assert [problem.code for problem in problems if problem.severity == "warning"] == ["unknown-column"]


def test_no_field_is_dropped_however_it_is_nested(printed):
    card = {
        "id": "48213",
        "name": "Rope",
        "items": 2,
        "class": "tool",
        "stats": {"move": 71, "deep": {"luck": 72}},
        "tags": ["long", "strong"],
        "moves": [{"name": "Swing", "damage": 73}],
        "qty": 1,
        "count": 74,
    }
    text, pieces = printed(json.dumps([card, {"NAME": "Axe", "odd": "only here"}]), "cards.json")
    for part in ("48213", "Rope", "ITEMS", "TOOL", "71", "72", "long, strong", "Swing", "73", "74", "Axe", "only here"):
        assert part in text
    assert {place["side"] for piece in pieces for place in piece["placements"]} == {"front"}


@pytest.mark.parametrize("size", [*CARDS, "poker-landscape"])
def test_long_text_goes_on_to_a_further_card_at_any_size(write, size):
    path = write({"a.csv": "name,type,a,b,c,d,text\nTome,Spell,1,2,3,4," + "Draw a card. " * 80 + "END\n"}) / "a.csv"
    assert [problem for problem in kitgen.check(path, size=size) if problem.severity != "note"] == []


def test_continued_text_is_all_there(printed):
    text, (piece,) = printed("name,text\nTome," + "Draw a card. " * 80 + "END\n")
    assert (text.count("Draw"), text.count("END")) == (80, 1)
    assert len(piece["placements"]) > 1


def test_very_many_columns_continue_too(printed):
    text, _ = printed("name," + ",".join(f"c{n}" for n in range(60)) + "\nA," + ",".join(map(str, range(700, 760))))
    assert all(str(figure) in text for figure in range(700, 760))


def test_wide_figures_and_a_long_id_still_fit(write):
    path = write({"a.csv": f"id,name,a,b,c,d,e\n{'z' * 200},A,100000,WW2WWW,888888,3,4\n"}) / "a.csv"
    assert [problem for problem in kitgen.check(path) if problem.severity == "error"] == []


def test_text_prints_as_typed(printed):
    text, _ = printed('name,text\n{{ name #7 }},"R&D: if HP <B, 10:30:00 :nonesuch:"\n')
    assert "{{ name #7 }}" in text
    assert "R&D: if HP <B, 10:30:00 :nonesuch:" in text


def test_what_is_not_found_is_a_warning_at_its_cell(deck, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "fox.png")
    content = """
        name,image,icon,color,text
        A,images\\Fox.png,flame,#112233,:flame:
        B,gone.png,flmae,nocolor,:nope:
        C,../fox.png,star,#445566,
    """
    cards, problems = deck(content, more={"images/fox.png": (tmp_path / "fox.png").read_bytes()})
    assert [(card["image"], card["icon"]) for card in cards] == [
        ("images\\Fox.png", "flame"),
        ("", "sparkles"),
        ("", "star"),
    ]
    assert [(problem.code, problem.line) for problem in problems] == [
        *[("missing-image", 3), ("missing-image", 4), ("missing-icon", 3), ("bad-color", 3), ("missing-icon", 3)]
    ]
    assert {problem.severity for problem in problems} == {"warning"}


def test_a_picture_is_found_without_its_folder_and_ending(deck):
    (card,), _ = deck("name,art\nFox,fox\n", more={"img/fox.svg": "<svg/>"})
    assert card["image"] == "img/fox.svg"


def test_names_that_are_no_pictures_print_as_a_line(deck):
    (card,), problems = deck("name,avatar,link\nAlien,alien-stare,https://example.org/a\n")
    assert (pairs(card["lines"]), problems) == ([("Avatar", "alien-stare"), ("Link", "https://example.org/a")], [])


@pytest.mark.parametrize("header", ["copies", "QTY", "Quantity", "count", "@count"])
def test_counts(write, header):
    def load(*counts):
        rows = "".join(f"Card {n},{count}\n" for n, count in enumerate(counts))
        return load_kit(write({"a.csv": f"name,{header}\n{rows}"}) / "a.csv")

    assert [(piece.name, piece.count) for piece in load("", "0", "2.0").pieces] == [("Card 0", 1), ("Card 2", 2)]
    errors = [problem for problem in load("two", "1000000").problems if problem.severity == "error"]
    assert [(problem.code, problem.line, problem.column) for problem in errors] == [
        ("bad-copies", 2, 8),
        ("limit", 3, 8),
    ]


def test_a_repeated_name_or_id_still_gives_two_cards(write):
    kit = load_kit(write({"a.csv": "id,name\n,Rope\n,Rope\nx,A\nx,B\n"}) / "a.csv")
    assert len({piece.id for piece in kit.pieces}) == 4
    assert [(problem.severity, problem.line) for problem in kit.problems if problem.code == "duplicate-id"] == [
        ("warning", 5)
    ]


@pytest.mark.parametrize("value", ["no", "false", "0"])
def test_what_is_false_to_a_template_still_prints_in_every_place(printed, value):
    row = ",".join([value] * 6)
    text, _ = printed(f"id,name,type,text,cost,note\n{row}\nb,B,Tool,Go,3,Some longer words\n")
    assert text.lower().split().count(value) == 6


def test_a_file_name_calls_for_no_font_that_the_cards_do_without(write, tmp_path):
    kitgen.build(write({"猫.csv": "name,text\nCat,Purr\n"}) / "猫.csv", tmp_path / "out")
    assert texts(tmp_path / "out/猫.pdf")[0].split()[:3] == ["Cat", "Purr", "CARDS"]


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("name\n" + "a\n" * 50_001, "50,000 pieces"),
        (",".join(f"c{n}" for n in range(1001)) + "\n" + "1," * 1000 + "1", "of 1,000"),
    ],
    ids=["rows", "columns"],
)
def test_too_many_rows_or_columns_are_refused(deck, content, limit):
    cards, (problem,) = deck(content)
    assert (cards, problem.code, limit in problem.message) == ([], "limit", True)


def test_a_picture_makes_way_for_many_figures_on_a_small_card(printed, tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "a.png")
    _, (piece,) = printed("name,type,image,a,b,c,d,e,f,g\nFox,Beast,a.png,1,2,3,4,5,6,7\n", size="mini-us")
    assert len(piece["placements"]) == 1


def first_face(write, tmp_path, content, **options):
    kitgen.build(write({"a.csv": content}) / "a.csv", tmp_path / "out", **options)
    return face(tmp_path / "out", manifest(tmp_path / "out")["pieces"][0]["id"])


@pytest.mark.parametrize(("word", "is_large"), [("illi", True), ("WMWM", False)])
def test_the_picture_is_large_where_the_text_as_measured_leaves_room(write, tmp_path, word, is_large):
    Image.new("RGB", (4, 4), "red").save(write({"a.csv": ""}) / "a.jpg")
    card = first_face(write, tmp_path, "name,image,text\nFox,a.jpg," + f"{word} " * 60)
    red, green, _ = card.picture(1).convert("RGB").getpixel((10, 38))
    assert (red > 200 and green < 60) == is_large


def test_a_name_is_set_by_its_width_and_not_by_its_count_of_letters(write, tmp_path):
    def height(name):
        return first_face(write, tmp_path, f"name,text\nH {name},Go\n").words()[0].box.height

    assert height("illi " * 4) == pytest.approx(height("illi"), abs=0.01)
    assert height("WMWM " * 4) < height("illi") * 0.8


def test_the_files_name_is_cut_short_only_where_it_does_not_fit(write, tmp_path):
    def footer(name):
        kitgen.build(write({f"{name}.csv": "name\nA\n"}) / f"{name}.csv", tmp_path / name, size="mini-euro")
        return face(tmp_path / name, f"{name}/a").text()

    assert "I" * 24 + " 1/1" in footer("i" * 24)
    assert "W… 1/1" in footer("w" * 24)


@pytest.mark.parametrize("column", range(5))
def test_a_character_that_no_font_has_is_an_error_at_its_cell(write, column):
    cells = ["Fox", "Beast", "Bite", "3", "a rather long remark"]
    cells[column] += "猫"
    path = write({"a.csv": "name,type,text,cost,remark\n" + ",".join(cells)}) / "a.csv"
    errors = [(each.code, each.line, each.column) for each in kitgen.check(path) if each.severity == "error"]
    assert errors == [("missing-glyph", 2, 1 + sum(len(cell) + 1 for cell in cells[:column]))]


@pytest.mark.parametrize("size", ["mini-us", "poker"])
def test_a_long_name_or_question_still_fits(write, size):
    rows = ["Wide Words Matter " * 6 + ",Legendary Creature of the Deep,Go", ",," + "Why is that so? " * 90, "B,,"]
    path = write({"a.csv": "\n".join(["name,type,text", *rows])}) / "a.csv"
    assert [problem for problem in kitgen.check(path, size=size) if problem.severity != "note"] == []


def test_a_short_flavor_is_flavor_but_a_number_is_a_figure(deck):
    assert deck("Name,Text,Flavor\nEel,Steal one pearl.,Slippery.\n")[0][0]["flavor"] == "Slippery."
    assert pairs(deck("Name,Text,Lore\nEel,Steal one pearl.,2\n")[0][0]["figures"]) == [("Lore", "2")]
