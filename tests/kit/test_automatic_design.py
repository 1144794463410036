"""One design through an automatic deck, and the notes on what its owner may not want."""

import json

import pytest
from PIL import Image

import kitgen
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.kit.load import load_kit
from kitgen.model.face import flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import POINT
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.model.request import Choices
from tests.layout.drawing import words
from tests.net.paper import face

pytestmark = pytest.mark.usefixtures("blank_plan")

RULE = "Draw a card, and then discard one. "


@pytest.fixture
def lay(write):
    def laid(content, name="cards.csv", **choices):
        kit = load_kit(write({name: content}) / name, Choices(**choices))
        return lay_out_kit(kit, kit.print_options, engine_for(kit), with_hashes=False)

    return laid


def fronts(laid):
    return [batch.laid.leaves[0].front for batch in laid.batches]


def setting_of(front, start):
    """The size in points, and the baseline, of the first line that starts so."""
    for run, _ in flattened(front.ops):
        if isinstance(run, GlyphRun) and "".join(glyph.text for glyph in run.words[0].glyphs).startswith(start):
            return round(run.size / POINT, 2), round(run.y, 2)
    raise AssertionError(f"{start} is not printed")


def note(laid, code):
    return next((problem for problem in laid.problems if problem.code == code), None)


def test_short_text_grows_and_a_fuller_deck_has_one_smaller_size(lay):
    (short,) = fronts(lay("name,text\nA,Draw a card.\n"))
    assert setting_of(short, "Draw")[0] == 16
    deck = fronts(lay("name,text\n" + "".join(f'A,"{RULE * count}"\n' for count in (1, 11, 12, 4))))
    (setting,) = {setting_of(front, "Draw") for front in deck}
    assert 9 < setting[0] < 13


def test_one_outlier_shrinks_alone(lay):
    rows = [f'Imp,"{RULE}"'] * 4 + [f'Imp of the Seven Drowned Provinces,"{RULE * 18}"']
    deck = fronts(lay("\n".join(["name,text", *rows])))
    assert [setting_of(front, "Imp")[0] == 22 for front in deck] == [True] * 4 + [False]
    assert [setting_of(front, "Draw")[0] == 16 for front in deck] == [True] * 4 + [False]


@pytest.mark.parametrize("size", ["poker", "mini-euro", "tarot"])
def test_a_figure_keeps_its_place_and_size_and_its_label_stays_whole(lay, size):
    rows = ["A,Tool,1,2,3,77,Go", f'Bee,,,,,77,"{RULE * 4}"', f'Sea,Tool,10,,1,77,"{RULE * 30}"']
    deck = fronts(lay("\n".join(["name,type,speed,education,health,charm,text", *rows]), size=size))
    assert len({setting_of(front, "77") for front in deck}) == 1
    assert "EDUCATION" in words(deck[0]).upper().split()


def test_only_a_card_with_a_picture_has_room_for_one(lay, write):
    Image.new("RGB", (4, 4)).save(write({"cards.csv": ""}) / "a.png")
    with_picture, without = fronts(lay("name,image,cost,text\nA,a.png,7,Go\nB,,7,Go\n"))
    assert setting_of(with_picture, "7")[1] > 50 > 25 > setting_of(without, "7")[1]


def test_a_tall_photo_keeps_its_top(write, tmp_path):
    root = write({"a.csv": "name,image,text\nGuard,a.jpg,Block.\n"})
    photo = Image.new("RGB", (100, 400), "blue")
    photo.paste("red", (0, 0, 100, 100))
    photo.save(root / "a.jpg")
    kitgen.build(root / "a.csv", tmp_path / "out")
    red, _, blue = face(tmp_path / "out", "a/guard").picture(1).convert("RGB").getpixel((30, 30))
    assert red > 200 > 60 > blue


def test_a_back_column_is_the_back(lay):
    laid = lay("front,back\nder Hund,the dog\n").batches[0].laid
    ((front, back),) = laid.leaves
    assert (words(front), words(back), laid.essential_back) == ("der Hund CARDS 1/1", "the dog", True)


def test_a_figure_called_back_stays_on_the_front(lay):
    ((front, back),) = lay("name,back\nA,3\n").batches[0].laid.leaves
    assert (back, "3" in words(front)) == (None, True)


def test_a_layout_with_a_front_of_its_own_gains_no_back(write):
    kit = "format: 1\ndecks: {cards: {data: a.csv, layout: own}}"
    own = 'extends: auto\nfront: {padding: 5, text: "{{ back }}"}'
    loaded = load_kit(write({"kit.yaml": kit, "a.csv": "front,back\nA,B\n", "layouts/own.yaml": own}))
    ((front, back),) = lay_out_kit(loaded, loaded.print_options, engine_for(loaded)).batches[0].laid.leaves
    assert (words(front), back) == ("B", None)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            {"tags": ["item", "water", "basic", "first edition"], "contents": [RULE.strip(), "Rest."]},
            RULE.strip() + "\n\nRest.",
        ),
        ({"desc": ["- Move less.", "- Light no fire."]}, "- Move less.\n- Light no fire."),
        ({"trade": "Two shells for a single pearl", "Design notes": RULE * 3}, "Two shells for a single pearl"),
        ({"notes": RULE}, RULE),
    ],
)
def test_the_prose_is_the_text(lay, card, text):
    laid = lay(json.dumps([{"name": "A", **card}]), "cards.json")
    assert laid.kit.pieces[0].data[AUTOMATIC_FIELD]["body"] == text


def test_a_labelled_list_with_bullets_of_its_own_gets_no_more(lay):
    (front,) = fronts(lay(json.dumps([{"name": "A", "text": "Go", "moves": ["- Run.", "- Hide."]}]), "cards.json"))
    assert (words(front).count("•"), "-" in words(front)) == (2, False)


def test_further_cards_are_counted_with_the_columns_to_skip(lay):
    rows = [f'{name},2,"{RULE * 40}",0a1b2c3d-1111-2222-3333-444455556660,/api/cards/a' for name in "AB"]
    laid = lay("\n".join(["name,copies,text,key,page", *rows, "C,1,Go,,"]))
    assert "9 cards to cut, not 5" in note(laid, "automatic-continued").message
    assert "--skip key,page " in note(laid, "automatic-continued").hint
    assert "--skip key,page " in note(laid, "automatic-extras").hint


def test_a_plain_deck_gets_one_note(lay):
    laid = lay("name,text,range\nA,Gain 50%n [once].,Far away\n")
    assert [problem.code for problem in laid.problems] == ["automatic-layout"]


@pytest.mark.parametrize(
    ("header", "flag"), [("num_cards", "copies=num_cards"), ("Ilość w talii", '"copies=Ilość w talii"')]
)
def test_the_likely_count_is_named(lay, header, flag):
    assert f"--column {flag} " in note(lay(f"name,cost,{header}\nA,1,3\n"), "automatic-layout").hint


def test_codes_are_noted_until_they_are_mapped(lay):
    content = "name,text\nA,Pay {W}{W}: gain :fire:.\\nRest <raw>{X} :nope:</raw>\n"
    found = note(lay(content), "automatic-codes")
    assert (found.line, found.message) == (2, 'these codes print as typed: "{W}", "\\n"')
    assert '--symbol "\\n=<br>" --symbol "{W}=ICON"' in found.hint

    mapped = lay(content, symbols={"{W}": "droplet", "\\n": "<br>", ":fire:": "flame"})
    assert [problem.code for problem in mapped.problems] == ["automatic-layout"]
    assert "fire" not in words(fronts(mapped)[0])
    assert "Rest {X} :nope:" in words(fronts(mapped)[0])


def test_a_card_that_goes_on_is_set_small_though_the_others_are_large(lay):
    laid = lay("\n".join(["name,text", *["Imp,Draw one."] * 3, f'Tome,"{RULE * 40}"']))
    assert [setting_of(front, "Draw")[0] for front in fronts(laid)] == [16, 16, 16, 8]
    assert len(laid.batches[3].laid.leaves) == 2


def test_an_answer_is_no_title_and_is_offered_for_the_back(lay):
    content = "Question,Answer\nWhat is the longest river in South America?,The Amazon\n"
    laid = lay(content)
    assert laid.kit.pieces[0].data[AUTOMATIC_FIELD]["title"] == ""
    assert "--column back=Answer " in note(laid, "automatic-layout").hint
    ((front, back),) = lay(content, columns={"back": "Answer"}).batches[0].laid.leaves
    assert ("Amazon" in words(front), words(back)) == (False, "The Amazon")


def test_figures_that_fill_the_card_keep_their_places_too(lay):
    assert len({setting_of(front, "77") for front in fronts(lay("name,cost,power\nA,77,1\nB,77,\n"))}) == 1


@pytest.mark.parametrize("more", ["", "C,z,fox.png\nD,z,fox.png\n", "C,z,Go home\nD,z,See owl.png\nE,z,Rest\n"])
def test_each_back_is_its_own_picture_or_text(lay, write, more):
    Image.new("RGB", (600, 600)).save(write({"cards.csv": ""}) / "fox.png")
    laid = lay("name,text,back\nA,x,fox.png\nB,y,You win\n" + more)
    cards = [piece.data[AUTOMATIC_FIELD] for piece in laid.kit.pieces[:2]]
    assert [(card["back_image"], card["back"]) for card in cards] == [("fox.png", ""), ("", "You win")]
    assert [words(batch.laid.leaves[0].back) for batch in laid.batches[:2]] == ["", "You win"]
    assert note(laid, "missing-image") is None


def test_a_back_column_leaves_no_front_blank(lay):
    assert "hello" in words(fronts(lay("back,count\nhello,2\n"))[0])


def test_the_skip_hint_covers_file_names_and_a_header_with_a_comma(lay):
    content = 'name,text,image,sketch,"To do, notes"\nA,x,a.png,b.png,Cut this card\n'
    assert '--skip sketch --skip "To do, notes" ' in note(lay(content), "automatic-extras").hint
    assert note(lay(content, skip=("sketch", "To do, notes")), "automatic-extras") is None
