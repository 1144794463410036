"""What a box or a rulebook says when the cards that it holds or pictures are at fault, or change."""

import pytest

import kitgen
from tests.output.kits import texts

KIT = "format: 1\ntitle: T\ndecks:\n  cards: {data: cards.csv, layout: card}\n"
BOX = KIT + "  box: {holds: cards}\n"
CARD = 'front: {padding: 5, text: "{{ name }}"}'


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("{{ kit.piece.number }}", [("pictured-number", 3)]),
        ("{{ kit.piece.number if kit.piece.number <= kit.deck.count }}", []),
        ("{{ name }}", []),
    ],
)
def test_a_pictured_card_with_no_copies_has_no_number_to_show(write, text, found):
    files = {
        "kit.yaml": KIT + "  aid: {data: aid.csv, layout: aid}\n",
        "cards.csv": "name,copies\nGull,1\nKraken,0\n",
        "aid.csv": "name\nAid\n",
        "layouts/card.yaml": CARD.replace("{{ name }}", text),
        "layouts/aid.yaml": "front: {column: [{each: [gull, kraken], piece: 'cards/{{ item }}', width: 20}]}",
    }
    warnings = [problem for problem in kitgen.check(write(files)) if problem.severity != "note"]
    assert [(problem.code, problem.line) for problem in warnings] == found


def test_a_slip_in_the_layout_of_boxed_cards_is_the_only_error(write):
    folder = write({"kit.yaml": BOX, "cards.csv": "name\nGull\n", "layouts/card.yaml": CARD.removesuffix("}")})
    (problem,) = kitgen.check(folder)
    assert problem.location.file.endswith("card.yaml")


@pytest.mark.parametrize("only", ["box", "cards"])
def test_a_slip_says_how_to_make_a_box_that_it_reprints(write, tmp_path, only):
    folder = write({"kit.yaml": BOX, "cards.csv": "name\nGull\n", "layouts/card.yaml": CARD})
    built = kitgen.build(folder, tmp_path / "out", only=[only])
    assert ("Fold the four walls" in texts(built.folder / "reprint.pdf")[0]) == (only == "box")
