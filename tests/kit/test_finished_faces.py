import io
import json

import PIL.Image
import pytest

import kitgen
from kitgen import api
from kitgen.kit.finished.card_size import suggested_size
from kitgen.model.request import KitRequest
from kitgen.model.sizes import Size
from kitgen.preview.running import previewing
from tests.art.pictures import BLUE, GREEN, RED, plain, quarters, saved, with_bleed
from tests.net.paper import face
from tests.output.kits import manifest
from tests.preview.test_server import ask
from tests.writers.rendering import near

CARD = plain((50, 70))


def sides(kit):
    return [(piece.name, piece.data["front_picture"], piece.data["back_picture"]) for piece in kit.pieces]


def said(problems, code):
    return [(problem.severity, problem.message) for problem in problems if problem.code == code]


def test_cards_come_in_natural_order_with_their_backs(write):
    names = ["10.png", "2.jpg", "Fox-front.png", "fox_back.png", "elk.png", "Card Back.png"]
    assert sides(kitgen.load_kit(write(dict.fromkeys(names, CARD)))) == [
        ("2", "2.jpg", "Card Back.png"),
        ("10", "10.png", "Card Back.png"),
        ("elk", "elk.png", "Card Back.png"),
        ("Fox", "Fox-front.png", "fox_back.png"),
    ]


@pytest.mark.parametrize("back", ["Rückseite", "Karten-Rueckseite", "Kartenrückseite", "verso", "dos de carte", "裏面"])
def test_a_back_is_known_in_other_languages(write, back):
    names = ["Eule Vorderseite.png", "Eule_Rückseite.png", "Fuchs.png", f"{back}.png"]
    assert sides(kitgen.load_kit(write(dict.fromkeys(names, CARD)))) == [
        ("Eule", "Eule Vorderseite.png", "Eule_Rückseite.png"),
        ("Fuchs", "Fuchs.png", f"{back}.png"),
    ]


def test_a_word_for_a_back_that_also_names_cards_is_a_card_with_a_note(write):
    kit = kitgen.load_kit(write(dict.fromkeys(["red.png", "red-reverse.png", "reverse.png"], CARD)))
    assert [back for _, _, back in sides(kit)] == ["", "", ""]
    assert [severity for severity, _ in said(kit.problems, "unpaired-back")] == ["note"]


@pytest.mark.parametrize(
    ("pixels", "size"),
    [
        ((750, 1050), "poker"),
        ((825, 1125), "poker"),
        ((1050, 750), "poker-landscape"),
        ((744, 1039), "standard"),
        ((1039, 1606), "mini-euro"),
        ((900, 1500), "tarot"),
        ((500, 700), "poker"),
        ((512, 512), "square"),
        ((3000, 4000), "66.7x88.9mm"),
        ((5000, 1), "88.9x11.1mm"),
    ],
)
def test_the_size_is_what_the_pictures_suggest(pixels, size):
    assert suggested_size(Size(*pixels)) == size


def test_each_picture_fills_its_card(write, tmp_path):
    pictures = {"a.png": with_bleed(825, 1125, 37), "b.png": saved(quarters(70, 50)), "back.png": plain((5, 7), GREEN)}
    built = kitgen.build(write(pictures, "faces"), tmp_path / "out")

    def corners(piece, side="front"):
        picture = face(built.folder, piece, side).picture(pixels_a_mm=1, oversampling=2)
        assert picture.size == pytest.approx((63.5, 88.9), abs=1)
        return picture.getpixel((1, 1)), picture.getpixel((61, 86))

    assert all(map(near, corners("faces/a"), (BLUE, BLUE)))
    assert all(map(near, corners("faces/b"), (BLUE, GREEN)))
    assert all(map(near, corners("faces/b", "back"), (GREEN, GREEN)))
    assert '"b.png"' in said(built.problems, "finished-faces")[1][1]


def test_a_given_size_wins_and_cropping_is_a_warning(write):
    kit = kitgen.load_kit(write({"a.png": CARD, "b.png": plain((9, 9))}), size="square")
    assert kit.pieces[0].deck.size == "square"
    [(severity, message)] = said(kit.problems, "cropped-picture")
    assert (severity, "29%" in message, message.endswith(': "a.png"')) == ("warning", True, True)


def test_files_that_are_left_out_are_named(write):
    others = {"a.psd": b"8BPS", "b.heic": b"x", "notes.txt": "x", "old/c.png": CARD, "Thumbs.db": b"", ".hidden": ""}
    assert said(kitgen.load_kit(write({"a.png": CARD, **others})).problems, "unused-file") == [
        ("warning", '"b.heic" is left out, since kitgen cannot draw HEIC files'),
        ("note", 'left out of the deck: "a.psd", "notes.txt", "old"'),
    ]


@pytest.mark.parametrize(
    ("names", "severity", "code"),
    [
        (["back.png"], "error", "empty-deck"),
        (["a.heic"], "error", "empty-deck"),
        (["a.png", "back.png", "back.jpg"], "error", "ambiguous-file"),
        (["a.png", "deck-back.png"], "warning", "unpaired-back"),
        (["a.png", "a.jpg"], "warning", "duplicate-id"),
    ],
)
def test_a_doubtful_folder_says_so(write, names, severity, code):
    problems = api.read_kit(KitRequest(write(dict.fromkeys(names, CARD)))).problems
    assert [each for each, _ in said(problems, code)] == [severity]


def test_art_beside_its_list_is_no_deck(write):
    [problem] = kitgen.check(write({"cards.csv": "name,art\nFox,fox\n", "fox.png": CARD, "elk.png": CARD}))
    assert (problem.code, "cards.csv" in problem.hint) == ("missing-kit", True)


@pytest.mark.parametrize(
    ("cards", "backs"),
    [
        ("image\na.png\nb.png\n", ["", ""]),
        ("image\nback.png\na.png\nb.png\n", ["images/back.png"] * 2),
        ("Front,Back,Qty\na.png,b.png,2\nb.png,,1\n", ["images/b.png", ""]),
    ],
)
def test_a_list_of_only_pictures_is_such_a_deck(write, cards, backs):
    folder = write({"cards.csv": cards} | {f"images/{name}.png": CARD for name in ("a", "b", "back")})
    kit = kitgen.load_kit(folder / "cards.csv")
    assert [each[1:] for each in sides(kit)] == list(zip(["images/a.png", "images/b.png"], backs, strict=True))
    assert kit.pieces[0].count == (2 if "Qty" in cards else 1)


def test_a_list_with_names_keeps_the_automatic_layout(write):
    folder = write({"cards.csv": "name,image\nFox,a.png\n", "a.png": CARD})
    assert kitgen.load_kit(folder / "cards.csv").pieces[0].layout == "auto"


def test_a_bad_picture_is_an_error_at_its_line(write):
    photo = saved(quarters(300, 420), "JPEG")
    cards = "id,image\na,a.png\nb,cut.jpg\nc,gone.png\nd,\ne,e.heic\n"
    files = {"cards.csv": cards, "a.png": CARD, "cut.jpg": photo[:-900], "e.heic": b"\0\0\0\x18ftypheic"}
    errors = [each for each in kitgen.check(write(files) / "cards.csv") if each.severity == "error"]
    found = sorted((each.location.line, each.code) for each in errors)
    assert found == [(3, "bad-image"), (4, "missing-image"), (5, "missing-image"), (6, "bad-image")]


def test_a_kit_takes_a_folder_inside_it_as_data(write):
    settings = "format: 1\ntitle: T\ndecks: {cards: {data: Faces/}, more: {data: ..}}"
    kit = api.read_kit(KitRequest(write({"kit.yaml": settings, "faces/a.png": CARD})))
    assert sides(kit) == [("a", "faces/a.png", "")]
    assert len(said(kit.problems, "outside-kit")) == 1


def test_only_a_changed_picture_is_reprinted(write, run, tmp_path):
    folder = write({"b.png": CARD, "c.png": CARD}, "faces")
    assert run("build", "faces").exit_code == run("printed", "faces").exit_code == 0
    write({"a.png": CARD, "c.png": plain((50, 70), BLUE)}, "faces")
    built = kitgen.build(folder, tmp_path / "output/faces", changed=True)
    assert [piece["id"] for piece in manifest(built.folder)["pieces"]] == ["faces/a", "faces/c"]


def test_a_new_kit_has_the_same_cards(write, run, tmp_path):
    write({"a.png": CARD, "back.png": CARD}, "faces")
    assert run("new", "game", "--from", "faces").exit_code == 0
    assert sides(kitgen.load_kit(tmp_path / "game")) == [("a", "faces/a.png", "faces/back.png")]


def test_the_preview_shows_a_folder(write):
    with previewing(KitRequest(write({"a.webp": plain((50, 70), RED, "WEBP")})), 0) as (address, _):
        shown = json.loads(ask(address, "/state")[1])["decks"][0]["pieces"][0]["faces"][0]
        picture = PIL.Image.open(io.BytesIO(ask(address, f"/picture/{shown['picture']}/70")[1]))
    assert near(picture.getpixel((0, 0)), RED)
