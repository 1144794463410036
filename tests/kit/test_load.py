import subprocess
import sys

import pytest

from kitgen.kit.finding import find_kit
from kitgen.kit.load import load_kit
from kitgen.model.problems import KitError
from kitgen.model.request import Choices
from tests.kit.kits import FREE, KITS, flood_files, free_kit, places

CARD = "name\nRope\n"


def test_a_kit_is_its_folder_its_file_or_a_bundled_name():
    assert (
        find_kit(KITS / "flood") == find_kit(KITS / "flood/kit.yaml") == (KITS / "flood/kit.yaml", "flood", None, False)
    )
    assert find_kit("blucifer-winter").path.parent.name == "blucifer-winter"
    assert find_kit(KITS / "spells/spells.csv").name == "spells"


def test_left_out_it_says_which_kit_it_took(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert '"blucifer-winter"' in find_kit(None).note.message
    monkeypatch.chdir(KITS / "spells")
    assert [each.message for each in load_kit().problems] == ['using the kit in the current folder, "spells"']
    assert find_kit(".").name == "spells"


def test_a_kit_that_is_not_there_gets_a_guess(write):
    with pytest.raises(KitError) as near:
        find_kit("blucifer-wintr")
    assert near.value.problems[0].hint == 'did you mean "blucifer-winter"?'
    with pytest.raises(KitError) as folder:
        find_kit(write({"cards.csv": CARD}))
    assert "cards.csv" in folder.value.problems[0].hint


def test_a_newer_format_is_the_only_thing_said(write):
    with pytest.raises(KitError) as refused:
        load_kit(write({"kit.yaml": "format: 2\nnovelty: yes\n"}))
    assert [(each.code, each.line) for each in refused.value.problems] == [("newer-format", 1)]


def test_a_misspelt_key_is_one_problem(write):
    kit = load_kit(write({"kit.yaml": FREE.replace("title", "titel").replace("data", "date"), "cards.csv": CARD}))
    assert [(each.line, each.hint) for each in kit.problems] == [
        (2, 'did you mean "title"?'),
        (5, 'did you mean "data"?'),
    ]


def test_mistakes_in_every_part_come_in_one_run(write):
    more = "    size: pokr\nprint: {papr: a4}\ntheme:\n  colors: {ink: inky}\n"
    assert sorted(places(free_kit(write, "name,copies\nRope,two\n", more))) == [
        ("cards.csv", 2, "bad-copies"),
        ("kit.yaml", 7, "bad-value"),
        ("kit.yaml", 8, "unknown-key"),
        ("kit.yaml", 10, "bad-color"),
    ]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *(
            (name, "bad-name")
            for name in ("../up", "a/b", "a\\b", "C:x", "con", "NUL.txt", "end.", ".hidden", "x" * 300)
        ),
        *((name, "reserved-name") for name in ("manifest", "Print-Plan", "printed", "reprint", "manifest.json")),
        ("CARDS", "duplicate-id"),
    ],
)
def test_no_deck_name_steers_or_overwrites_a_file(write, name, code):
    kit = free_kit(write, CARD, f"  '{name}': {{data: cards.csv, layout: card}}\n")
    assert places(kit) == [("kit.yaml", 7, code)]
    assert [piece.id for piece in kit.pieces] == ["cards/rope"]


def test_a_games_deck_names_are_special_only_with_that_game(write):
    decks = "decks:\n  roles: {data: cards.csv, layout: card}\n"
    assert not load_kit(write({"kit.yaml": "format: 1\ntitle: T\n" + decks, "cards.csv": CARD}, "free")).problems
    files = flood_files(("kit.yaml", "story_game: {}\n", decks), cards_csv=CARD)
    assert places(load_kit(write(files))) == [("kit.yaml", 19, "reserved-name")]


def test_data_outside_the_kit_needs_its_folder_allowed(write):
    outside = write({"cards.csv": CARD}, "elsewhere")
    root = write({"kit.yaml": FREE.replace("cards.csv", "../elsewhere/cards.csv")})
    assert places(load_kit(root)) == [("kit.yaml", 5, "outside-kit")]
    assert len(load_kit(root, Choices(allowed=(outside,))).pieces) == 1


def test_options_that_do_not_apply_are_refused(write):
    assert [each.code for each in free_kit(write, CARD, size="tarot", players=4).problems] == [
        "bad-option",
        "no-crisis-game",
    ]


def test_a_theme_is_merged_key_by_key_and_may_add_keys(write):
    kit = free_kit(
        write, CARD, 'theme:\n  colors: {ink: "#000", mana: teal}\n  types: {ice: {icon: snowflake}}\n  seal: x\n'
    )
    theme = kit.variables["theme"]
    assert not kit.problems
    assert (theme["colors"]["ink"], theme["colors"]["mana"], theme["colors"]["role"]) == ("#000", "teal", "#0B6BB5")
    assert (theme["types"]["ice"], theme["types"]["fire"]["icon"], theme["seal"]) == (
        {"icon": "snowflake"},
        "flame",
        "x",
    )


@pytest.mark.parametrize(
    ("theme", "code"),
    [
        ("{colours: {ink: red}}", "unknown-theme-key"),
        ("{colors: red}", "bad-value"),
        ("{palette: []}", "bad-value"),
        ("{palette: [red, redd]}", "bad-color"),
        ("{types: {ice: blue}}", "bad-value"),
        ("{types: {ice: {color: [1]}}}", "bad-value"),
    ],
)
def test_theme_mistakes(write, theme, code):
    assert places(free_kit(write, CARD, f"theme: {theme}\n")) == [("kit.yaml", 7, code)]


def test_allow_waives_warnings_only(write):
    kit = free_kit(write, CARD, "theme: {colours: x, colors: x}\nallow: [unknown-theme-key, bad-value]\n")
    assert [each.code for each in kit.waive(kit.problems)] == ["bad-value"]


def test_a_kits_words_replace_the_built_in_ones(write):
    words = 'terms:\n  difficulties: {easy: Leicht}\n  effects: {unlock: {other: "{n} frei"}}\ncustom: {motto: Los}\n'
    kit = load_kit(write(flood_files(words_yaml=words)))
    crisis = next(piece for piece in kit.pieces if piece.id == "crises/weir-overtopped").data
    assert (crisis["stage_difficulty"], crisis["outcome"]["changes"][0]["text"]) == ("Leicht", "2 frei")
    assert kit.variables["words"]["custom"] == {"motto": "Los"}


def test_wording_mistakes_get_a_guess(write):
    words = 'terms:\n  dificulties: {}\n  effects:\n    open: "{nmae} opens"\n    stress: [a]\n'
    assert [
        (each.line, each.code, each.hint[:28]) for each in load_kit(write(flood_files(words_yaml=words))).problems
    ] == [
        (2, "unknown-key", 'did you mean "difficulties"?'),
        (4, "unknown-placeholder", 'did you mean "{name}"?'),
        (5, "bad-value", "put it in quotes if it begin"),
    ]


def test_a_free_deck_imports_no_game():
    script = "import sys; from kitgen.kit.load import load_kit; load_kit(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, KITS / "spells"], text=True).split()
    assert not {"kitgen.games.crisis", "kitgen.games.story", "PIL"} & set(modules)


def test_a_map_color_in_the_theme_is_checked_at_its_line(write):
    kit = """
        format: 1
        title: T
        decks: {c: {data: c.csv}}
        theme:
          colors: {sea: navy}
          map:
            water: sea 30%
            park: grene
            districts: [ink, "#12"]
    """
    problems = load_kit(write({"kit.yaml": kit, "c.csv": "name\nA\n"})).problems
    assert [(each.code, each.line) for each in problems if each.severity != "note"] == [
        ("bad-color", 8),
        ("bad-color", 9),
    ]
