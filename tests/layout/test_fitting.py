"""first_fit, overflow: ellipsis, and boxes that give way."""

import pytest

from kitgen.model.lengths import POINT
from tests.layout.drawing import fills, lay_out, runs, words

LONG = "The quick brown fox jumps over the lazy dog and runs far away into the dark and snowy hills of the north"


def front(laid):
    assert laid.problems == ()
    return laid.leaves[0].front


def sizes(face):
    return {round(run.size / POINT, 1) for run, _ in runs(face)}


def codes(laid):
    return [problem.code for problem in laid.problems]


TITLE = """
    front:
      padding: 5
      column:
        - height: 12
          first_fit:
            - {text: "{{ name }}", font_size: 20pt, max_lines: 1}
            - {text: "{{ name }}", font_size: 10pt}
"""


@pytest.mark.parametrize(
    ("name", "size"), [("Fox", 20), ("l" * 24, 20), ("W" * 12, 10), ("The Fox of the Northern Hills", 10)]
)
def test_first_fit_goes_by_measure_and_not_by_count(tmp_path, name, size):
    face = front(lay_out(tmp_path, TITLE, f"name: {name}"))
    assert (words(face), sizes(face)) == (name, {size})


def test_where_nothing_fits_the_last_box_overflows_at_the_contents_line(tmp_path):
    (problem,) = lay_out(tmp_path, TITLE, f"cost: 1\nname: {LONG} {LONG}").problems
    assert (problem.code, problem.line, problem.file.endswith("item.yaml")) == ("overflow", 2, True)


@pytest.mark.parametrize(("height", "shown"), [(40, LONG), (9, "Short form"), (2, "")])
def test_first_fit_takes_a_later_box_when_its_column_is_short(tmp_path, height, shown):
    layout = f"""
        front:
          padding: 5
          column:
            - height: {78.9 - height}
            - first_fit: [{{text: {LONG}}}, {{text: Short form}}, {{}}]
    """
    assert words(front(lay_out(tmp_path, layout))) == shown


def test_a_box_that_fits_by_shrinking_is_taken(tmp_path):
    layout = TITLE.replace("max_lines: 1", "max_lines: 1, min_font_size: 12pt")
    (size,) = sizes(front(lay_out(tmp_path, layout, "name: " + "W" * 12)))
    assert 12 <= size < 20


def test_a_broken_word_does_not_count_as_fitting(tmp_path):
    layout = 'front: {padding: 5, first_fit: [{text: "{{ name }}", font_size: 30pt}, {text: "{{ name }}"}]}'
    assert sizes(front(lay_out(tmp_path, layout, "name: Extraordinarily"))) == {9}
    assert sizes(front(lay_out(tmp_path, layout, "name: Extra ordinary"))) == {30}


def test_a_box_that_is_not_taken_draws_no_warning(tmp_path):
    layout = f"front: {{padding: 5, first_fit: [{{text: {LONG}, font_size: 4pt, max_lines: 1}}, {{text: Fox}}]}}"
    assert words(front(lay_out(tmp_path, layout))) == "Fox"


def test_first_fit_within_first_fit_stays_quick_and_right(tmp_path):
    box = "{text: Fox}"
    for _ in range(12):
        box = f"{{first_fit: [{{column: [{box}]}}, {{text: Hen}}]}}"
    assert words(front(lay_out(tmp_path, f"front: {{padding: 5, column: [{box}]}}"))) == "Fox"


def test_first_fit_in_a_box_that_continues_loses_nothing(tmp_path):
    layout = """
        front: {padding: 5, overflow: continue, column: [{first_fit: [{text: "{{ name }}"}, {text: "{{ name }}"}]}]}
    """
    text = " ".join([LONG] * 20)
    laid = lay_out(tmp_path, layout, f"name: {text}")
    assert (codes(laid), len(laid.leaves) > 1) == ([], True)
    assert " ".join(words(leaf.front) for leaf in laid.leaves) == text


@pytest.mark.parametrize(("keys", "lines"), [("max_lines: 1", 1), ("max_lines: 2", 2), ("height: 8", 2)])
def test_an_ellipsis_ends_the_last_line_that_fits(tmp_path, keys, lines):
    layout = f'front: {{padding: 5, column: [{{text: "{{{{ name }}}}", overflow: ellipsis, {keys}}}]}}'
    face = front(lay_out(tmp_path, layout, f"name: {LONG}"))
    assert len({run.y for run, _ in runs(face)}) == lines
    assert words(face).endswith("…")
    assert LONG.startswith(words(face).removesuffix("…"))
    assert max(run.x + run.width for run, _ in runs(face)) <= 58.52
    assert words(front(lay_out(tmp_path, layout))) == "Fox"


def test_text_shrinks_before_it_is_cut_and_takes_the_room_that_is_left(tmp_path):
    layout = """
        front:
          padding: 5
          column: [{height: 60}, {text: "{{ name }}", overflow: ellipsis, font_size: 12pt, min_font_size: 8pt}]
    """
    face = front(lay_out(tmp_path, layout, f"name: {LONG} {LONG} {LONG}"))
    assert (sizes(face), len({run.y for run, _ in runs(face)})) == ({8}, 5)
    assert "…" not in words(front(lay_out(tmp_path, layout, f"name: {LONG} {LONG}")))


def test_an_ellipsis_in_a_row_leaves_its_neighbor_whole(tmp_path):
    layout = f"""
        front:
          padding: 5
          row: [{{text: Number 12 of 24}}, {{text: {LONG}, max_lines: 1, overflow: ellipsis, give_way: true}}]
    """
    face = front(lay_out(tmp_path, layout))
    assert words(face).startswith("Number 12 of 24 The quick")
    assert (words(face)[-1], len({run.y for run, _ in runs(face)})) == ("…", 1)


@pytest.mark.parametrize(
    "layout",
    [
        "front: {overflow: ellipsis, padding: 5, column: [{text: a}]}",
        "front: {overflow: \"{{ 'ellipsis' }}\", padding: 5, column: [{text: a}]}",
        "front: {first_fit: [{text: a, grow: 1}]}",
    ],
)
def test_a_key_that_would_do_nothing_is_an_error(tmp_path, layout):
    assert codes(lay_out(tmp_path, layout)) == ["bad-box"]


PICTURE = """
    front:
      padding: 5
      column:
        - column: [{background: red, height: 70, min_height: 55, give_way: true}]
        - {text: "{{ name }}", font_size: 10pt, min_font_size: 7pt}
"""


@pytest.mark.parametrize(
    ("repeats", "height", "shrinks"), [(0, 70, False), (1, 78.9 - 4 * 12 * POINT, False), (2, 55, True)]
)
def test_a_box_gives_way_by_as_much_as_is_needed_before_text_shrinks(tmp_path, repeats, height, shrinks):
    face = front(lay_out(tmp_path, PICTURE, f"name: Fox {' '.join([LONG] * repeats)}"))
    assert fills(face)[0][3] == pytest.approx(height, abs=0.05)
    assert (sizes(face) != {10}) == shrinks


def test_without_give_way_a_set_height_stays(tmp_path):
    face = front(lay_out(tmp_path, PICTURE.replace(", give_way: true", ""), "name: " + LONG))
    assert fills(face)[0][3] == 70


@pytest.mark.parametrize(("name", "narrowest", "widest"), [("Fox", 25, 25), ("Extraordinary", 15.1, 24.9)])
def test_a_box_in_a_row_gives_way_to_the_longest_word(tmp_path, name, narrowest, widest):
    layout = """
        front:
          padding: 5
          row:
            - {text: "{{ name }}", font_size: 16pt, grow: 1}
            - {background: red, width: 25, min_width: 15, give_way: true}
    """
    face = front(lay_out(tmp_path, layout, f"name: {name}"))
    assert words(face) == name
    assert narrowest <= fills(face)[0][2] <= widest


def test_min_width(tmp_path):
    layout = 'front: {padding: 5, row: [{text: "{{ name }}", background: red, min_width: 20}]}'
    assert fills(front(lay_out(tmp_path, layout)))[0][2] == 20
    assert fills(front(lay_out(tmp_path, layout, "name: The Fox of the North")))[0][2] > 20


@pytest.mark.parametrize(
    "neighbor",
    [
        "{text: %s, font_size: 10pt, min_font_size: 6pt}",
        "{text: %s, font_size: 10pt, overflow: ellipsis}",
        "{column: [{background: red, height: 50, min_height: 10, give_way: true}, {text: %s}]}",
    ],
)
def test_the_room_of_a_box_that_is_passed_over_goes_to_its_neighbors(tmp_path, neighbor):
    def face(first_fit):
        return front(lay_out(tmp_path, f"front: {{padding: 5, column: [{first_fit}{neighbor % LONG}]}}"))

    assert face(f"{{column: [{{first_fit: [{{text: {LONG * 12}}}, {{}}]}}]}}, ").look == face("").look


def test_in_a_row_too(tmp_path):
    def face(first_fit):
        return front(lay_out(tmp_path, f"front: {{padding: 5, row: [{{text: {LONG}, grow: 1}}{first_fit}]}}"))

    assert face(f", {{first_fit: [{{text: {LONG}, max_lines: 1}}, {{}}]}}").look == face("").look


def test_text_that_gives_way_across_a_row_continues_and_is_not_cut(tmp_path):
    row = f"{{each: 8, row: [{{text: Why}}, {{text: {LONG}, give_way: true, max_lines: 6, overflow: ellipsis}}]}}"
    laid = lay_out(tmp_path, f"front: {{padding: 5, overflow: continue, column: [{row}]}}")
    assert " ".join(words(leaf.front) for leaf in laid.leaves).count(LONG) == 8
