"""Several rooms, one file for a copy shop, and the work that a build says it takes."""

from pathlib import Path

import pypdfium2
import pytest

import kitgen
from kitgen import KitError
from tests.output.kits import find, kit_files, layout, manifest, names, placements, texts, tree
from tests.preview.test_saves import opened

MARKED = layout(back="").replace("F-{{ name }}", "F-{{ name }} {{ kit.room.code if kit.room }}")


@pytest.fixture
def kit(write):
    return write(kit_files("print: {players: 3}", hands=(names(1), MARKED, "per_player: true")))


def test_each_room_is_a_whole_output_under_one_plan(kit, tmp_path):
    built = kitgen.build(kit, tmp_path / "out", rooms=2, players=19)
    out = built.folder
    assert [manifest(out / room)["pieces"][0]["copies"] for room in ("room-1", "room-2")] == [10, 9]
    assert all(word in texts(out / "room-2" / "hands.pdf")[0] for word in ("F-c1 R2", "Room 2"))
    assert all((out / file.path).is_file() for file in built.files)
    plan = texts(out / "print-plan.pdf")[0]
    assert all(words in plan for words in ("3× Card stock", "19× Sleeves", "1× Paper cutter", "19 players"))
    assert built.cuts == 16 + 4 + 16


@pytest.mark.usefixtures("blank_plan")
def test_stale_rooms_go_but_no_file_that_is_someone_elses(kit, tmp_path):
    out = tmp_path / "out"
    kitgen.build(kit, out / "room-9")
    kitgen.build(kit, out)
    kitgen.build(kit, out, rooms=3)
    assert not (out / "hands.pdf").exists()
    (out / "room-2" / "hands.pdf").write_bytes(b"annotated")
    before = tree(out)
    with pytest.raises(KitError, match="did not write"):
        kitgen.build(kit, out, rooms=2)
    assert tree(out) == before
    kitgen.build(kit, out)
    left = sorted(name for name in tree(out) if name.startswith("room-") and not name.startswith("room-9"))
    assert left == ["room-2", "room-2/hands.pdf"]
    assert (out / "room-9" / "hands.pdf").exists()


@pytest.mark.usefixtures("blank_plan")
def test_one_more_player_is_a_reprint_for_one_room(kit, tmp_path, run):
    out = tmp_path / "out"
    kitgen.build(kit, out, rooms=2)
    assert run("printed", "-o", str(out)).exit_code == 0
    built = kitgen.build(kit, out, rooms=2, players=4, changed=True)
    assert [(file.path, file.pieces) for file in built.files[1:]] == [("room-2/reprint/hands.pdf", 1)]
    assert "built with --players 3" in built.problems[0].message
    run("printed", "-o", str(out))
    assert kitgen.build(kit, out, rooms=2, players=4, changed=True).files == ()


@pytest.mark.parametrize(("built", "asked", "message"), [(2, 1, "2 rooms"), (2, 3, "2 rooms"), (1, 2, "one room")])
@pytest.mark.usefixtures("blank_plan")
def test_a_reprint_is_for_as_many_rooms_as_the_build(kit, tmp_path, built, asked, message):
    out = kitgen.build(kit, tmp_path / "out", rooms=built).folder
    before = tree(out)
    with pytest.raises(KitError, match=f"built for {message}"):
        kitgen.build(kit, out, rooms=asked, only=["hands"])
    assert tree(out) == before


def test_a_reprint_for_rooms_is_recorded_without_a_full_build(kit, tmp_path, run):
    out = kitgen.build(kit, tmp_path / "out", rooms=2, only=["hands"]).folder
    assert run("printed", "-o", str(out)).exit_code == 0
    assert kitgen.build(kit, out, rooms=2, only=["hands"], changed=True).files == ()


def test_too_few_players_for_a_room_are_counted_over_all_rooms(tmp_path):
    with pytest.raises(KitError) as failure:
        kitgen.build("blucifer-winter", tmp_path / "out", rooms=3, players=3, only=["signs"])
    (problem,) = [each for each in failure.value.problems if each.severity == "error"]
    assert problem.message.startswith("with 3 players in 3 rooms, a room's 1 player cannot be seated")
    assert problem.hint == "give more --players, or fewer --rooms"


@pytest.mark.usefixtures("blank_plan")
def test_a_note_names_the_decks_that_do_not_show_their_room(write):
    folder = write(kit_files(plain=(names(1), layout()), marked=(names(1), MARKED)))
    (note,) = [each for each in kitgen.check(folder, rooms=2) if each.code == "room-not-shown"]
    assert ('"plain"' in note.message, '"marked"' in note.message) == (True, False)


def test_the_built_in_tokens_tiles_standees_and_boxes_show_their_room():
    problems = kitgen.check(Path(__file__).parents[1] / "net/kits/pieces", rooms=2)
    assert [str(each) for each in problems if each.code == "room-not-shown" or each.severity != "note"] == []


DECKS = {
    "notes": (names(1), layout("page", back=""), "stock: paper"),
    "tokens": (names(2), layout("30x30", back=""), "stock: card"),
    "rules": (names(1), layout("page"), "stock: paper"),
    "cards": (names(10), layout()),
}


def test_one_file_is_ordered_by_stock_and_gives_one_sided_sheets_a_blank_back(build_decks):
    out = build_decks(DECKS, group_by="one")
    assert sorted(path.name for path in out.glob("*.pdf")) == ["kit.pdf", "print-plan.pdf"]
    pages = texts(out / "kit.pdf")
    assert [bool(page) for page in pages] == [True, True, True, False, True, True, True, True, True, False]
    for each in placements(out):
        word = f"{each['side'][0].upper()}-{each['id'].split('/')[1]}"
        (x, y), _, _ = find(out / "kit.pdf", each["page"] - 1, word)
        assert (each["page"] % 2 == 1) == (each["side"] == "front")
        assert 0 < x - each["x_mm"] < each["width_mm"]
        assert 0 < y - each["y_mm"] < each["height_mm"]
    plan = " ".join(texts(out / "print-plan.pdf")[0].split())
    assert all(words in plan for words in ("pages 1–4 Rules, Notes Plain paper", "pages 5–10 Cards, Tokens Card stock"))
    with pypdfium2.PdfDocument(out / "kit.pdf") as pdf:
        outline = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in pdf.get_toc()}
    stocks = {"Plain paper: pages 1–4": 1, "Card stock: pages 5–10": 5}
    assert outline == {**stocks, "Rules": 1, "Notes": 3, "Cards": 5, "Tokens": 9}


def test_one_file_of_fronts_has_no_blank_pages_and_one_side_at_a_time_is_refused(build_decks):
    assert all(texts(build_decks(DECKS, group_by="one", sides="fronts") / "kit.pdf"))
    with pytest.raises(KitError, match="single file"):
        build_decks(DECKS, group_by="one", sides="manual")


def test_the_plan_the_result_and_the_preview_agree_on_the_work(write, tmp_path):
    folder = write(kit_files(cards=(names(18), layout()), single=(names(1), layout("40x40"))))
    built = kitgen.build(folder, tmp_path / "out")
    plan, guide = texts(built.folder / "print-plan.pdf")
    assert (built.cuts, built.minutes) == (16 + 16 + 4, 10)
    assert "36 straight cuts: allow about 10 minutes" in plan
    assert ("Up to 9 a sheet" in guide, "1 piece · 1 sheet" in guide, "Up to 1" in guide) == (True, True, False)
    assert opened(folder, without=("single",)).settle().printout.effort()[:3] == (2, 18, 32)
