"""What a designer who knows CSS might write, and what comes of it."""

import pytest
from PIL import Image

import kitgen
from kitgen.model.face import Group
from kitgen.writers.raster import rasterize
from tests.layout.drawing import lay_out, words


def found(root, front, item="{name: Fox, cost: 3}", **more):
    return lay_out(root, f"front: {front}", item, **more).problems


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        ("font-weight: bold", 'write "bold: true"'),
        ("flex: 1", 'write "grow"'),
        ("border_radius: 2", 'write "radius"'),
        ("padding_top: 2", "four lengths"),
        ("radius: 50%", "makes the box round"),
        ("margin: 0 auto", "{grow: 1}"),
        ("font_size: 12px", "no pixels"),
        ('background: "rgba(255, 0, 16, 0.8)"', 'write "#ff0010cc"'),
        ('color: "rgb(1,2,3)"', 'write "#010203"'),
        ("align: center", '"text_align"'),
        ("anchor: top", "put the box in a stack"),
        ("when: cost > 5", 'write when: "{{ cost > 5 }}"'),
        ('when: "{{ cost }} > 5"', 'write when: "{{ cost > 5 }}"'),
        ('when: "{{ cost }} == {{ name }}"', 'write when: "{{ cost == name }}"'),
        ("each: tags", 'write each: "{{ tags }}"'),
        ('color: "{{ Mana Cost }}"', "write {{ mana_cost }}"),
    ],
)
def test_a_slip_gets_one_error_that_says_what_to_write(tmp_path, keys, hint):
    (problem,) = found(tmp_path, f"{{padding: 5, column: [{{text: a, {keys}}}]}}")
    assert problem.severity == "error"
    assert hint in problem.hint


def test_mistakes_in_a_layout_and_in_what_it_reads_come_in_one_run(tmp_path):
    layout = """
        front:
          padding: 5
          column:
            - {eahc: 3, text: "{{ item }}"}
            - {text: "{{ nmae }}", color: nocolor}
            - {icon: flmae}
            - {icon: "{{ name }}", style: nostyle}
            - {icon: "{{ name }}", height: 500}
    """
    laid = lay_out(tmp_path, layout, "name: nonesuch")
    assert [(problem.code, problem.line) for problem in laid.problems] == [
        *[("unknown-key", 4), ("bad-value", 5), ("unknown-style", 7)],
        *[("undefined-variable", 5), ("missing-icon", 6), ("missing-icon", 1)],
    ]
    assert laid.leaves == ()


def test_a_row_of_a_table_may_have_keys_and_bare_texts(tmp_path):
    laid = lay_out(tmp_path, 'front: {padding: 5, table: [{each: 2, row: ["{{ item }}", x]}]}')
    assert (words(laid.leaves[0].front).replace(" ", ""), laid.problems) == ("1x2x", ())


def test_a_background_can_be_seen_through_while_its_text_stays_solid(tmp_path):
    veil, text = lay_out(tmp_path, 'front: {padding: 5, background: "#ff000033", text: a}').leaves[0].front.ops
    assert (veil.opacity, veil.ops[0].fill, isinstance(text, Group)) == (0.2, (255, 0, 0), False)


@pytest.mark.parametrize(
    ("name", "over", "codes"),
    [
        ("Fox", "text: 3 gold, anchor: top-right", []),
        ("The fox that runs right across the card", "text: 3 gold, anchor: top-right", ["overlapping-text"]),
        ("Fox", 'text: "{{ name }}", offset: [0.2, 0.2]', []),
        ("Fox", "text: DRAFT, opacity: 0.2", []),
    ],
)
def test_text_that_runs_under_other_text_is_a_warning_at_the_content(tmp_path, name, over, codes):
    problems = found(tmp_path, f'{{padding: 5, stack: [{{text: "{{{{ name }}}}"}}, {{{over}}}]}}', f"name: {name}")
    assert [problem.code for problem in problems] == codes
    assert all(problem.file.endswith("item.yaml") for problem in problems)


@pytest.mark.parametrize(
    ("front", "limit"),
    [
        ("{column: [{each: 1000, text: \"{{ 'ab ' * 1000 }}\"}]}", "500,000 characters"),
        ("{stack: [{each: 1000, pips: 1000}]}", "20,000 pips"),
        ('{table: "{{ [[1] * 200] * 200 }}"}', "20,000 pips and table cells"),
        ("{column: [&a {row: [" + "{}," * 200 + "]}" + ", *a" * 60 + "]}", "10,000 boxes and templates"),
    ],
    ids=["text", "pips", "cells", "aliases"],
)
def test_few_lines_cannot_ask_for_boundless_work(tmp_path, front, limit):
    (problem,) = found(tmp_path, front)
    assert problem.code == "limit"
    assert limit in problem.message


def test_a_see_through_panel_shows_the_picture_in_the_pdf(write, tmp_path):
    root = write(
        {
            "kit.yaml": "format: 1\ntitle: T\ndecks: {c: {data: c.csv, layout: c}}",
            "c.csv": "name\nA\n",
            "layouts/c.yaml": 'size: page\nfront: {stack: [{image: a.png, fit: cover}, {background: "#ffffff80"}]}',
        }
    )
    Image.new("RGB", (4, 4), "red").save(root / "a.png")
    kitgen.build(root, tmp_path / "out")
    page = rasterize((tmp_path / "out/c.pdf").read_bytes(), 0, 20)
    assert page.getpixel((80, 100))[:3] == pytest.approx((255, 128, 128), abs=2)


@pytest.mark.parametrize(("name", "hint"), [("fox.svg", 'did you mean "art/fox.svg"?'), ("art", "that is a folder")])
def test_a_picture_named_without_its_folder_is_pointed_to(tmp_path, name, hint):
    (problem,) = found(tmp_path, f"{{image: {name}}}", files={"art/fox.svg": "<svg/>"})
    assert problem.hint.startswith(hint)
