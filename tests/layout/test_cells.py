"""Boards of cells, measured on the face."""

import math

import pytest

from kitgen.model.colors import WHITE
from kitgen.model.face import Path, flattened
from kitgen.writers.low_ink import low_ink
from tests.layout.drawing import lay_out, runs, words

LETTER = '{text: "{{ cell.value }}", text_align: center, justify: center}'


def board(root, rows, shape="hex", more="", cell=LETTER, size="200x200", item="name: Fox"):
    layout = f"size: {size}\nfront: {{cells: {shape}, rows: {rows}, cell: {cell}{more}}}"
    return lay_out(root, layout, item)


def outlines(laid):
    assert laid.problems == ()
    paths = [op for op, _ in flattened(laid.leaves[0].front.ops) if isinstance(op, Path) and op.stroke]
    return [path.outline.bounds for path in paths]


def steps(laid):
    """Each cell's place from the first one's, in mm."""
    cells = outlines(laid)
    return [(round(cell.x - cells[0].x, 1), round(cell.y - cells[0].y, 1)) for cell in cells]


@pytest.mark.parametrize(
    ("shape", "places", "size"),
    [
        ("square", [(0, 0), (20, 0), (0, 20), (20, 20)], (20, 20)),
        ("hex", [(0, 0), (20, 0), (10, 17.3), (30, 17.3)], (20, 23.094)),
        ("hex-flat", [(0, 0), (17.3, 10), (0, 20), (17.3, 30)], (23.094, 20)),
    ],
)
def test_cells_lie_side_to_side(tmp_path, shape, places, size):
    laid = board(tmp_path, "[AB, CD]", shape)
    assert steps(laid) == places
    assert outlines(laid)[0][2:] == pytest.approx(size, abs=0.001)
    assert words(laid.leaves[0].front) == "A B C D"


@pytest.mark.parametrize("shape", ["hex", "hex-flat", "square"])
def test_neighbors_are_a_cell_and_a_gap_apart(tmp_path, shape):
    cells = outlines(board(tmp_path, "[AAA, AAA, AAA]", shape, ", cell_size: 30mm, gap: 2mm"))
    distances = sorted(math.dist(cells[4][:2], cell[:2]) for cell in cells)[1:]
    neighbors = 4 if shape == "square" else 6
    assert distances[:neighbors] == pytest.approx([32] * neighbors)
    assert distances[neighbors] > 40


@pytest.mark.parametrize(
    "rows",
    [
        '[". A B", "C D E"]',
        '[".AB", "CDE"]',
        '[" A B", "C D E"]',
        '"  A B\\n C D E\\n"',
        "[[., A, B], [C, D, E]]",
        '[". sea  bog", "ice sand mud"]',
    ],
)
def test_the_ways_to_write_rows_agree(tmp_path, rows):
    assert steps(board(tmp_path, rows)) == [(0, 0), (20, 0), (-10, 17.3), (10, 17.3), (30, 17.3)]


def test_a_list_places_its_items_by_row_and_column(tmp_path):
    item = "name: Fox\nspaces: [{name: Inn, row: 2, column: 3}, {name: Mill, row: 1, column: 1}]"
    cell = '{text: "{{ cell.value.name }} {{ cell.row }}{{ cell.column }}{{ cell.number }}", justify: center}'
    laid = board(tmp_path, '"{{ spaces }}"', "square", cell=cell, item=item)
    assert steps(laid) == [(0, 0), (-40, -20)]
    assert words(laid.leaves[0].front) == "Inn 231 Mill 112"


def test_a_cell_is_drawn_by_a_part_in_its_middle(tmp_path):
    layout = "size: 100x100\nfront: {cells: hex, rows: X, cell: {use: letter}}"
    laid = lay_out(tmp_path, layout, files={"layouts/parts/letter.yaml": f"box: {LETTER}"})
    [(run, _)] = runs(laid.leaves[0].front)
    assert run.x + run.width / 2 == pytest.approx(50, abs=0.01)


def test_a_changed_letter_changes_the_look(tmp_path):
    looks = {board(tmp_path, rows, cell="{}").hash for rows in ("[AA, A.]", "[AA, .A]")}
    assert len(looks) == 2


@pytest.mark.parametrize(
    ("rows", "shape", "said"),
    [
        ('["A B C", "A   C"]', "square", "the letters of row 2 are spaced unevenly"),
        ('["A B", " A B"]', "square", "row 2 starts with a space"),
        ('["A B", " A B", " A B"]', "hex", "rows 2 and 3 would overlap"),
        ('[". ."]', "hex", "rows has no cells"),
        ("[AB, [A, B]]", "hex", "all texts, all lists, or all cells"),
        ("[{row: 1}]", "hex", "the cell number 1 has no column"),
        ("[{name: Inn, row: x, column: 1}]", "hex", 'the cell "Inn" has the row "x"'),
        ("[{row: 1, column: 1}, {row: 1, column: 1}]", "hex", "both in row 1, column 1"),
        ("[AAAAAAAAAAA]", "square", "the cells need 220 x 20 mm, and have room for 200 x 200 mm"),
        ("8", "square", '"8" is a count'),
        ("[AB]", "hexes", "hexes"),
    ],
)
def test_mistakes_are_errors_at_the_layout(tmp_path, rows, shape, said):
    [problem] = board(tmp_path, rows, shape).problems
    assert said in problem.message
    assert (problem.severity, problem.line) == ("error", 2)


def test_a_mistake_in_an_items_rows_is_reported_there(tmp_path):
    [problem] = board(tmp_path, '"{{ plan }}"', item='name: Fox\n\nplan: "A B\\nA  B"').problems
    assert (problem.file.endswith("item.yaml"), problem.line) == (True, 3)


def test_text_in_a_hexagons_corner_is_an_error(tmp_path):
    [problem] = board(tmp_path, "[A]", cell='{text: "{{ cell.value }}"}').problems
    assert problem.code == "overflow"
    assert "for its cell" in problem.message


def test_cells_need_rows(tmp_path):
    [problem] = lay_out(tmp_path, "front: {cells: hex}").problems
    assert "rows" in problem.message


def test_a_white_grid_is_still_there_with_low_ink(tmp_path):
    laid = board(tmp_path, "[AB, CD]", more=", stroke: white, stroke_width: 1.2mm", cell="{background: lightblue}")
    paths = [op for op, _ in flattened(low_ink(laid.leaves[0].front).ops) if isinstance(op, Path)]
    assert [path.stroke.color != WHITE for path in paths[-4:]] == [True] * 4


def test_the_hint_for_a_count_of_cells_draws_that_grid(tmp_path):
    [problem] = board(tmp_path, "3x2", "square").problems
    rows = problem.hint.partition("rows: ")[2].partition(";")[0]
    assert len(outlines(board(tmp_path, rows, "square"))) == 6
