import jsonschema
import pytest

from kitgen.kit.print_keys import OPTIONS, PRINT, read_print_options
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import PAPERS
from kitgen.sources.yaml_file import read_yaml


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("paper", "Letter", PAPERS["letter"]),
        ("paper", "297x210", PAPERS["a4"]),
        ("margin", "0.5in", 12.7),
        ("bleed", 3, 3),
        ("sides", "FOLD", "fold"),
        ("back_offset", "1.5,-2", (1.5, -2)),
        ("back_offset", "1, -0.5cm", (10, -5)),
        ("back_offset", ["1mm", "0"], (1, 0)),
        ("players", "12", 12),
        ("low_ink", "yes", True),
        ("fillable", False, False),
    ],
)
def test_values_as_typed(key, typed, value):
    assert read_print_options({key: typed}) == (PrintOptions(**{key: value}), [])


def test_every_mistake_has_its_line(write):
    text = (
        "paper: leter\nmargin: -1\nsides: both\nplayers: 0\nback_offset: 3\nbleed: 3in\ngroup-by: deck\nlow_ink: true"
    )
    options, problems = read_print_options(read_yaml(write({"print.yaml": text}) / "print.yaml")[0])
    assert [problem.line for problem in problems] == [1, 2, 3, 4, 5, 6, 7]
    assert (problems[0].hint, problems[-1].hint) == ('did you mean "letter"?', 'did you mean "group_by"?')
    assert options == PrintOptions(low_ink=True)


def test_the_schema_has_every_option():
    assert list(PRINT.json_schema()["properties"]) == list(OPTIONS)
    assert set(OPTIONS) == PrintOptions.__dataclass_fields__.keys() - {"for_cutter"}
    jsonschema.validate({"paper": "letter", "bleed": 3, "sides": "fold", "back_offset": [1, 2]}, PRINT.json_schema())
