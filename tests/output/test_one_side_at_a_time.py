"""`--sides manual`, and the other options for whoever prints and cuts."""

import pytest

import kitgen
from tests.output.kits import find, kit_files, layout, manifest, names, placements, texts


@pytest.mark.parametrize("is_reversed", [False, True])
def test_each_back_is_on_the_matching_page_of_a_second_file(write, tmp_path, is_reversed):
    out = tmp_path / "out"
    kit = write(kit_files(cards=(names(10), layout()), notes=(names(1), layout(back=""))))
    kitgen.build(kit, out, sides="manual", reverse_backs=is_reversed, gap="2mm")
    files = [(file["path"], file["pages"], file["sheets"]) for file in manifest(out)["files"][1:]]
    assert files == [("cards-fronts.pdf", 2, 2), ("cards-backs.pdf", 2, 0), ("notes.pdf", 1, 1)]

    front, back = (each for each in placements(out) if each["id"] == "cards/c1")
    assert (back["file"], back["page"]) == ("cards-backs.pdf", 2 if is_reversed else 1)
    assert "sheet 1 of 2 · back" in texts(out / back["file"])[back["page"] - 1]
    (x, y), _, (width, _) = find(out / back["file"], back["page"] - 1, "B-c1")
    assert front["x_mm"] < width - x < front["x_mm"] + 63.5 and front["y_mm"] < y < front["y_mm"] + 88.9
    second = next(each for each in placements(out) if each["id"] == "cards/c2")
    assert second["x_mm"] - front["x_mm"] == pytest.approx(63.5 + 2)
    assert "The kit takes 3 sheets" in texts(out / "print-plan.pdf")[0]


def test_calibrate_gives_two_fronts_and_then_their_backs(run, tmp_path):
    run("calibrate", "--sides", "manual", "--reverse-backs", "-o", "test.pdf")
    titles = ["Front 1", "Front 2", "Back 2", "Back 1", "Calibration", "Read the offset"]
    for page, title in zip(texts(tmp_path / "test.pdf"), titles, strict=True):
        assert f"PRINTER TEST {title}" in page


def test_a_changed_die_is_reprinted_and_idle_options_are_noted(write, run):
    kit = write(kit_files(cards=(names(1), layout(back=""))))
    output = run("build", "kit", "-o", "out", "--nest", "--reverse-backs").output
    assert output.count("[idle-option]") == 2
    run("printed", "kit", "-o", "out")
    (kit / "layouts/trial-cards.yaml").write_text(layout(back="") + "folds: [M0 40 H63]\n")
    assert "cards.pdf" in run("build", "kit", "-o", "out", "--changed").output
