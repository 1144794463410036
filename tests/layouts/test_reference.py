import json
from pathlib import Path

import pytest

import kitgen
from kitgen.model.sizes import Size
from tests.kit.kits import KITS, flood_files, room_files
from tests.layouts.faces import laid_out, page_texts, sides, smallest_body_type

BLUCIFER = Path(kitgen.__file__).parent.parent / "content" / "blucifer-winter"
CARDS = [f"reference/{card}" for card in ("crisis", "round", "levels", "story-points")]


@pytest.fixture
def story_card(write):
    def card(name, **settings):
        kit = f"format: 1\ntitle: Tale\nstory_game: {json.dumps(settings)}\n"
        return laid_out(write({"kit.yaml": kit}), f"reference/{name}")[0]

    return card


def test_the_level_table_has_every_band_in_order_with_its_damage(story_card):
    front, _ = sides(story_card("levels"))
    assert "Attribute + Skill + Trait +" in front
    assert (
        "WORKS +9 or more Fantastic ×1.5 It works, with a bonus +4 to +8 Good ×1 It works cleanly "
        "0 to +3 Success ×½ It works, at a price "
        "FAILS −1 to −3 Failure ×½ It fails, with an upside −4 to −8 Bad ×1 It simply fails "
        "−9 or less Disastrous ×1.5 It fails and backfires"
    ) in front


def test_the_extended_action_has_its_steps_and_order(story_card):
    _, back = sides(story_card("levels"))
    steps = ["1 Set the scene", "2 Say what you intend", "3 Everyone acts", "Talkers", "Runners", "Doers", "Fighters"]
    places = [back.index(step) for step in [*steps, "may resist", "4 Not over? Return to step 2"]]
    assert places == sorted(places)


def test_all_nine_uses_have_their_costs_and_limits(story_card):
    text = " ".join(sides(story_card("story-points")))
    for use in (
        "Get a hint 1 The GM",
        "Roll extra dice 1 each Buy them before you roll. The first point buys 2, each further point 1.",
        "Raise a result 1 a level Go up one level. A failure rises no higher than Success.",
        "Shake it off 1 Regain half the attribute levels lost to injury or a lost conflict. Round up.",
        "Borrow a skill 1 Once instructed",
        "One scene, no unskilled penalty, Success at best.",
        "Build a gadget varies",
        "Bend the plot 1 Make a small, temporary change. The GM must agree.",
        "Encourage a friend varies",
        "Do the impossible varies Go past what any roll allows. The GM must agree.",
    ):
        assert use in text


def test_the_crisis_cards_state_the_fixed_rules():
    roll, actions, order, targets = (text for card in laid_out(BLUCIFER, *CARDS[:2]) for text in sides(card))
    for phrase in ("Count the dice that show 4 or more", "target number (TN)", "all 3 maps", "60 minutes"):
        assert phrase in roll
    for phrase in ("Stage TN on card", "Resolve TN on card", "Communicate TN on mat", "Recover TN 1", "Out 1 "):
        assert phrase in actions
    assert "the room places 75 resources" in order
    assert "but not its own prerequisite" in order
    assert "EASY 1 MODERATE 3 DIFFICULT 5" in targets


def card_text(folder, card):
    return " ".join(sides(laid_out(folder, f"reference/{card}")[0]))


@pytest.fixture(scope="module")
def texts_before():
    """Each card's text with no setting changed, once it has been laid out."""
    return {}


@pytest.mark.parametrize(
    ("setting", "card", "before", "after"),
    [
        ("minutes: 45", "crisis", "the 60 minutes", "the 45 minutes"),
        (
            "dice: {sides: 10, success_from: 7}",
            "crisis",
            "show 4 or more",
            "10-sided dice as your Skill. 2 Count the dice that show 7",
        ),
        ("recover_tn: moderate", "crisis", "Recover TN 1", "Recover TN 3"),
        ("difficulties: {difficult: 4}", "crisis", "Communicate TN 5", "Communicate TN 4"),
        ("on_failure: stress_committed", "crisis", "Stress Out 1 resource", "Stress Out all those committed"),
        ("win: after_events", "crisis", "from all 3 maps", "any of the 3 maps after a round’s events"),
        ("overrun_ratio: 1.5", "round", "over 2×", "over 1.5×"),
        ("difficulties: {moderate: 2, heroic: 7}", "round", "MODERATE 3", "MODERATE 2 DIFFICULT 5 HEROIC 7"),
        ("events_per_round: 3", "round", "Play 1 event ", "Play 3 events"),
        ("events_per_round: [3, 0]", "round", "Play 1 event ", "Round Events 1 3 2+ 0"),
        ("events_per_round: 0", "round", "3 Check for a loss", "2 Check for a loss"),
        ("prerequisite_depth: 2", "round", "not its own", "up to 2 steps back"),
        ("prerequisite_depth: 0", "round", "not its own", "Ignore their prerequisites"),
        ("win: after_events", "round", "Check for a loss", "Check for a win"),
        ("communication: [{id: flags, tn: 2, text: Wave.}]", "round", "Emergency Broadcast", "Flags TN 2 Wave."),
    ],
)
def test_a_changed_setting_changes_the_printed_card(write, texts_before, setting, card, before, after):
    files = room_files(2, events_yaml="- {name: Gale, effect: It blows.}\n")
    changed = files | {"kit.yaml": files["kit.yaml"] + f"  {setting}\n"}
    if card not in texts_before:
        texts_before[card] = card_text(write(files, "old"), card)
    old, new = texts_before[card], card_text(write(changed, "new"), card)
    assert before in old
    assert after not in old
    assert after in new
    assert before not in new


def test_changed_figures_reach_the_built_pdf(write, tmp_path):
    edits = [
        ("kit.yaml", "minutes: 20", "minutes: 35"),
        ("kit.yaml", "story_game: {}", "story_game: {dice: {count: 3}}"),
    ]
    built = kitgen.build(write(flood_files(*edits)), tmp_path / "out", sides="fronts", only="reference")
    text = " ".join(page_texts((built.folder / "reference.pdf").read_bytes()))
    assert "the 35 minutes run out" in text
    assert "Take one action" in text  # from a back, which prints even so
    assert "Trait + 3d6" in text
    assert "2d6" not in text.lower()


def test_many_levels_and_uses_continue_on_further_cards(story_card):
    bands = [{"min": 7}, *({"min": n, "max": n} for n in range(6, -7, -1)), {"max": -7}]
    levels = story_card("levels", levels=[band | {"name": f"Rank {n}.", "text": "So."} for n, band in enumerate(bands)])
    uses = story_card("story-points", uses=[{"name": f"Trick {n}.", "cost": n, "text": "So."} for n in range(20)])
    assert len(levels.leaves) > 1
    assert len(uses.leaves) > 1
    assert [sides(levels)[0].count(f"Rank {n}.") for n in range(15)] == [1] * 15
    assert all(f"Trick {n}. {n} So." in " ".join(sides(uses)) for n in range(20))


def test_few_levels_and_uses_leave_out_what_they_lack(story_card):
    front, back = sides(story_card("levels", levels=[{"name": "Hit", "min": 0}, {"name": "Miss", "max": -1}], order=[]))
    assert "MARGIN LEVEL WORKS 0 or more Hit FAILS −1 or less Miss" in front
    assert "in this order" not in back
    assert story_card("story-points", uses=[{"name": "Reroll", "cost": 1}]).leaves[0].back is None


@pytest.mark.parametrize("size", ["poker", "standard", "bridge", "euro", "tarot"])
def test_each_is_one_card_in_readable_type(size):
    for card in laid_out(BLUCIFER, *CARDS, size=size):
        assert len(card.leaves) == 1
        assert card.essential_back
        if size == "bridge":  # the tightest
            assert smallest_body_type(card) >= 7.99


def test_tokens_are_25_mm_and_say_what_they_are():
    kinds = ("resource", "locked", "complication", "round", "story-point")
    tokens = laid_out(KITS / "flood", *(f"tokens/{kind}" for kind in kinds))
    assert {token.leaves[0].front.size for token in tokens} == {Size(25, 25)}
    assert [sides(token)[0] for token in tokens] == [
        "RESOURCE",
        "RESOURCE",
        "COMPLICATION",
        "ROUND",
        "STORY POINT",
    ]
