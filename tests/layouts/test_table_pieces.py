"""What the crisis game's cards, maps, tents and slips say, and where."""

import io
from dataclasses import replace

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Setup
from kitgen.model.request import Choices
from tests.kit.kits import flood_files, piece, room_files
from tests.layouts.faces import LETTER, as_pdf, laid_out, sides

MM = 72 / 25.4
PINK = (224, 16, 112)
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} 10"><rect width="{0}" height="10" fill="#e01070"/></svg>'
)
MAP = "- {{id: riverside, name: Riverside, tables: [town], {keys}, locations: [{locations}]}}"


def lay_out(kit, chosen, engine=None):
    chosen = piece(kit, chosen) if isinstance(chosen, str) else chosen
    return (engine or engine_for(kit)).lay_out(chosen, chosen.copies[0][0], Setup(LETTER))


def words_on(face):
    """Each word with its middle, in mm."""
    with pdfplumber.open(io.BytesIO(as_pdf([face]))) as document:
        found = document.pages[0].extract_words()
    return [
        (each["text"], (each["x0"] + each["x1"]) / 2 / MM, (each["top"] + each["bottom"]) / 2 / MM) for each in found
    ]


def pixels(face, a_mm=3):
    with pypdfium2.PdfDocument(as_pdf([face])) as document:
        return document[0].render(scale=a_mm * 25.4 / 72).to_pil().convert("RGB")


def map_files(keys, *extras):
    """`extras` are further keys for each of the four locations."""
    ids = ("weir", "old-bridge", "school", "waterworks")
    locations = ", ".join(f"{{id: {id}, name: {id}, {extra}}}" for id, extra in zip(ids, extras, strict=True))
    return {**flood_files(), "maps.yaml": MAP.format(keys=keys, locations=locations)}


def test_each_slot_has_a_tray_below_it(write):
    (laid,) = laid_out(write(flood_files()), "maps/riverside")
    words = words_on(laid.leaves[0].front)
    slots = sorted((x, y) for text, x, y in words if text == "CRISIS")
    trays = sorted((x, y) for text, x, y in words if text == "STAGED")
    assert len(slots) == len(trays) == 4
    for (slot_x, slot_y), (tray_x, tray_y) in zip(slots, trays, strict=True):
        assert abs(tray_x - slot_x) < 10 and 88.9 / 2 < tray_y - slot_y < 65


def test_a_map_with_no_room_for_trays_does_without_and_only_notes_it(write):
    slots = [f"slot: [{across}, {down}], at: [{40 + across // 5}, {down}]" for across in (15, 85) for down in (25, 75)]
    laid = lay_out(load_kit(write(map_files("size: 400x220", *slots))), "maps/riverside")
    assert [(each.severity, each.code, each.line) for each in laid.problems] == [("note", "no-trays", 1)]
    assert "STAGED" not in sides(laid)[0]


def test_cards_beside_the_map_leave_their_trays_at_its_edges(write):
    edges = ("edge: bottom, at: [60, 50]", "edge: bottom, at: [30, 50]", "edge: top, slot: [80, 50]", "edge: left")
    (laid,) = laid_out(write(map_files("size: 384x260", *edges)), "maps/riverside")
    place = {text: (x, y) for text, x, y in words_on(laid.leaves[0].front)}
    assert place["old-bridge"][0] < 192 < place["weir"][0] and place["weir"][1] > 210
    assert place["school"][1] < 47 and abs(place["school"][0] - 0.8 * 384) < 30
    assert sides(laid)[0].count("STAGED") == 4


def test_a_picture_is_shown_whole_and_pins_are_placed_on_it(write):
    folder = write(map_files("size: 400x200, image: town.png", "at: [25, 25], edge: left", *["edge: bottom"] * 3))
    Image.new("RGB", (1200, 1200), PINK).save(folder / "town.png")
    kit = load_kit(folder)
    laid = lay_out(kit, "maps/riverside")
    assert (kit.problems, laid.problems) == ((), ())
    picture = pixels(laid.leaves[0].front, a_mm=1)
    assert [picture.getpixel((x, 2)) == PINK for x in (97, 103, 297, 303)] == [False, True, True, False]
    assert any(text == "1" and abs(x - 155) < 3 and abs(y - 45) < 3 for text, x, y in words_on(laid.leaves[0].front))


def test_crises_have_their_figures_at_one_height_and_name_their_milestone(write):
    longer = ("crises.yaml", "One lane reopens.", "One lane reopens, and a queue of tractors crawls over it all night.")
    reached = ("milestones.yaml", "resolved: 2", "crisis: bridge-out")
    bridge, weir = laid_out(write(flood_files(longer, reached)), "crises/bridge-out", "crises/weir-overtopped")
    heights = {y for each in (bridge, weir) for text, _, y in words_on(each.leaves[0].front) if text == "MINIMUM"}
    assert len(heights) == 1
    assert "Play milestone Mast Repaired." in sides(bridge)[0] and "milestone" not in sides(weir)[0]


def test_a_role_shows_its_specialty_and_says_what_spare_means(write):
    edit = ("roles.yaml", "name: Engineer", "name: Engineer\n  spare: true\n  specialty: {type: water, dice: 3}")
    files = flood_files(edit, ("kit.yaml", "      maximum: 12\n", ""))
    role, tent = laid_out(write(files), "roles/engineer", "tents/engineer")
    assert "+3 dice to Resolve Water" in sides(role)[0] and "WATER +3" in sides(tent)[0]
    assert all("Spare: for a table with no other role left." in side for side in sides(role))


def test_a_role_has_its_tables_color_and_letter(write):
    kit = load_kit(write(room_files(2)))
    roles = {each.data["table"]["code"]: each for each in kit.pieces if each.deck.id == "roles"}
    for code, color in (("A", (11, 107, 181)), ("B", (200, 66, 14))):
        front = lay_out(kit, roles[code]).leaves[0].front
        assert pixels(front).getpixel((3, 18)) == color
        assert code in [text for text, _, y in words_on(front) if y < 10]


def test_a_slip_serves_every_mode_and_both_say_what_is_carried(write):
    files = room_files(2)
    modes = "  communication: [{id: broadcast, tn: 5}, {id: van, name: Van, tn: 2, carries: 3}]\n"
    files["kit.yaml"] = files["kit.yaml"].replace("crisis_game:\n", f"crisis_game:\n{modes}")
    kit = load_kit(write(files))
    slip, van, broadcast = (sides(lay_out(kit, id))[0] for id in ("slips/t0", "modes/van", "modes/broadcast"))
    assert "Emergency Broadcast · TN 5 Van · TN 2 · carries 3" in slip
    assert "up to 3 Ready resources" in van and "Ready" not in broadcast


@pytest.mark.parametrize(("name", "logo_width"), [("Spring Forum", 10), ("Spring Forum" + " of the North" * 20, 120)])
def test_the_event_is_on_signs_tents_backs_and_guides(write, name, logo_width):
    files = {**flood_files(), "logo.svg": LOGO.format(logo_width)}
    files["kit.yaml"] += f"event: {{name: {name}, date: 3 April, logo: logo.svg}}\n"
    ids = ("signs/town", "tents/engineer", "guides/tracker", "events/pumps-fail")
    for laid in laid_out(write(files), *ids):
        face = laid.leaves[0].back or laid.leaves[0].front
        assert {"Spring", "April"} <= {text for text, _, _ in words_on(face)}
        assert PINK in {color for _, color in pixels(face).getcolors(1 << 20)}


@pytest.mark.parametrize(
    "name",
    [
        "Nguyễn Thị Phương Thảo",
        "Александра Константинопольская",
        "Wolfeschlegelsteinhausenbergerdorff",
        "María de los Ángeles Fernández de Córdoba y Álvarez de Toledo Montenegro",
    ],
)
def test_a_tent_has_the_whole_name_on_both_halves(write, name):
    kit = load_kit(write(flood_files()))
    tent = piece(kit, "tents/engineer")
    laid = lay_out(kit, replace(tent, data={**tent.data, "attendee": name}))
    assert laid.problems == ()
    assert (sides(laid)[0].count(name), sides(laid)[0].count("Engineer")) == (2, 2)


def test_every_face_has_the_rooms_mark(write):
    kit = load_kit(write(flood_files()), Choices(rooms=2, room=2))
    engine = engine_for(kit)
    for chosen in {each.layout: each for each in kit.pieces}.values():
        laid = lay_out(kit, chosen, engine)
        assert laid.problems == (), chosen.id
        assert all("R2" in side for side in sides(laid) if side), chosen.id
