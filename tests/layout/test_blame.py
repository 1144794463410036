"""A fault on a face is one problem, at the line that the user typed; and a face knows which value drew what."""

import shutil
from pathlib import Path

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.model.print_options import PrintOptions

FLOOD = Path(__file__).parents[1] / "kits" / "flood"
LONG = "a very long phrase that goes on and on without ever coming to any point "


@pytest.fixture
def flood(tmp_path):
    """Its crisis game alone, since the story game shows none of the words that these tests change."""
    folder = shutil.copytree(FLOOD, tmp_path / "flood", ignore=shutil.ignore_patterns("characters.yaml"))
    replace_in(folder / "kit.yaml", "story_game: {}", "")
    return folder


def errors(folder):
    return [(Path(each.file).name, each.line, each.code) for each in kitgen.check(folder) if each.severity == "error"]


def replace_in(path, old, new):
    """Returns the line that it changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    "words",
    [
        f"terms:\n  effects:\n    unlock: Unlock {{n}} {LONG * 6}",
        f"cards:\n  crisis:\n    outcome: {LONG * 5}",
        f"cards:\n  role:\n    kind: {LONG}",
    ],
)
def test_wording_that_is_too_long(flood, words):
    (flood / "words.yaml").write_text(words)
    assert errors(flood) == [("words.yaml", 3, "overflow")]


@pytest.mark.parametrize("times", [3, 11])
def test_a_long_table_name(flood, times):
    line = replace_in(flood / "kit.yaml", "name: Town", f"name: {LONG * times}")
    assert errors(flood) == [("kit.yaml", line, "overflow")]


def test_a_long_mode_text(flood):
    line = replace_in(flood / "kit.yaml", "Talk for thirty seconds.", LONG * 12)
    assert errors(flood) == [("kit.yaml", line, "overflow")]


OWN = {
    "kit.yaml": "format: 1\ntitle: Trial\ndecks: {cards: {data: cards.csv, layout: card}}",
    "words.yaml": "custom:\n  rule: 'Pay {n} to play it'",
    "layouts/card.yaml": """
        front:
          padding: 5
          column:
            - {text: "{{ name }}", height: 10}
            - {text: "{{ kit.words.custom.rule | fill(n=2) }}", height: 10}
            - {text: "{{ text | trim }}"}
            - {text: Fixed}
    """,
}


def test_cards_that_are_too_long_are_blamed_themselves_though_the_wording_is_the_kits(write):
    folder = write(OWN | {"cards.csv": f"name,text\nA,Short\nB,{LONG * 20}\nC,{LONG * 21}\n"})
    assert errors(folder) == [("cards.csv", 3, "overflow"), ("cards.csv", 4, "overflow")]


def test_a_region_names_the_value_that_drew_it(write):
    kit = kitgen.load_kit(write(OWN | {"cards.csv": "name,text\nA,Same\nA,Same\n"}))
    engine = engine_for(kit)
    for line, piece in enumerate(kit.pieces, 2):
        laid = engine.lay_out(piece, None, Setup.of(PrintOptions()), with_regions=True)
        found = [
            (span.field, Path(span.location.file).name, span.location.line, mark.rect.y) for mark, span in laid.regions
        ]
        assert found == [
            ("name", "cards.csv", line, 5),
            ("custom.rule", "words.yaml", 2, 15),
            ("text", "cards.csv", line, 25),
        ]
