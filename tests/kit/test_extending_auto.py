"""Layouts that are built on the automatic one."""

import shutil
from pathlib import Path

import pytest

import kitgen
from tests.net.paper import face

pytestmark = pytest.mark.usefixtures("blank_plan")

RELEASE_1_COPY = Path(__file__).parent.parent / "release_1" / "automatic-copy" / "layouts" / "auto.yaml"
CARDS = """
    Name,Title,Type,Mana Cost,Text,Auto
    Ada,the Bold,Hero,4,Draw a card :nonesuch: now,Roadster
"""


def kit_file(layout, more=""):
    return f"format: 1\ntitle: Heroes\ndecks:\n  cards: {{data: cards.csv, layout: {layout}{more}}}\n"


@pytest.fixture
def build(write, tmp_path):
    """The first card's text, and the problems' codes."""

    def built(layout, files, more=""):
        root = write({"kit.yaml": kit_file(layout, more), "cards.csv": CARDS, **files})
        problems = kitgen.build(root, tmp_path / "out").problems
        return face(tmp_path / "out", "cards/ada").text(), [problem.code for problem in problems]

    return built


@pytest.mark.parametrize(
    ("layout", "files"),
    [
        ("card", {"layouts/card.yaml": "extends: auto"}),
        ("card", {"layouts/card.yml": "extends: auto.yaml"}),
        ("card", {"layouts/card.yaml": "extends: middle", "layouts/middle.yml": "extends: auto"}),
        ("card", {"layouts/card.yaml": "extends: auto", "layouts/auto.yaml": "extends: auto"}),
        ("auto", {"layouts/auto.yaml": "extends: auto"}),
        ("layouts/auto.yaml", {}),
    ],
)
def test_extending_it_with_no_change_prints_the_same_cards(build, tmp_path, layout, files):
    plain = build("auto", {})
    pdf = (tmp_path / "out/cards.pdf").read_bytes()
    assert build(layout, files) == plain
    assert (tmp_path / "out/cards.pdf").read_bytes() == pdf
    assert "Ada" in plain[0]


@pytest.mark.parametrize("box", ["header", "title", "text", "footer"])
def test_a_changed_box_reads_the_files_own_columns(build, box):
    words = "<{{ title }}|{{ mana_cost }}|{{ auto }}|{{ kit.auto.type }}>"
    text, _ = build("card", {"layouts/card.yaml": f'extends: auto\nboxes:\n  {box}: {{text: "{words}"}}'})
    assert text.replace(" ", "").count("<theBold|4|Roadster|Hero>") == 1


def test_a_column_is_read_by_the_name_that_the_deck_gives_it_and_hides_no_other(build):
    layout = 'extends: auto\nboxes:\n  footer: {text: "[{{ price }} {{ text }}]"}'
    text, codes = build("card", {"layouts/card.yaml": layout}, ", columns: {price: Mana Cost, text: Title}")
    assert "[4 Draw a card :nonesuch: now]" in text
    assert sorted(codes) == ["automatic-layout", "missing-icon"]


def test_a_problem_in_a_changed_box_points_at_its_cell(write):
    layout = 'extends: auto\nboxes:\n  header: {background: "{{ mana_cost }}"}'
    root = write({"kit.yaml": kit_file("card"), "cards.csv": CARDS, "layouts/card.yaml": layout})
    (error,) = (problem for problem in kitgen.check(root) if problem.severity == "error")
    assert (Path(error.location.file).name, error.line, error.column) == ("cards.csv", 2, 19)


def test_a_layout_that_extends_itself_is_still_one_error(write):
    layouts = {"layouts/a.yaml": "extends: b", "layouts/b.yaml": "extends: a"}
    root = write({"kit.yaml": kit_file("a"), "cards.csv": CARDS, **layouts})
    assert [problem.code for problem in kitgen.check(root)] == ["bad-extends"]


def test_a_kits_own_auto_still_reads_the_variables_of_release_1(build):
    layout = """
        extends: auto
        boxes:
          footer:
            text: "[{{ title }} {{ kind }} {{ tone }} {{ light }} {{ sizes.edge }} {{ lengths.figures }}]"
    """
    assert "[Ada Hero #0B6BB5 white 4 1]" in build("auto", {"layouts/auto.yaml": layout})[0]


def test_a_whole_copy_of_release_1s_layout_still_prints(build, write):
    shutil.copy(RELEASE_1_COPY, write({"layouts/styles.yaml": ""}) / "layouts")
    text, codes = build("auto", {})
    for part in ("HERO", "Ada", "MANA COST", "Draw a card :nonesuch: now", "Title: the Bold", "HEROES 1/1"):
        assert part in text
    assert sorted(codes) == ["automatic-layout", "missing-icon"]


def test_a_front_of_its_own_reads_a_column_called_auto(build):
    layout = "extends: auto\nfront: {padding: 5, text: \"{{ auto }} {{ kit.item['Auto'] }} {{ kit.item | length }}\"}"
    assert build("card", {"layouts/card.yaml": layout})[0] == "Roadster Roadster 6"
