"""A `piece` box shows another piece's face."""

import json

import pypdfium2
import pytest

import kitgen
from kitgen.kit.layout_cache import LayoutCache
from kitgen.kit.load import load_kit
from kitgen.model.face import FormField, Image, flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.print_options import PrintOptions

KIT = """
    format: 1
    title: T
    decks:
      cards: {data: cards.csv, layout: card}
      aid: {data: aid.csv, layout: aid}
    """
CARDS = "name,text\nKraken,Drags a ship down\nGull,Steals a fish\n"
CARD = """
    front: {padding: 5, column: [{text: "{{ text }}"}, {text: "No. {{ kit.piece.number }}"}]}
    back: {padding: 5, text: Tide}
    """


@pytest.fixture
def kit_showing(write):
    def make(box="{piece: cards/kraken, width: 31.75}", **more):
        files = {
            "kit.yaml": KIT,
            "cards.csv": CARDS,
            "aid.csv": "name\nAid\n",
            "layouts/card.yaml": CARD,
            "layouts/aid.yaml": f"size: a6\nfront:\n  padding: 5\n  column:\n    - {box}\n",
        }
        return write(files | {f"layouts/{name}.yaml": text for name, text in more.items()})

    return make


def aid_face(cache, root):
    laid_kit = cache.lay_out(load_kit(root), PrintOptions(), lambda: None)
    return laid_kit.batches[-1].laid.leaves[0].front


def words(face):
    runs = [op for op, _ in flattened(face.ops) if isinstance(op, GlyphRun)]
    return "".join(glyph.text for run in runs for word in run.words for glyph in word.glyphs)


def text_of(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def errors(root):
    return [problem for problem in kitgen.check(root) if problem.severity == "error"]


def test_a_face_is_shown_as_text_scaled_to_its_box(kit_showing):
    ops = list(flattened(aid_face(LayoutCache(), kit_showing()).ops))
    assert [matrix.scale for op, matrix in ops if isinstance(op, GlyphRun)] == pytest.approx([0.5, 0.5])
    assert not any(isinstance(op, Image) for op, _ in ops)


def test_a_deck_stands_for_its_first_piece_and_a_back_can_be_shown(kit_showing):
    assert words(aid_face(LayoutCache(), kit_showing("{piece: cards, side: back, width: 30}"))) == "Tide"


def test_a_picture_of_a_form_is_no_form(kit_showing):
    face = aid_face(LayoutCache(), kit_showing(card="front: {padding: 5, field: notes}"))
    assert not any(isinstance(op, FormField) for op, _ in flattened(face.ops))


def test_the_preview_follows_the_shown_piece_and_its_layout(kit_showing):
    root, cache = kit_showing(), LayoutCache()
    first = aid_face(cache, root)
    (root / "cards.csv").write_text(CARDS.replace("Steals", "Takes"))
    assert aid_face(cache, root) is first
    (root / "cards.csv").write_text(CARDS.replace("Drags", "Pulls"))
    assert "Pulls" in words(aid_face(cache, root))
    (root / "layouts/card.yaml").write_text("front: {padding: 5, text: Plain}")
    cache.forget([root / "layouts/card.yaml"])
    assert words(aid_face(cache, root)) == "Plain"


def test_changed_reprints_for_an_edit_but_not_for_a_new_running_number(kit_showing, run, tmp_path):
    root = kit_showing()

    def reprinted(cards):
        (root / "cards.csv").write_text(cards)
        built = kitgen.build(root, changed=True)
        return {piece["id"] for piece in json.loads((built.folder / "manifest.json").read_text())["record"]}

    kitgen.build(root)
    assert run("printed", str(root)).exit_code == 0
    assert reprinted(CARDS.replace("Kraken", "Eel,Bites\nKraken")) == {"cards/eel"}
    assert reprinted(CARDS.replace("Drags", "Pulls")) == {"cards/kraken", "aid/aid"}


@pytest.mark.parametrize("choice", [{"only": "aid"}, {"without": "cards"}])
def test_a_piece_that_is_not_printed_is_still_shown(kit_showing, tmp_path, choice):
    built = kitgen.build(kit_showing(), tmp_path / "out", **choice)
    assert "Drags a ship down" in text_of(built.folder / "aid.pdf")
    assert not (built.folder / "cards.pdf").exists()


@pytest.mark.parametrize("cards", [CARDS.replace("down", "down " * 900), "name,text,copies\nKraken,x,many\n"])
def test_an_error_of_the_shown_piece_stops_a_build_that_leaves_it_out(kit_showing, tmp_path, cards):
    root = kit_showing()
    (root / "cards.csv").write_text(cards)
    with pytest.raises(kitgen.KitError) as failure:
        kitgen.build(root, tmp_path / "out", only="aid")
    [error] = [problem for problem in failure.value.problems if problem.severity == "error"]
    assert (error.file[-9:], error.line) == ("cards.csv", 2)


@pytest.mark.parametrize("typed", ["cards/krakn", "kraken"])
def test_an_unknown_id_gets_a_suggestion(kit_showing, typed):
    [error] = errors(kit_showing(f"{{piece: {typed}}}"))
    assert (error.code, error.suggestion, error.line) == ("unknown-piece", "cards/kraken", 5)


def test_a_missing_back_is_an_error(kit_showing):
    [error] = errors(kit_showing("{piece: cards/gull, side: back}", card="front: {padding: 5, text: x}"))
    assert error.code == "no-back"


def test_pieces_that_show_each_other_are_an_error(kit_showing):
    found = errors(kit_showing(card="front: {piece: aid/aid}"))
    assert {error.code for error in found} == {"piece-circle"}
    assert "cards/kraken shows aid/aid shows cards/kraken" in found[0].message


def test_pictures_that_multiply_meet_a_limit(kit_showing):
    many = "front: {stack: [{each: 90, piece: cards/gull, when: \"{{ name == 'Kraken' }}\"}]}"
    found = errors(kit_showing("{stack: [{each: 90, piece: cards/kraken}], height: 50}", card=many))
    assert {error.code for error in found} == {"limit"}
