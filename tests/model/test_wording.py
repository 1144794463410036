from kitgen.model.problems import Location
from kitgen.model.spans import typed_at
from kitgen.model.wording import fill


def test_a_filled_phrase_has_the_spans_of_what_went_into_it():
    phrase = {
        "one": typed_at("one", "one", Location("w", 1)),
        "other": typed_at("{n} {name}", "other", Location("w", 2)),
    }
    name, unused = typed_at("Radios", "name", Location("k", 3)), typed_at("x", "unused", Location("k", 4))
    filled = fill(phrase, n=2, name=name, unused=unused)
    assert (filled, [span.field for span in filled.spans]) == ("2 Radios", ["other", "name"])
    assert [span.field for span in fill(phrase, n=1, name=name).spans] == ["one"]
