from kitgen.model.colors import BLACK
from kitgen.model.face import Group, Path
from kitgen.model.geometry import circle, moved
from kitgen.model.glyphs import Glyph, GlyphRun, Word
from kitgen.text.style import TextStyle
from kitgen.writers.pdf import fonts
from kitgen.writers.pdf.streams import StreamWriter
from tests.text.setting import characters, drawn, pdf_of, typesetter

FACE = [
    Group((Path(circle(9, 9, 5), BLACK),), moved(1, 2)),
    *drawn("The **office** Żółw"),
    *drawn("TN", letter_spacing=1),
]


def test_paths_and_text_are_one_literal():
    (literal,) = StreamWriter(None).stream(FACE).steps
    assert " c " in literal
    assert "TJ" in literal


def test_a_stream_does_not_depend_on_the_faces_before_it():
    used = StreamWriter(None)
    used.stream([*drawn("NT *waffle* **zebra** ehT", letter_spacing=0.5), *drawn("quick Żubr", font="display")])
    assert used.stream(FACE) == StreamWriter(None).stream(FACE)


def test_glyphs_that_ask_for_one_code_keep_their_own_text(monkeypatch):
    monkeypatch.setattr(fonts, "_HASHED_CODES", range(ord("e"), ord("e") + 1))
    pdf = pdf_of([*drawn("abc", letter_spacing=1), *drawn("ee")])
    assert [character["text"] for character in characters(pdf)] == list("abcee")


def test_one_glyph_can_stand_for_more_texts_than_there_are_hashed_codes():
    texts = [f"{number}," for number in range(9000)]
    word = Word(tuple(Glyph(5, text, 0.001) for text in texts), 9)
    run = GlyphRun((word,), typesetter().font(TextStyle()), 5, BLACK, 10, 10, 45)
    assert [character["text"] for character in characters(pdf_of([run]))] == texts
