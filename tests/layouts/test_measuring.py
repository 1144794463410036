"""The built-in layouts go by how wide a text is, and never by how many characters it has."""

import io
import re
from dataclasses import replace

import pdfplumber
import pytest

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Setup
from kitgen.model.piece import Envelope
from kitgen.sources import bundled
from tests.kit.kits import flood_files
from tests.layouts.faces import LETTER, as_pdf, laid_out, sides
from tests.layouts.test_character import story_files

COUNTED = re.compile(r"([\w.]+|[)\]])\s*\|\s*(?:length|count)\b")
LISTS = {
    *("all_rounds", "bars", "biodata", "categories", "challenges", "changes", "columns", "communication"),
    *("components", "counts", "difficulties", "entries", "faces", "figures", "files", "grids", "headings", "hues"),
    *("levels", "lines", "list", "maps", "milestones", "modes", "odds", "only_terms", "opened_by", "own_maps"),
    *("palette", "pictures", "reached", "rooms", "rounds", "rows", "schedule", "seats", "shown", "skills"),
    *("spare_rounds", "spots", "steps", "stuff", "summands", "tables", "timeline", "traits", "uses"),
}
"""The names of the lists whose entries a template counts."""
DIGITS_OF_A_STEP = "last_number | string | length"
"""A numbered list is indented by the digits of its last number, which is no text of the user's."""
TEMPLATES = [
    path
    for path in (*bundled.LAYOUTS.rglob("*.yaml"), *bundled.CONTENT.glob("*/layouts/**/*.yaml"))
    if path.stem != "words"
]
TITLE = "Blucifer Winter at Front Range Ideas 2027"


def test_no_template_counts_characters():
    assert len(TEMPLATES) > 80
    for path in TEMPLATES:
        source = path.read_text(encoding="utf-8").replace(DIGITS_OF_A_STEP, "")
        assert not re.findall(r"""\|\s*(?:truncate|wordcount)|map\(['"](?:length|count)""", source), path.name
        counted = {name.split(".")[-1] for name in COUNTED.findall(source)}
        assert counted <= LISTS, f"{path.name}: if this is a list and not a text, add it to LISTS"


def words(laid):
    """Those on the first front, each with its place and type size."""
    with pdfplumber.open(io.BytesIO(as_pdf([laid.leaves[0].front]))) as document:
        return document.pages[0].extract_words(extra_attrs=["size"])


def word(laid, text):
    return next(each for each in words(laid) if text in each["text"])


def wide_and_narrow(write, piece, file, old, new):
    """The piece with each ? in a text as a W, and as an i."""
    return [laid_out(write(flood_files((file, old, new.replace("?", letter)))), piece)[0] for letter in "Wi"]


@pytest.mark.parametrize("title", [TITLE, " ".join([TITLE] * 4)[:150]], ids=len)
def test_a_long_title_is_on_every_piece(write, title):
    kit = load_kit(write(flood_files(("kit.yaml", "River Flood", title))))
    engine = engine_for(kit)
    for piece in {piece.layout: piece for piece in kit.pieces if piece.layout != "token"}.values():
        laid = engine.lay_out(piece, piece.copies[0][0], Setup(LETTER))
        assert laid.problems == (), piece.id
        for text in filter(None, sides(laid)):
            assert "BLUCIFER" in text, piece.id


@pytest.mark.parametrize("length", [40, 150])
def test_a_long_id_leaves_the_title_and_the_figures(write, length):
    kit = load_kit(write(flood_files()))
    engine = engine_for(kit)
    for id in ("roles/boat-crew", "tents/boat-crew"):
        piece = next(each for each in kit.pieces if each.id == id)
        laid = engine.lay_out(replace(piece, id="deck/" + ("boat-crew-" * 15)[:length]), None, Setup(LETTER))
        assert laid.problems == ()
        for text in filter(None, sides(laid)):
            assert re.search(r"boat-crew-boat\S+ 1/3 RIVER", text)


def test_the_running_number_and_envelope_move_nothing_above_the_footer(write):
    kit = load_kit(write(flood_files(("kit.yaml", "River Flood", TITLE))))
    piece = next(each for each in kit.pieces if each.layout == "crisis")
    late = replace(piece, number=1000, deck=replace(piece.deck, count=1000))
    engine = engine_for(kit)
    one = words(engine.lay_out(piece, None, Setup(LETTER)))
    other = words(engine.lay_out(late, Envelope("far", "Far", "WW"), Setup(LETTER)))
    footer_top = one[-1]["top"] - 2
    assert [each for each in one if each["top"] < footer_top] == [each for each in other if each["top"] < footer_top]
    assert "1000/1000" in [each["text"] for each in other]


def test_the_footer_cuts_only_a_wide_title(write):
    wide, narrow = wide_and_narrow(write, "roles/boat-crew", "kit.yaml", "River Flood", "???? " * 8)
    assert "WWWW…" in sides(wide)[0]
    assert sides(narrow)[0].count("IIII") == 8


def test_the_emblem_gives_way_only_to_a_wide_word(write):
    wide, narrow = wide_and_narrow(write, "roles/a", "roles.yaml", "name: Boat Crew", f"id: a\n  name: {'?' * 14}")
    emblem_starts = (63.5 - 3.4 - 28) * 72 / 25.4
    assert word(wide, "W" * 14)["x1"] > emblem_starts > word(narrow, "i" * 14)["x1"]
    assert word(narrow, "i" * 14)["size"] == pytest.approx(18, abs=0.01)


def test_a_story_of_two_lines_is_larger(write):
    story = "The forecast was wrong again."
    wide, narrow = wide_and_narrow(write, "events/night-rain", "events.yaml", story, "???? " * 16)
    assert word(wide, "WWWW")["size"] < 9.51
    assert word(narrow, "iiii")["size"] == pytest.approx(11.5, abs=0.01)


def test_the_heading_of_a_story_goes_only_for_lack_of_room(write):
    story = "The lights at the waterworks go out one by one."
    wide, narrow = wide_and_narrow(write, "events/pumps-fail", "events.yaml", story, "???? " * 40)
    assert "READ ALOUD" not in sides(wide)[0]
    assert "READ ALOUD" in sides(narrow)[0]


def test_a_tent_cuts_only_a_wide_table_name(write):
    wide, narrow = wide_and_narrow(write, "tents/boat-crew", "kit.yaml", "Town Table", "???? " * 7)
    assert re.search("A · [W ]+…", sides(wide)[0])
    assert "IIII " * 7 in sides(narrow)[0]


def test_only_a_wide_name_of_a_character_shrinks(write):
    wide, narrow = (laid_out(write(story_files(name=f"{letter * 4} " * 8)), "characters/lucja")[0] for letter in "Wi")
    assert word(wide, "WWWW")["size"] < 21
    assert word(narrow, "iiii")["size"] > 31


def test_a_level_shows_its_icon(write):
    starts = []
    for icon in ("", "star"):
        levels = [{"name": "Win", "min": 0, "icon": icon}, {"name": "Lose", "max": -1}]
        (laid,) = laid_out(write(story_files({"levels": levels})), "reference/levels")
        starts.append(word(laid, "Win")["x0"] - word(laid, "Lose")["x0"])
    assert starts == pytest.approx([0, (3.6 + 1) * 72 / 25.4], abs=0.1)


@pytest.mark.parametrize(
    ("change", "text", "size"),
    [("title: {font_size: 12pt}", "Night", 12), ("story: {text: Told, font_size: 7pt}", "Told", 7)],
)
def test_a_kit_can_change_the_boxes(write, change, text, size):
    layout = f"extends: event\nboxes:\n  {change}\n  emblem: {{width: 10mm}}\n"
    (laid,) = laid_out(write(flood_files() | {"layouts/event.yaml": layout}), "events/night-rain")
    assert word(laid, text)["size"] == pytest.approx(size, abs=0.01)
