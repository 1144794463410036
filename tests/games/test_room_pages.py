"""The organizer's pieces, laid out by their built-in templates and read back from a PDF."""

import io
import json
from collections import Counter
from functools import cache

import pdfplumber
import pypdfium2
import pytest

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Setup
from kitgen.model.print_options import PrintOptions
from kitgen.model.request import Choices
from kitgen.model.sizes import PAPERS
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page
from tests.kit.kits import KITS, flood_files, piece, room_files
from tests.net.builds import FLOOD

DECKS = ("modes", "mats", "slips", "tents", "signs", "guides", "envelopes")


def lay_out(kit, id, paper="a4", engine=None):
    chosen = piece(kit, id)
    engine = engine or engine_for(kit)
    return engine.lay_out(chosen, chosen.copies[0][0], Setup(PrintOptions(paper=PAPERS[paper]).area))


def pdf_of(laid):
    assert list(laid.problems) == []
    return write_pdf([face_page(leaf.front) for leaf in laid.leaves], title="")


@cache
def flood_text(id):
    return text_of(lay_out(load_kit(KITS / "flood"), id))


def text_of(laid):
    pages = pypdfium2.PdfDocument(pdf_of(laid))
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def leaves(kit, paper, engine=None):
    """How many leaves the first four pieces of each of these decks have. None may have a problem."""
    assert [each for each in kit.problems if each.severity == "error"] == []
    engine = engine or engine_for(kit)
    ids = [each.id for each in kit.pieces if each.deck.id in DECKS and each.number <= 4]
    laid = {id: lay_out(kit, id, paper, engine) for id in ids}
    assert [str(problem) for each in laid.values() for problem in each.problems] == []
    return {id: len(each.leaves) for id, each in laid.items()}


def test_in_the_shipped_kit_only_the_guides_run_past_one_page():
    kit = load_kit("blucifer-winter")
    engine = engine_for(kit)
    for paper in ("a4", "letter"):
        longer = {id: count for id, count in leaves(kit, paper, engine).items() if count > 1}
        assert longer == {"guides/host": 3, "guides/gm": 4}, paper


@pytest.mark.parametrize(("tables", "players"), [(1, 1), (6, None), (2, 40)])
def test_any_room_lays_out(write, tables, players):
    assert leaves(load_kit(write(room_files(tables)), Choices(players=players)), "letter")


def test_the_pages_lay_out_on_small_paper():
    assert leaves(load_kit(KITS / "flood"), "a5")


def test_long_names_lay_out(write):
    name = "Emergency Operations Center, North Annex"
    edits = [
        ("kit.yaml", "Town Table", name),
        ("kit.yaml", "River Flood", name),
        ("kit.yaml", "name: Radio", f"name: '{name}'"),
    ]
    assert leaves(load_kit(write(flood_files(*edits, ("roles.yaml", "Engineer", name)))), "a4")


@pytest.mark.parametrize("maximum", [4, 36, 60])
def test_a_mat_has_a_slot_that_holds_a_token_for_each_ready_resource(write, maximum):
    kit = load_kit(write(room_files(1, maximum // 4)))
    with pdfplumber.open(io.BytesIO(pdf_of(lay_out(kit, "mats/t0", "letter")))) as pdf:
        shapes = [(page, each) for page in pdf.pages for each in page.curves if each["fill"]]
        slots = [
            (page, each)
            for page, each in shapes
            if all(25 < each[side] * 25.4 / 72 < 27 for side in ("width", "height"))
        ]
        numbers = [
            page.within_bbox([each[side] for side in ("x0", "top", "x1", "bottom")], strict=False).extract_text()
            for page, each in slots
        ]
    assert numbers == [str(number) for number in range(1, maximum + 1)]


@pytest.mark.parametrize(("players", "end"), [(None, "1 13 2 14 3 15 4 5"), (3, "1 2 3 4 5")])
def test_a_mat_has_numbers_for_the_spare_roles_that_are_printed(write, players, end):
    spare = "- {name: Cook, table: town, skill: 4, resource: 3, spare: true}\n- name: Engineer"
    kit = load_kit(write(flood_files(("roles.yaml", "- name: Engineer", spare))), Choices(players=players))
    text = text_of(lay_out(kit, "mats/town"))
    assert end in text and ("With more than 3 players" in text) == (players is None)


def test_the_tracker_has_columns_for_further_rounds():
    assert "ROUND 1 2 3 4 5 6 7 8 9 10 1 Crises" in flood_text("guides/tracker")


def test_the_guide_has_the_set_up_the_events_and_the_odds():
    text = flood_text("guides/gm")
    for phrase in (
        "3 players · Table Maximum 12",
        "Weir Overtopped The Weir",
        "Pumps Fail A Night Rain Add Tainted Supply to map A.",
        "TN 3 31% 50% 66% 77% 86%",
        "Stresses Out one resource",
        "The win is checked at any time",
        "Ignore its own prerequisite",
        "Play 1 event.",
    ):
        assert phrase in text


def test_the_guides_rulings_follow_the_settings(write):
    settings = "events_per_round: [2, 0]\n  on_failure: stress_committed\n  win: after_events\n"
    settings += "  prerequisite_depth: 2\n  overrun_ratio: 3"
    text = text_of(lay_out(load_kit(write(flood_files(("kit.yaml", "events_per_round: 1", settings)))), "guides/gm"))
    for phrase in (
        "every resource committed",
        "only after a round’s events",
        "back 2 steps",
        "3 times",
        "Round 1: 2 events a round. From round 2: no events.",
    ):
        assert phrase in text
    assert "Stresses Out one resource" not in text


def test_without_events_the_guide_has_no_event_deck(write):
    text = text_of(lay_out(load_kit(write(room_files(1))), "guides/gm"))
    assert ("Shuffle" in text, "prerequisite" in text) == (False, False)


def test_the_greeter_and_the_guide_say_which_crises_follow_the_head_count(write):
    kit = load_kit(write(flood_files(("crises.yaml", "  minimum: 3\n", "  minimum: 3\n  min_players: 3\n"))))
    greeter = text_of(lay_out(kit, "guides/greeter"))
    assert "2 Engineer A 6 · 3 7 5 7 2 3 Shelter Warden A 4 · 5 12 0 6 3" in greeter
    assert "3 or more players: set out Bridge Out on map A." in greeter
    guide = text_of(lay_out(kit, "guides/gm"))
    assert "from 3 players" in guide and "in gray" not in guide


def test_the_tracker_has_the_rounds_against_the_clock():
    text = flood_text("guides/tracker")
    assert "Round 2 3:45–7:30 1 event" in text
    assert "Round 5 15:00–18:45 No events" in text
    assert "The 20 minutes run out" in text


def test_a_label_prints_its_list():
    kit = load_kit(KITS / "flood")
    text = text_of(lay_out(kit, "envelopes/town"))
    total = sum(count for each in kit.pieces for envelope, count in each.copies if envelope.id == "town")
    for phrase in (f"{total} PIECES", "Crises 4 Weir Overtopped", "Resource ×12"):
        assert phrase in text


def test_the_labels_add_up_to_the_manifest(builds):
    placed = Counter(
        (envelope, each["id"])
        for each in json.loads((builds.output("flood") / "manifest.json").read_bytes())["pieces"]
        for envelope, _ in {(placement["envelope"], placement["copy"]) for placement in each["placements"]}
    )
    labels = [each for each in load_kit(FLOOD).pieces if each.deck.id == "envelopes"]
    listed = {(label.data["id"], label.id): 1 for label in labels}
    for label in labels:
        for deck in label.data["contents"]:
            listed |= {(label.data["id"], each["id"]): each["count"] for each in deck["pieces"]}
    assert listed == placed
