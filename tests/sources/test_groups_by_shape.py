"""Groups whose list of cards has any name, against cards that have a list."""

import pytest

import kitgen
from tests.sources.reading import read

FOREST, RIVER = "[{nom: Owl}, {nom: Fox}]", "[{nom: Pike}]"
ANIMALS = [("Owl", "forest"), ("Fox", "forest"), ("Pike", "river")]


def names_and_types(cards):
    return [(card.get("nom") or card["name"], card.get("type")) for card in cards]


@pytest.mark.parametrize(("first", "second"), [("cartes",) * 2, ("Karten",) * 2, ("bêtes",) * 2, ("birds", "fish")])
@pytest.mark.parametrize("shape", ["{}: {{couleur: red, {}: {}}}\n", "- {{nom: {}, couleur: red, {}: {}}}\n"])
def test_the_list_may_have_any_name(tmp_path, shape, first, second):
    text = shape.format("forest", first, FOREST) + shape.format("river", second, RIVER)
    cards, _ = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert names_and_types(cards) == ANIMALS
    assert {card["couleur"] for card in cards} == {"red"}

    cards, problems = read(tmp_path / "a.yaml", text)
    assert names_and_types(cards) == [("forest", None), ("river", None)]
    assert "groups: true" in problems[0].hint


@pytest.mark.parametrize("key", ["cards", "cartes", "bêtes"])
@pytest.mark.parametrize("groups", [None, True])
def test_one_group_alone(tmp_path, key, groups):
    text = f"forest: {{couleur: red, {key}: {FOREST}}}"
    cards, _ = read(tmp_path / "a.yaml", text, stands_alone=True, groups=groups)
    assert names_and_types(cards) == ANIMALS[:2]


@pytest.mark.parametrize("beside", ["color: red, attacks", "hp: 3, tricks"])
@pytest.mark.parametrize("shape", ["{}: {{{}: {}}}\n", "- {{name: {}, {}: {}}}\n"])
def test_what_may_be_a_card_with_a_list_stays_one_and_gets_a_note(tmp_path, shape, beside):
    text = shape.format("forest", beside, FOREST) + shape.format("river", beside, RIVER)
    cards, [problem] = read(tmp_path / "a.yaml", text, stands_alone=True)
    assert names_and_types(cards) == [("forest", None), ("river", None)]
    assert (problem.severity, "--groups" in problem.hint) == ("note", True)
    assert not read(tmp_path / "a.yaml", text)[1]
    assert names_and_types(read(tmp_path / "a.yaml", text, groups=True)[0]) == ANIMALS


@pytest.mark.parametrize("header", ["Type", "Typ", "Catégorie", "種類"])
def test_headings_leave_the_cards_their_own_type(tmp_path, header):
    path = tmp_path / "a.csv"
    path.write_text(f"Name,{header},Text\n--- Wald ---,,\nEule,Vogel,Fliegt.\nFuchs,Tier,Läuft.\n", encoding="utf-8")
    card = kitgen.load_kit(path, groups=True).pieces[0].source
    [auto] = card.values()
    assert auto["type"] == "Vogel"
    assert [(line["label"], line["value"]) for line in auto["lines"]] == [("Group", "Wald")]


@pytest.mark.parametrize("header", ["color", "couleur"])
def test_a_color_word_is_printed_unless_it_is_the_groups(write, header):
    def color_and_lines(text):
        [auto] = kitgen.load_kit(write({"a.yaml": text}) / "a.yaml").pieces[0].source.values()
        return auto["color"], [line["value"] for line in auto["lines"]]

    assert color_and_lines(f"forest: {{{header}: green, cards: {FOREST}}}") == ("green", [])
    assert color_and_lines(f"- {{name: Owl, type: forest, {header}: green}}") == ("green", ["green"])
    own_colors = f"forest: {{cards: [{{name: Owl, {header}: green}}, {{name: Fox, {header}: red}}]}}"
    assert color_and_lines(own_colors) == ("green", ["green"])
