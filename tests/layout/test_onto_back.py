"""`overflow: back`."""

import pytest

import kitgen
from kitgen.impose.documents import arrange
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.model.print_options import PrintOptions
from tests.layout.drawing import fills, lay_out, words

FRONT = 'front: {padding: 5mm, column: [{text: "{{ name }}"}, {text: "{{ text }}", grow: 1, overflow: back}]}\n'
NAVY = "back: {background: navy}"


def numbered(count):
    return " ".join(f"word{number}" for number in range(count))


def card(count):
    return f"name: Fox\ntext: {numbered(count)}\nanswer: Yes indeed"


@pytest.mark.parametrize("back", ["", NAVY, 'back: {padding: 5mm, text: "{{ kit.title }} {{ name }}"}'])
def test_the_rest_is_on_the_back_of_the_one_card(tmp_path, back):
    laid = lay_out(tmp_path, FRONT + back, card(130))
    (leaf,) = laid.leaves
    assert not laid.problems
    assert words(leaf.front) + words(leaf.back).removeprefix("Fox") == f"Fox {numbered(130)}"


def test_a_card_that_fits_keeps_the_layouts_back(tmp_path):
    laid = lay_out(tmp_path, FRONT + NAVY, card(5))
    assert fills(laid.leaves[0].back) and not laid.essential_back
    assert lay_out(tmp_path, FRONT, card(5)).leaves[0].back is None


@pytest.mark.parametrize(
    ("layout", "count", "code", "remark"),
    [
        (FRONT, 400, "overflow", "even with the back"),
        ("size: page\n" + FRONT, 2000, "overflow", "even with the back"),
        (FRONT + "back: {essential: true, background: navy}", 130, "overflow", "the back has content of its own"),
        (FRONT + 'back: {padding: 5mm, text: "{{ answer }}"}', 130, "back-replaced", "Yes indeed"),
    ],
)
def test_nothing_is_lost_silently(tmp_path, layout, count, code, remark):
    laid = lay_out(tmp_path, layout, card(count))
    (problem,) = laid.problems
    assert (problem.code, len(laid.leaves)) == (code, 1)
    assert remark in problem.message and problem.location.file.endswith("item.yaml")


def test_it_is_refused_on_the_back(tmp_path):
    laid = lay_out(tmp_path, "front: {text: Hi, padding: 5mm}\nback: {padding: 5mm, text: Hello, overflow: back}")
    assert [problem.code for problem in laid.problems] == ["bad-box"]


def test_a_box_that_continues_beside_it_goes_on_to_further_cards(tmp_path):
    boxes = '{text: "{{ text }}", height: 50mm, overflow: back}, {text: "{{ text }}", height: 20mm, overflow: continue}'
    laid = lay_out(tmp_path, f"front: {{padding: 5mm, column: [{boxes}]}}\n", card(90))
    shown = " ".join(words(face) for leaf in laid.leaves for face in leaf if face)
    assert len(laid.leaves) > 1 and not laid.problems
    assert sorted(shown.split()) == sorted(numbered(90).split() * 2)


def test_fronts_only_prints_the_rest_and_a_face_down_deck_warns(tmp_path):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts/card.yaml").write_text(FRONT + NAVY)
    (tmp_path / "cards.csv").write_text(f"name,text\nShort,Rest.\nLong,{numbered(130)}\n")
    deck = "{data: cards.csv, layout: card, face_down: true}"
    (tmp_path / "kit.yaml").write_text(f"format: 1\ntitle: Trial\ndecks: {{cards: {deck}}}")
    kit, options = kitgen.load_kit(tmp_path), PrintOptions(sides="fronts")
    laid = lay_out_kit(kit, options, engine_for(kit))
    (document,) = arrange(laid.batches, options)
    assert [origin.batch.piece.name for origin in document.origins] == ["Short", "Long", "Long"]
    (problem,) = laid.problems
    assert problem.code == "backs-differ" and '"Long"' in problem.hint
