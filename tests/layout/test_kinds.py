import pytest

from kitgen.layout.template import kinds
from kitgen.layout.template.keys import BOX
from kitgen.model.problems import BadValue
from kitgen.schema.kinds import FALSE_WORDS, TRUE_WORDS
from tests.layout.drawing import lay_out, words


@pytest.mark.parametrize("word", TRUE_WORDS + FALSE_WORDS)
def test_a_flag_takes_the_words_of_any_setting(word):
    assert kinds.FLAG.parse(word.upper()) is (word in TRUE_WORDS)


@pytest.mark.parametrize(("field", "shown"), [("N", "Fox N"), ("off", "Fox off"), ("no", "Fox")])
def test_a_test_on_a_field_has_its_own_words_for_false(tmp_path, field, shown):
    layout = 'front: {column: [{text: Fox}, {text: "{{ wind }}", when: "{{ wind }}"}]}'
    assert words(lay_out(tmp_path, layout, f"wind: {field}").leaves[0].front) == shown


@pytest.mark.parametrize(
    ("typed", "sides"),
    [("1", (1, 1, 1, 1)), ("1 2", (1, 2, 1, 2)), ("1 2 3", (1, 2, 3, 2)), ([1, 2, 3, 4], (1, 2, 3, 4))],
)
def test_sides_go_clockwise_from_the_top(typed, sides):
    assert kinds.SIDES.parse(typed) == sides


@pytest.mark.parametrize("name", ["width", "grow", "align", "bold", "color", "font_size"])
def test_a_bad_value_is_not_cut_at_a_semicolon(name):
    with pytest.raises(BadValue) as raised:
        BOX[name].kind.parse("a; b")
    assert '"a; b"' in raised.value.message
