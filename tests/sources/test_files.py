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


@pytest.mark.parametrize("name", ["out.png", "art/out.png", "away/secret.png", "AWAY/secret.png", "away/missing.png"])
def test_no_link_leads_out_of_the_kit(write, name):
    kit, away = write({"art/fox.png": ""}), write({"secret.png": ""}, "elsewhere")
    (kit / "away").symlink_to(away)
    for link in ("out.png", "art/out.png"):
        (kit / link).symlink_to(away / "secret.png")
    with pytest.raises(KitError) as refused:
        KitFiles(kit).optional(name)
    assert [problem.code for problem in refused.value.problems] == ["outside-kit"]
    assert bool(KitFiles(kit, allowed=(away,)).optional(name)) == ("missing" not in name)


def test_a_link_within_the_kit_is_followed(write):
    kit = write({"art/Fox.png": ""})
    (kit / "icons").symlink_to(kit / "art")
    assert KitFiles(kit).optional("icons/fox.png") == kit / "icons/Fox.png"
