"""What the page is told of a kit."""

import io

import pytest
from PIL import Image, ImageStat

from kitgen import api
from kitgen.preview.outlines import outlines_of
from kitgen.preview.view import View
from tests.preview.test_saves import opened


def view_of(kit, **typed):
    session = opened(kit)
    session.choose(typed)
    return View(session.settle())


def first_piece(view):
    return view.data["decks"][0]["pieces"][0]


def ink(view, face):
    png = api.page_png(view.picture(face["picture"]).page(), 200)
    return 255 - ImageStat.Stat(Image.open(io.BytesIO(png)).convert("L")).mean[0]


def one_piece(write, layout):
    kit_file = "format: 1\ntitle: One\nlanguage: en\ndecks:\n  one: {data: one.csv, layout: one}\n"
    return write({"kit.yaml": kit_file, "one.csv": "name,secret\nAsh,true\n", "layouts/one.yaml": layout})


def test_the_searched_words_are_the_printed_ones(write):
    layout = """
        size: poker
        front:
          column:
            - {text: "**un**done שלום office"}
            - {text: "hospitalization", width: 14mm, hyphenate: true}
    """
    words = first_piece(view_of(one_piece(write, layout)))["words"].split()
    assert {"undone", "שלום", "office", "hospitalization"} <= set(words)
    assert "true" not in words


def test_the_pieces_show_low_ink_and_fronts_only(kit):
    usual, sparing = view_of(kit), view_of(kit, low_ink="true", sides="fronts")
    assert [face["side"] for face in first_piece(usual)["faces"]] == ["front", "back"]
    (front,) = first_piece(sparing)["faces"]
    assert ink(sparing, front) < ink(usual, first_piece(usual)["faces"][0]) / 2


@pytest.mark.parametrize(
    ("sides", "expected"),
    [
        ("duplex", [(1, "front"), (1, "back")]),
        ("manual", [(1, "front"), (1, "back")]),
        ("fold", [(1, "front"), (2, "front")]),
    ],
)
def test_each_page_is_a_side_of_a_sheet(kit, sides, expected):
    files = view_of(kit, sides=sides).data["files"][1:]
    assert [(page["sheet"], page["side"]) for file in files for page in file["faces"]] == expected


def test_a_sheet_has_an_outline_where_each_card_lies(kit):
    view = view_of(kit)
    outlines = outlines_of(view.picture(view.data["files"][1]["faces"][0]["picture"]).outlined)
    placements = view.snapshot.printout.rooms[0].documents[0].sheets[0].front.placements
    assert len(outlines["safe"]) == 6
    assert [min(line) for line in outlines["trim"]] == [pytest.approx(each.rect[:2], abs=0.01) for each in placements]


def test_a_shaped_piece_has_its_own_outlines(write):
    view = view_of(one_piece(write, "size: 40x40mm\ncut: circle\nsafe: 2mm\nfront: {background: red}"))
    (face,) = first_piece(view)["faces"]
    outlines = outlines_of(view.picture(face["picture"]).outlined)
    assert face["shaped"]
    for kind, radius in (("trim", 20), ("safe", 18), ("bleed", 23)):
        (line,) = outlines[kind]
        assert all(abs(complex(x - 20, y - 20)) == pytest.approx(radius, abs=0.1) for x, y in line)


def test_a_filled_form_field_shows_as_printed(write):
    kit = one_piece(write, 'size: poker\nfront: {column: [{field: who, value: "{{ name }}", height: 20mm}]}')
    plain = view_of(kit)
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text() + "print: {fillable: true}\n")
    fillable = view_of(kit)
    plain_face, fillable_face = first_piece(plain)["faces"][0], first_piece(fillable)["faces"][0]
    assert plain_face["picture"] != fillable_face["picture"]
    assert "Ash" in first_piece(fillable)["words"]
    assert ink(fillable, fillable_face) == pytest.approx(ink(plain, plain_face), rel=0.02)
