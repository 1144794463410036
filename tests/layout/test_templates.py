import re
from pathlib import Path

import pytest

from kitgen.expressions import filters
from kitgen.layout.template import keys
from kitgen.model.piece import Deck, Envelope
from kitgen.sources import bundled
from tests.layout.drawing import fills, lay_out, runs, words

BASE = """
    size: 100x100
    styles: {big: {font_size: 20pt, bold: true}}
    front:
      padding: 5
      column:
        - {id: title, text: "{{ name }}", style: big}
        - {id: art, shape: circle, size: 10, fill: red}
        - {id: foot, text: foot}
    back: {padding: 5, text: back}
"""


def test_extends_changes_boxes_and_styles(tmp_path):
    changed = """
        extends: plain
        styles: {big: {font_size: 10mm}}
        boxes:
          art: {text: art, size: 30}
          foot: {when: false}
        back: none
    """
    (leaf,) = lay_out(tmp_path, changed, files={"layouts/plain.yaml": BASE}).leaves
    assert (words(leaf.front), fills(leaf.front), leaf.back) == ("Fox art", [], None)
    assert runs(leaf.front)[0][0].size == 10


def test_a_part_takes_arguments_defaults_and_the_keys_of_its_user(tmp_path):
    part = "params: {a: one, b: '{{ a }}s'}\nbox: {text: '{{ name }} {{ a }} {{ b }}', background: red, size: 50}"
    layout = "front: {padding: 5, column: [{use: chip, with: {a: two}, height: 9}]}"
    face = lay_out(tmp_path, layout, files={"layouts/parts/chip.yaml": part}).leaves[0].front
    assert (words(face), fills(face)) == ("Fox two twos", [(5, 5, 50, 9)])


def test_a_back_may_have_a_when(tmp_path):
    layout = "front: {size: 1}\nback: {when: '{{ rare }}', background: red}"
    assert [bool(lay_out(tmp_path, layout, f"rare: {rare}").leaves[0].back) for rare in ("yes", "no")] == [True, False]


def test_all_mistakes_in_a_layout_come_at_once(tmp_path):
    layout = """
        front:
          colum: []
          row:
            - {text: a, icon: b}
            - {text: "{{ name ", style: titel}
            - {text: a, fit: cover, color: rde}
            - {use: tabb}
            - {use: tab, with: {lable: a}}
        boxes: {nothing: {grow: 1}}
    """
    found = {(problem.line, problem.code) for problem in lay_out(tmp_path, layout).problems}
    assert found == {
        (2, "unknown-key"),
        (4, "bad-box"),
        (5, "bad-template"),
        (5, "unknown-style"),
        (6, "bad-box"),
        (6, "bad-value"),
        (7, "unknown-part"),
        (8, "unknown-key"),
        (9, "unknown-box"),
    }


def test_a_layout_cannot_extend_itself(tmp_path):
    assert [problem.code for problem in lay_out(tmp_path, "extends: trial").problems] == ["bad-extends"]


NUMBERED = """
    front:
      padding: 5
      let: {place: "{{ '%02d' | format(kit.piece.number) }}"}
      text: "{{ name }} {{ place }}/{{ kit.deck.count }} {{ kit.piece.envelope.code }}"
"""


def test_the_hash_ignores_running_numbers_envelopes_and_print_options(tmp_path):
    first = lay_out(tmp_path, NUMBERED)
    moved = lay_out(
        tmp_path, "# moved\n" + NUMBERED.replace("\n    ", "\n"), "name: Fox\nunused: 1",
        bleed=3, number=3, deck=Deck("cards", count=9), envelope=Envelope("a", "A", "A"),
    )  # fmt: skip
    assert words(moved.leaves[0].front) == "Fox 03/9 A"
    assert first.hash == moved.hash
    assert first.leaves[0].front.key != moved.leaves[0].front.key


@pytest.mark.parametrize(("layout", "item"), [(NUMBERED, "name: Vixen"), (NUMBERED.replace("5", "6"), "name: Fox")])
def test_the_hash_follows_what_is_said_and_shown(tmp_path, layout, item):
    assert lay_out(tmp_path, layout, item).hash != lay_out(tmp_path, NUMBERED).hash


def test_the_hash_follows_a_picture_s_bytes(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="%d"/></svg>'
    hashes = {lay_out(tmp_path, "front: {image: a.svg}", files={"a.svg": svg % radius}).hash for radius in (1, 2, 1)}
    assert len(hashes) == 2


def test_the_manual_names_every_key_and_filter():
    manual = (bundled.ROOT / "docs/layouts.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", manual.replace("```", "`")))))
    known = {*keys.BOX, *keys.LAYOUT, *keys.PART, *filters.OWN, *filters.REPLACED, *filters.FROM_JINJA}
    assert known - named == set()


def test_the_public_parts_and_box_ids_exist():
    manual = (bundled.ROOT / "docs/layouts.md").read_text(encoding="utf-8")
    parts = re.findall(r"^\| `([\w-]+)` \|", manual.split("## Parts")[1].split("## Changing")[0], re.MULTILINE)
    assert len(parts) > 10
    assert all(Path(bundled.LAYOUTS, "parts", f"{name}.yaml").is_file() for name in parts)
    shared = "".join(path.read_text(encoding="utf-8") for path in bundled.LAYOUTS.glob("parts/*.yaml"))
    for name, ids in re.findall(r"^\| `([\w-]+)` \| (.*) \|", manual.split("| Box ids |")[1], re.MULTILINE):
        text = (bundled.LAYOUTS / f"{name}.yaml").read_text(encoding="utf-8") + shared
        assert set(re.findall(r"`([\w-]+)`", ids)) <= set(re.findall(r"\bid: ([\w-]+)", text))


def test_a_hash_that_users_have_recorded_stays_the_same(tmp_path):
    layout = """
        size: poker
        front:
          padding: 4
          border: 0.3 dashed ink
          column:
            - {text: "{{ name }} {{ kit.piece.number }}", width: 50%, color: "{{ 'red' | tint(50) }}"}
            - {shape: M0 0H5V5Z}
    """
    assert lay_out(tmp_path, layout).hash == "73de6cb97a0f83e5e5b244bf83ce9c2a"
