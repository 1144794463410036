"""Broken words, outlines, shadows and the kit's language, as a layout meets them."""

import pytest
from PIL import Image

import kitgen
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.model.print_options import PrintOptions
from kitgen.writers.low_ink import low_ink
from tests.layout.drawing import lay_out, runs, words
from tests.text.setting import pdf_of, pdfium_text, picture, plumber_text


def card(box):
    return f"front: {{padding: 5mm, column: [{box}]}}"


def front(laid):
    return laid.leaves[0].front


def test_a_long_word_shrinks_and_then_is_hyphenated(tmp_path):
    label = "text: education, uppercase: true, width: 13mm"
    shrunk = lay_out(tmp_path, card(f"{{{label}, min_font_size: 6pt}}"))
    hyphenated = lay_out(tmp_path, card(f"{{{label}, min_font_size: 8.8pt}}"))
    assert (words(front(shrunk)), words(front(hyphenated))) == ("EDUCATION", "EDUCA- TION")
    assert not shrunk.problems and not hyphenated.problems


def test_a_cut_with_no_hyphen_is_a_warning_at_the_content(tmp_path):
    laid = lay_out(tmp_path, card('{text: "{{ code }}", width: 13mm}'), "name: Fox\ncode: see 0123456789abcdef now")
    (problem,) = laid.problems
    assert (problem.severity, problem.code, problem.location.line) == ("warning", "broken-word", 2)
    assert problem.location.file.endswith("item.yaml") and '"0123456789abcdef"' in problem.message


def test_a_script_with_no_spaces_warns_unless_its_words_are_marked(tmp_path):
    layout = card('{text: "{{ name }}", width: 15mm}')
    laid = lay_out(tmp_path, layout, "name: " + "ເວລາ" * 9)
    (problem,) = laid.problems
    assert problem.code == "broken-word" and "zero-width space" in problem.hint
    assert not any(line.endswith("ເ") or line.startswith("າ") for line in words(front(laid)).split())
    assert not lay_out(tmp_path, layout, "name: " + "ເວລາ\u200b" * 9).problems


def test_a_long_file_name_is_no_fault_of_the_paperwork(tmp_path):
    path = tmp_path / f"{'x7' * 40}.csv"
    path.write_text("name,text\nFox,Run.\n")
    assert "broken-word" not in [problem.code for problem in kitgen.build(path, tmp_path / "out").problems]


@pytest.mark.parametrize(
    ("first", "shown"),
    [
        ("text: education", "short"),
        ("text: educa\xadtion", "short"),
        ("text: education, hyphenate: true", "educa- tion"),
    ],
)
def test_a_hyphenated_word_fits_only_where_that_is_asked_for(tmp_path, first, shown):
    laid = lay_out(tmp_path, card(f"{{width: 11mm, first_fit: [{{{first}}}, {{text: short}}]}}"))
    assert words(front(laid)) == shown and not laid.problems


@pytest.mark.parametrize(
    "key", ["shadow: 1mm", "shadow: 1mm 1mm 2mm black", "shadow: true", "text_outline: black", "text_outline: -1 red"]
)
def test_a_bad_outline_or_shadow_is_an_error(tmp_path, key):
    assert [problem.code for problem in lay_out(tmp_path, card(f"{{text: Fox, {key}}}")).problems] == ["bad-value"]


TITLE = "text: 'Fox :flame:', font_size: 40pt, color: white, text_outline: 0.6mm red, shadow: 1mm 1mm blue"


def pixels(face):
    """How many there are of each color in the title's part of the card."""
    shown = picture(pdf_of(face.ops), 6).crop((18, 18, 360, 160))
    return {color: count for count, color in shown.getcolors(100_000)}


def test_an_outline_and_a_shadow_show_and_the_text_extracts_once(tmp_path):
    face = front(lay_out(tmp_path, card(f"{{{TITLE}}}")))
    found = pixels(face)
    assert found[255, 0, 0] > 2000 and found[0, 0, 255] > 1000
    assert pdfium_text(pdf_of(face.ops)).strip() == plumber_text(pdf_of(face.ops)) == "Fox"


@pytest.mark.parametrize("ground", ["{}", "{background: navy}", "{image: art.png, fit: cover}"])
def test_white_outlined_text_is_dark_in_low_ink(tmp_path, ground):
    Image.new("RGB", (40, 40), "green").save(tmp_path / "art.png")
    face = low_ink(front(lay_out(tmp_path, f"front: {{stack: [{ground}, {{padding: 5mm, {TITLE}}}]}}")))
    ((run, _),) = runs(face)
    found = pixels(face)
    assert run.color.contrast(run.color._make((255, 255, 255))) >= 4.5
    assert found[tuple(run.color)] > 1500 and (255, 0, 0) not in found


def test_each_key_changes_the_hash(tmp_path):
    keys = ["hyphenate: false", "hyphenate: true", "text_align: justify", "text_outline: 0.2", "text_outline: 0.3"]
    keys += ["text_outline: 0.3 red", "shadow: 0.3 0.3", "shadow: 0.3 -0.3"]
    text = "text: an old international organization, width: 22mm"
    assert len({lay_out(tmp_path, card(f"{{{text}, {key}}}")).hash for key in keys}) == len(keys)


def turkish_kit(root, language="tr"):
    (root / "layouts").mkdir(exist_ok=True)
    texts = '{text: "{{ name }}", uppercase: true}, {text: "{{ kit.words.sheet.continued }}", uppercase: true}'
    (root / "layouts/card.yaml").write_text(card(texts))
    (root / "cards.csv").write_text("name\niki\n")
    decks = "decks: {cards: {data: cards.csv, layout: card}}"
    (root / "kit.yaml").write_text(f"format: 1\ntitle: Trial\nlanguage: {language}\n{decks}")
    return kitgen.load_kit(root)


def first_front(kit, engine):
    return front(lay_out_kit(kit, PrintOptions(), engine).batches[0].laid)


def test_a_change_of_language_reaches_faces_that_were_kept(tmp_path):
    turkish = turkish_kit(tmp_path)
    engine = engine_for(turkish)
    assert words(first_front(turkish, engine)) == "İKİ CONTINUED"
    english = turkish_kit(tmp_path, "en_GB")
    assert words(first_front(english, engine_for(english, engine))) == "IKI CONTINUED"


@pytest.mark.parametrize(("language", "hint"), [("German", "two-letter code"), ("gr", '"el"'), ("[de]", "two-letter")])
def test_a_bad_language_is_an_error_at_its_line(tmp_path, language, hint):
    with pytest.raises(kitgen.KitError) as failure:
        turkish_kit(tmp_path, language)
    (problem,) = failure.value.problems
    assert problem.location.line == 3 and hint in problem.hint


def test_the_option_is_for_one_data_file(tmp_path):
    turkish_kit(tmp_path)
    assert kitgen.load_kit(tmp_path / "cards.csv", language="DE").variables["language"] == "de"
    with pytest.raises(kitgen.KitError, match="--language is for one data file"):
        kitgen.load_kit(tmp_path, language="de")
