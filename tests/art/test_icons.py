import subprocess
import sys
from pathlib import Path

import pytest

from kitgen.art.library import Pictures
from kitgen.art.lucide_icons import lucide_names, lucide_svg
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Face
from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles
from tests.art import icon_page
from tests.writers.rendering import render

RED, GOLD = Color(200, 0, 0), Color(250, 200, 0)


@pytest.fixture
def pictures(write):
    icons = {
        "icons/flame.svg": '<svg viewBox="0 0 10 10"><rect width="10" height="5" fill="#00f"/></svg>',
        "icons/mask.svg": '<svg viewBox="0 0 9 9"><path d="M0 0H9V9H0z"/><path d="M3 3H7V7H3z" fill="#fff"/></svg>',
        "icons/ghost.svg": '<svg viewBox="0 0 10 10"><path d="M0 0H10V10H0z" fill="#fff"/></svg>',
    }
    return Pictures(KitFiles(write(icons)))


def tinted(icon, *arguments, **options):
    return render(Face(icon.size, icon.tinted(*arguments, **options)), 4)


def test_every_lucide_icon_is_read(pictures):
    assert all(pictures.icon(name).tinted(RED) for name in lucide_names() if name != "flame")


def test_lines_are_tinted_and_insides_filled(pictures):
    plain, filled = tinted(pictures.icon("circle-plus"), RED), tinted(pictures.icon("circle-plus"), RED, fill=GOLD)
    assert [plain.getpixel(at) for at in ((48, 8), (30, 30), (48, 48))] == [RED, WHITE, RED]
    assert [filled.getpixel(at) for at in ((48, 8), (30, 30), (48, 48))] == [RED, GOLD, RED]


def test_a_tint_is_made_once(pictures):
    [path] = ops = pictures.icon("house").tinted(RED, 1.5)
    assert path.stroke.width == 1.5
    assert pictures.icon("house").tinted(RED, 1.5) is ops


def test_the_kits_own_icon_comes_first(pictures):
    picture = tinted(pictures.icon("flame"), RED)
    assert [picture.getpixel((20, y)) for y in (10, 30)] == [RED, WHITE]


def test_white_details_stay_apart_but_a_white_icon_is_tinted(pictures):
    picture = tinted(pictures.icon("mask"), RED)
    assert [picture.getpixel(at) for at in ((2, 2), (20, 20))] == [RED, WHITE]
    assert tinted(pictures.icon("ghost"), RED).getpixel((20, 20)) == RED


@pytest.mark.parametrize(
    ("name", "meant"),
    [("home", "house"), ("alert-triangle", "triangle-alert"), ("snowflak", "snowflake"), ("gost", "ghost")],
)
def test_an_unknown_icon_gets_a_suggestion(pictures, name, meant):
    with pytest.raises(KitError) as failure:
        pictures.icon(name)
    [problem] = failure.value.problems
    assert (problem.code, problem.hint) == ("missing-icon", f'did you mean "{meant}"?')
    assert problem.suggestion == meant


@pytest.mark.parametrize(("name", "near"), [("flying-carpet-ship", '"ship"'), ("qqqq", "take a name")])
def test_a_name_that_is_no_slip_leads_to_the_list(pictures, name, near):
    with pytest.raises(KitError) as failure:
        pictures.icon(name)
    [problem] = failure.value.problems
    assert near in problem.hint
    assert "docs/icons.md" in problem.hint


def test_no_published_icon_name_is_lost():
    published = Path(__file__).with_name("published_icon_names.txt").read_text(encoding="utf-8").split()
    assert [name for name in published if not lucide_svg(name)] == []
    assert set(lucide_names()) - set(published) == set(), "add the new names to the stored list"


def test_the_manual_lists_the_icons_that_exist():
    assert icon_page.PATH.read_text(encoding="utf-8") == icon_page.text(), "run python -m tests.art.icon_page"


def test_an_icon_loads_no_heavy_library():
    program = """
import sys, pathlib
from kitgen.art.library import Pictures, KitFiles
Pictures(KitFiles(pathlib.Path())).icon("house")
print(*sorted({"PIL", "lucide", "jinja2", "svgelements"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
