"""A slip in a kit's layout is shown where it was typed, however far it is handed on."""

from pathlib import Path

import pytest

from kitgen.layout.mix_ups import with_piece_hint
from kitgen.model.problems import error
from tests.layout.drawing import lay_out


def places(root, layout, item="{type: Tool, icon: hamer, file: gone.png}", **files):
    return {(Path(each.file).name, each.line) for each in lay_out(root, layout, item, files).problems}


@pytest.mark.parametrize(
    ("variable", "box", "place"),
    [
        ("{Tool: hamr}", '{icon: "{{ it[type] }}"}', ("trial.yaml", 2)),
        ("{Tool: hamr}", '{use: disc, with: {icon: "{{ it.get(type) }}"}}', ("trial.yaml", 2)),
        ("{Tool: purpel}", '{background: "{{ it[type] }} 14%"}', ("trial.yaml", 2)),
        ("{Tool: purpel}", '{background: "{{ it[type] | tint(20) }}"}', ("trial.yaml", 2)),
        ("\"{{ 'hamr' if type else 'star' }}\"", '{icon: "{{ it }}"}', ("trial.yaml", 2)),
        ("x", "{use: disc, with: {icon: hamr}}", ("trial.yaml", 3)),
        ("star", '{icon: "{{ icon or it }}"}', ("item.yaml", 1)),
        ("a/long/folder", '{image: "{{ it }}/{{ file }}"}', ("item.yaml", 1)),
        ("[{a1: x}, {al: y}]", '{each: "{{ it }}", text: "{{ item.a1 }}"}', ("trial.yaml", 2)),
        ("[{label: x}]", '{each: "{{ it }}", text: "{{ item.lable }}"}', ("trial.yaml", 3)),
    ],
)
def test_the_line_of_the_slip(tmp_path, variable, box, place):
    assert places(tmp_path, f"front:\n  let: {{it: {variable}}}\n  column: [{box}]\n  padding: 5") == {place}


@pytest.mark.parametrize("slip", ["{{ tpye }}", "{{ type + }}", "{{ 1 / 0 }}"])
def test_a_slip_in_a_list_is_shown_at_its_own_entry(tmp_path, slip):
    layout = f'front:\n  let:\n    it:\n      - {{a: "{{{{ type }}}}"}}\n      - {{a: "{slip}"}}\n  text: x'
    assert places(tmp_path, layout) == {("trial.yaml", 5)}


def test_a_bad_color_is_one_mistake_however_many_keys_use_it(tmp_path):
    boxes = '[{background: "{{ it }} 14%"}, {shape: circle, size: 5, fill: "{{ it | tint(20) }}"}]'
    [problem] = lay_out(tmp_path, f"front:\n  let: {{it: purpel}}\n  column: {boxes}", "{type: Tool}", {}).problems
    assert problem.line == 2


@pytest.mark.parametrize(
    ("box", "typed", "to_type"),
    [
        ('{icon: "arrow-{{ it }}"}', "lefft", "left"),
        ("{icon: \"{{ it ~ '-left' }}\"}", "arow", "arrow"),
        ('{icon: "{{ it }}"}', "arrow-lefft", "arrow-left"),
        ('{image: "art/{{ it }}.svg"}', "red-dragn", "red-dragon"),
        ('{image: "art/red-{{ it }}"}', "dragn.svg", "dragon.svg"),
        ('{image: "art/{{ it }}.png"}', "red-dragon", "red-dragon.svg"),  # no retyping of the field would mend it
    ],
)
def test_a_suggestion_leaves_out_what_the_layout_adds(tmp_path, box, typed, to_type):
    [problem] = lay_out(tmp_path, f"front: {box}", f"it: {typed}", {"art/red-dragon.svg": "<svg/>"}).problems
    assert (problem.hint, problem.suggestion) == (f'did you mean "{to_type}"?', to_type)


@pytest.mark.parametrize("address", ["cards/gull", "pieces:cards/gull"])
def test_a_missing_picture_with_no_ending_is_taken_for_a_piece(address):
    assert "write ![](piece:cards/gull);" in with_piece_hint(error("missing-image", ""), address).hint
