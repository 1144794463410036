import pytest

from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles


@pytest.mark.parametrize(("name", "meant"), [("art/fax.png", "fox.png"), ("fox.png", "art/fox.png"), ("art/q", None)])
def test_a_missing_file_carries_what_was_likely_meant(write, name, meant):
    with pytest.raises(KitError) as failure:
        KitFiles(write({"art/fox.png": ""})).find(name)
    assert [(problem.code, problem.suggestion) for problem in failure.value.problems] == [("missing-file", meant)]


def test_no_data_file_is_offered_for_a_missing_picture(write):
    with pytest.raises(KitError) as failure:
        KitFiles(write({"cards.csv": "", "owl.png": ""})).find("badger.jpg", what="image")
    hint = failure.value.problems[0].hint
    assert "owl.png" in hint and "cards.csv" not in hint
