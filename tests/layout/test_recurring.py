"""A box that is reused from an earlier piece gives what one of the piece's own would."""

import os

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.boxes.text import TextNode
from kitgen.layout.engine import Setup
from kitgen.layout.recurring import Recurring
from kitgen.layout.template.layout import Layout
from tests.layout.random_decks import OPTIONS, spelled_out
from tests.layout.random_trees import random_tree_kit

ROUNDS = int(os.environ.get("KITGEN_FUZZ", "1"))


def deck(layout, cards, **parts):
    return {
        "kit.yaml": "format: 1\ntitle: T\ndecks: {c: {data: c.csv, layout: c}}",
        "layouts/c.yaml": layout,
        "c.csv": cards,
        **{f"layouts/parts/{name}.yaml": text for name, text in parts.items()},
    }


def laid_out(folder, with_hash=True):
    kit = kitgen.load_kit(folder)
    engine = engine_for(kit)
    return [engine.lay_out(piece, None, Setup.of(OPTIONS), with_hash=with_hash) for piece in kit.pieces]


def faults(folder):
    return [[(problem.code, problem.line) for problem in laid.problems] for laid in laid_out(folder)]


@pytest.mark.parametrize("seed", range(12 * ROUNDS))
def test_random_layouts_are_the_same_when_nothing_recurs(write, monkeypatch, seed):
    folder = write(random_tree_kit(seed))
    reused = laid_out(folder)
    monkeypatch.setattr(Recurring, "may_recur", lambda self, box: False)
    assert spelled_out(reused) == spelled_out(laid_out(folder))


def test_a_text_that_every_card_has_is_set_twice_at_most(write, monkeypatch):
    drawn, draw = [], TextNode.draw
    monkeypatch.setattr(TextNode, "draw", lambda node, *place: (drawn.append(node.words), draw(node, *place)))
    layout = 'front: {padding: 5, column: [{text: "{{ kind }}"}, {text: "{{ name }}"}]}'
    laid_out(write(deck(layout, "name,kind\n" + "".join(f"Card {n},Beast\n" for n in range(9)))), with_hash=False)
    assert drawn.count("Beast") == 2
    assert len(drawn) == 11


def test_a_fault_is_blamed_on_the_field_that_this_card_handed_on(write):
    """Both cards give the part one value, which fits the first card's box and not the second's."""
    layout = """
        front:
          padding: 5
          column:
            - {when: "{{ top }}", column: [{use: line, with: {words: "{{ top }}"}}]}
            - {when: "{{ foot }}", height: 2, column: [{use: line, with: {words: "{{ foot }}"}}]}
    """
    line = 'params: {words: ""}\nbox: {text: "{{ words }}"}'
    first, second = laid_out(write(deck(layout, "name,top,foot\nA,Same,\nB,,Same\n", line=line)))
    assert not first.problems
    assert [(problem.line, problem.fault.partition(":")[0]) for problem in second.problems] == [
        (3, "foot does not fit")
    ]


def test_a_missing_character_is_found_in_a_box_that_an_earlier_card_never_measured(write):
    layout = """
        front:
          padding: 5
          first_fit:
            - {text: "{{ name }}", max_lines: 1}
            - {text: "{{ short }}"}
    """
    cards = f"name,short\nA,狐\n{'Long ' * 30},狐\nB,狐\n{'Wide ' * 30},狐\n"
    assert faults(write(deck(layout, cards))) == [[], [("missing-glyph", 3)], [], [("missing-glyph", 5)]]


def test_boxes_that_are_reused_count_against_the_limit(write):
    layout = 'front: {stack: [{each: "{{ times }}", stack: [{each: 1000, size: 1}]}]}'
    assert [codes and codes[0][0] for codes in faults(write(deck(layout, "name,times\nA,2\nB,999\n")))] == [[], "limit"]


def test_a_layer_that_comes_twice_may_run_into_itself(write):
    layout = 'front: {padding: 5, stack: [{each: 2, text: "One<br>Two", line_height: 0.5}]}'
    assert [code for code, _ in faults(write(deck(layout, "name\nA\n")))[0]] == ["overlapping-text"]


@pytest.mark.parametrize(
    ("box", "paths"),
    [
        ('{let: {a: "{{ a }}", b: "{{ a ~ c }}"}, text: "{{ b }}"}', {("a",), ("c",)}),
        ('{when: "{{ a }}", let: {a: 1}, text: "{{ a }}"}', {("a",)}),
        ('{each: "{{ b.list }}", as: a, when: "{{ loop.last }}", text: "{{ a }}"}', {("b", "list")}),
        ("{use: line}", {("fallback",), ("outer",)}),
        ('{use: line, with: {words: "{{ a }}"}}', {("a",), ("outer",)}),
        ('{column: [{use: "{{ a }}"}]}', None),
        ("{use: itself}", None),
    ],
)
def test_what_a_box_reads_from_outside(write, box, paths):
    line = 'params: {words: "{{ fallback }}", twice: "{{ words * 2 }}"}\nbox: {text: "{{ twice }} {{ outer }}"}'
    itself = 'box: {column: [{when: "{{ a }}", use: itself}]}'
    kit = kitgen.load_kit(write(deck(f"front: {box}", "name\nA\n", line=line, itself=itself)))
    layout = engine_for(kit).layout_of(kit.pieces[0])
    assert isinstance(layout, Layout)
    found = layout.compiler.inputs.of(layout.front)
    assert (found and set(found)) == paths
