import pytest

from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles


@pytest.mark.parametrize(("name", "meant"), [("art/fax.png", "fox.png"), ("fox.png", "art/fox.png"), ("art/q", None)])
def test_a_missing_file_carries_what_was_likely_meant(write, name, meant):
    with pytest.raises(KitError) as failure:
        KitFiles(write({"art/fox.png": ""})).find(name)
    assert [(problem.code, problem.suggestion) for problem in failure.value.problems] == [("missing-file", meant)]
