"""A slip in a kit's layout is shown where it was typed, however far it is handed on."""

from pathlib import Path

import pytest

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
