import json

import pytest

import kitgen
from kitgen import KitError
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.output.kits import texts

KIT = """
format: 1
title: Hedge
decks:
  spells: {data: spells.csv, columns: {copies: Anzahl}}
lists:
  schools: schools.yaml
presets:
  cheap:
    text: For beginners.
    title: Little Hedge
    items:
      spells/Spark: {name: Flicker, mana_cost: 0, stats: {move: 9}}
      spells/gale: {copies: 3}
      schools/air: {stats.range: 7}
"""
FILES = {
    "kit.yaml": KIT,
    "spells.csv": "Name,Mana Cost,stats.move,Anzahl\nSpark,1,2,1\nGale,3,4,1\n",
    "schools.yaml": "- {name: Air, stats: {range: 1, speed: 2}}\n",
}


def problems_with(kit, preset):
    with pytest.raises(KitError) as failure:
        kitgen.load_kit(kit, preset=preset)
    return [problem for problem in failure.value.problems if problem.severity == "error"]


def test_a_preset_changes_settings_and_free_items_and_a_renamed_item_keeps_its_id(write):
    kit = kitgen.load_kit(write(FILES), preset="Cheap")
    spark, gale = kit.lists["spells"]
    assert kit.title == "Little Hedge"
    assert kit.variables["preset"] == {"id": "cheap", "name": "Cheap", "text": "For beginners."}
    assert [(piece.id, piece.name, piece.count) for piece in kit.pieces] == [
        ("spells/spark", "Flicker", 1),
        ("spells/gale", "Gale", 3),
    ]
    assert (spark["mana_cost"], spark["stats"]["move"], gale["mana_cost"]) == (0, 9, 3)
    assert kit.lists["schools"][0]["stats"] == {"range": 7, "speed": 2}


def test_without_the_flag_the_kit_is_as_typed(write):
    kit = kitgen.load_kit(write(FILES))
    assert (kit.title, kit.pieces[0].name, kit.preset, list(kit.presets)) == ("Hedge", "Spark", None, ["cheap"])


@pytest.mark.parametrize(
    ("old", "new", "line", "suggestion"),
    [
        ("spells/gale", "spells/gail", 13, "spells/gale"),
        ("spells/gale", "gale", 13, "spells/gale"),
        ("mana_cost", "mana_cots", 12, "mana_cost"),
        ("copies: 3", "copies: many", 13, None),
        ("copies: 3", "id: wind", 13, None),
        ("    title:", "    titel:", 10, "title"),
        ("title: Little Hedge", "print: {paper: lettre}", 10, "letter"),
    ],
)
def test_a_mistake_is_reported_at_the_presets_line(write, old, new, line, suggestion):
    (problem,) = problems_with(write({**FILES, "kit.yaml": KIT.replace(old, new)}), "cheap")
    assert (problem.file.endswith("kit.yaml"), problem.line, problem.suggestion) == (True, line, suggestion)


def test_an_unknown_preset_is_refused(write):
    assert problems_with(write(FILES), "chep")[0].suggestion == "cheap"
    assert problems_with(write(FILES) / "spells.csv", "cheap")[0].code == "bad-option"


def test_a_mapping_changes_a_games_settings_and_items():
    plain = kitgen.load_kit("river-town")
    crisis, mode = plain.lists["crises"][0], plain.variables["rules"]["crisis"]["communication"][0]
    preset = {
        "crisis_game": {"minutes": 45},
        "items": {f"crises/{crisis.id}": {"minimum": 1, "outcome": {"unlock": 2}}},
    }
    kit = kitgen.load_kit("river-town", preset=preset)
    changed, rules = kit.lists["crises"][0], kit.variables["rules"]["crisis"]
    assert (rules["minutes"], rules["communication"][0]) == (45, mode)
    assert (changed["minimum"], changed["outcome"]["unlock"]) == (1, 2)
    assert changed["outcome"]["text"] == crisis["outcome"]["text"]
    assert "read from no file" in problems_with("river-town", {"items": {"tokens/round": {"copies": 2}}})[0].message


def test_an_entry_of_a_list_is_changed_by_its_id():
    before = kitgen.load_kit().variables["rules"]["crisis"]["communication"]
    kit = kitgen.load_kit(preset={"crisis_game": {"communication": {"radio": {"name": "Walkie-Talkie"}}}})
    names = [mode["name"] for mode in kit.variables["rules"]["crisis"]["communication"]]
    assert names == [before[0]["name"], "Walkie-Talkie", before[2]["name"]]


def test_a_reprint_with_another_preset_warns_and_prints_what_differs(write, tmp_path, run):
    kit, out = write({**FILES, "kit.yaml": KIT.replace("    title: Little Hedge\n", "")}), tmp_path / "out"
    kitgen.build(kit, out)
    run("printed", "-o", str(out))
    result = run("build", str(kit), "-o", str(out), "--changed", "--preset", "cheap")
    assert "built with no --preset, but this reprint with --preset cheap" in result.output
    pieces = json.loads((out / "reprint" / "manifest.json").read_text())["pieces"]
    assert {piece["id"]: piece["copies"] for piece in pieces} == {"spells/spark": 1, "spells/gale": 2}
    run("printed", "-o", str(out))
    assert kitgen.build(kit, out, changed=True, preset="cheap").files == ()


def test_further_changes_to_an_item_join_the_presets_own_in_any_letter_case(write):
    folder = write(FILES)
    further = {"items": {"spells/spark": {"copies": 5}}}
    combined = load_kit(folder, Choices(preset="cheap")).preset.combined_with(further)
    kit = load_kit(folder, Choices(preset=combined))
    spark = next(piece for piece in kit.pieces if piece.id == "spells/spark")
    assert (spark.name, spark.count) == ("Flicker", 5)
    assert not [each for each in kit.problems if each.severity == "error"]


def test_the_plan_says_which_preset_was_printed(write, tmp_path):
    out = kitgen.build(write(FILES), tmp_path / "out", preset="cheap").folder
    assert "Preset: Cheap. For beginners." in texts(out / "print-plan.pdf")[0]


def test_check_warns_of_an_error_in_a_preset_that_was_not_asked_for(write):
    problems = kitgen.check(write({**FILES, "kit.yaml": KIT.replace("spells/gale", "spells/gail")}))
    (problem,) = [each for each in problems if each.code == "unknown-piece"]
    assert (problem.severity, problem.line, problem.message[:20]) == ("warning", 13, "with --preset cheap:")
