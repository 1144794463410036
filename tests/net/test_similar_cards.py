"""Cards that are nearly alike each print as themselves, whatever was laid out before them."""

from itertools import combinations

import pytest

import kitgen
from tests.net.comparison import look_alike
from tests.net.paper import Box, face

pytestmark = pytest.mark.usefixtures("blank_plan")


@pytest.fixture
def build_cards(write, tmp_path):
    """Builds a deck from the lines of a CSV file and a front, and returns where each card lies, by its name."""

    def build(header, rows, front):
        folder = f"kit-{len(list(tmp_path.iterdir()))}"
        files = {
            "kit.yaml": "format: 1\ntitle: Alike\ndecks: {cards: {data: cards.csv, layout: card}}\n",
            "cards.csv": "\n".join([header, *rows]),
            "layouts/card.yaml": f"size: 40x30\nfront: {front}\n",
        }
        kit = write(files, folder)
        kitgen.build(kit, kit / "output")
        names = [row.split(",")[0] for row in rows]
        return {name: face(kit / "output", f"cards/{name}") for name in names}

    return build


def inside_the_cut_marks(card):
    left, top, right, bottom = card.box
    return card._replace(box=Box(left + 2, top + 2, right - 2, bottom - 2)).picture(pixels_a_mm=8, oversampling=5)


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("color", ["black", "red", "blue"]),
        ("font", ["body", "display"]),
        ("font_size", ["9pt", "12pt"]),
        ("bold", ["false", "true"]),
        ("italic", ["false", "true"]),
        ("uppercase", ["false", "true"]),
        ("letter_spacing", ["0", "0.1em"]),
        ("line_height", ["1", "2"]),
        ("text_align", ["left", "center", "right"]),
        ("justify", ["start", "center", "end"]),
    ],
)
def test_one_label_in_one_place_follows_each_cards_style(key, values, build_cards):
    front = '{text: "Attack<br>twice", padding: 4mm, KEY: "{{ value }}"}'.replace("KEY", key)
    rows = [f"card-{number},{value}" for number, value in enumerate(values)]
    together = [inside_the_cut_marks(card) for card in build_cards("name,value", rows, front).values()]
    for one, other in combinations(together, 2):
        assert not look_alike(one, other), "two cards print alike"

    [last_alone] = build_cards("name,value", rows[-1:], front).values()
    assert look_alike(inside_the_cut_marks(last_alone), together[-1])


@pytest.mark.parametrize(
    "front",
    [
        '{padding: 4mm, text: "{{ code }}"}',
        '{padding: 4mm, text: "{{ code | trim }}"}',
        '{padding: 4mm, text: "{{ code if code > 5 }}"}',
        '{padding: 4mm, text: "{% if code %}{{ code }}{% endif %}"}',
        '{padding: 4mm, column: [{each: ["{{ code }}"], text: "{{ item }}"}]}',
        '{padding: 4mm, let: {card: {code: "{{ code }}"}}, text: "{{ card.code }}"}',
    ],
)
def test_equal_numbers_keep_their_own_spellings(front, build_cards):
    spellings = ["10", "010", "10.0", "10.00", "+10", "0010", "10"]
    cards = build_cards("name,code", [f"card-{number},{code}" for number, code in enumerate(spellings)], front)
    assert [card.text() for card in cards.values()] == spellings


VARIED = """
  padding: 4mm
  text: "{{ 'x' | vary(0, 100) }} {{ 'y' | vary(0, 100) }} {{ 'x' | vary(['a', 'b', 'c']) }}"
"""
VARIED_IN_RELEASE_1 = {"ash": "31.03 55.75 a", "birch": "58.62 7.77 b", "cedar": "46.48 14.62 b", "elm": "2.52 5.3 a"}


@pytest.mark.parametrize("names", [["ash", "birch", "cedar", "elm"], ["elm", "birch"]], ids=" ".join)
def test_vary_differs_by_piece_and_by_salt_and_not_by_place_in_the_deck(names, build_cards):
    cards = build_cards("name", names, VARIED)
    assert {name: card.text() for name, card in cards.items()} == {name: VARIED_IN_RELEASE_1[name] for name in names}
