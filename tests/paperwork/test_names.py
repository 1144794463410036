"""Names that nobody asked to print are cut to fit, and never fail a build."""

import pytest

import kitgen
from tests.output.kits import kit_files, layout, names, texts

PLACE = "· sheet 1 of 1 · front · one side only"


@pytest.fixture
def build(write, tmp_path):
    def build_with_name(name, own_layouts=None):
        files = kit_files(cards=(names(2), layout(back=None), f"name: {name}", f"stock: {'w' * 60}"))
        files["kit.yaml"] = files["kit.yaml"].replace("title: Trial", f"title: {name}")
        return kitgen.build(write(files | (own_layouts or {})), tmp_path / "out").folder

    return build_with_name


def test_a_caption_cuts_only_wide_names(build):
    assert f"WWWW… {PLACE}" in texts(build("WWWW " * 30) / "cards.pdf")[0]
    assert "illi " * 30 + PLACE in texts(build("illi " * 30) / "cards.pdf")[0]


@pytest.mark.parametrize("name", ["W" * 3000, "Wide words " * 300], ids=["one word", "many"])
def test_any_length(build, name):
    out = build(name)
    assert f"… {PLACE}" in texts(out / "cards.pdf")[0]
    plan, guide = texts(out / "print-plan.pdf")
    assert "cards.pdf" in plan and name[:10] in plan and name[:10] in guide


def test_a_layout_of_the_kit_that_does_not_cut_them(build):
    caption = 'safe: 0\nfront: {text: "{{ decks }} no. {{ sheet }}", font_size: 7pt, max_lines: 1}'
    assert "… no. 1" in texts(build("WWWW " * 60, {"layouts/sheet-caption.yaml": caption}) / "cards.pdf")[0]
