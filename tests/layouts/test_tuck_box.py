"""The tuck box, measured on its die: the cards fit, and the edges that meet when it is folded are equal."""

from itertools import pairwise
from typing import NamedTuple

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Setup
from kitgen.model.polygons import lines_of
from kitgen.model.request import Choices
from tests.kit.kits import piece, places
from tests.layout.drawing import words

CARD = "front: {padding: 4mm, text: '{{ name }}'}"


def box_kit(write, count=54, deck="", box="", more="", card=CARD, **files):
    decks = f"  cards: {{data: cards.csv, layout: card{deck}}}\n  box: {{holds: cards{box}}}\n"
    known = {"cards.csv": f"name,copies\nAce,{count}\n", "layouts/card.yaml": card}
    return write({"kit.yaml": f"format: 1\ntitle: Test\ndecks:\n{decks}{more}", **known, **files})


def box_face(folder):
    kit = load_kit(folder)
    laid = engine_for(kit).lay_out(piece(kit, "box/box"), None, Setup.of(kit.print_options))
    assert (places(kit), laid.problems) == ([], ())
    return laid.leaves[0].front


class Net(NamedTuple):
    """Where the folds lie."""

    across: list[float]
    tongue: float
    top: float
    bottom: float

    @classmethod
    def of(cls, face):
        lines = [line for fold in face.die.folds for line in lines_of(fold)]
        upright = sorted(line[0][0] for line in lines if line[0][0] == line[-1][0])
        level = sorted({round(line[0][1], 6) for line in lines if line[0][1] == line[-1][1]})
        return cls([0, *upright], *level)

    @property
    def walls(self):
        return [right - left for left, right in pairwise(self.across)]


CASES = [
    (54, "", "", (63.5, 88.9, 54 * 0.3)),
    (54, "", ", sleeved: true", (66, 91, 54 * 0.525)),
    (1, ", size: mini-us", "", (41, 63, 0.3)),
    (200, ", size: mini-euro", ", card_thickness: 0.4mm", (44, 68, 80)),
    (78, ", size: tarot-landscape", ", sleeved: yes", (73, 122, 78 * 0.525)),
    (30, ", size: 25x25", ", sleeved: yes", (28, 28, 30 * 0.525)),
]


@pytest.mark.parametrize(("count", "deck", "box", "stack"), CASES)
def test_the_cards_fit_and_the_edges_meet(write, count, deck, box, stack):
    face = box_face(box_kit(write, count, deck, box))
    net = Net.of(face)
    side, front, other_side, back = net.walls
    width, height, depth = stack
    assert (front, net.bottom - net.top) == pytest.approx((width + 2, height + 2))
    assert max(6, depth + 2) - 0.001 <= side <= max(6, depth + 2.5)

    assert (other_side, back) == pytest.approx((side, front))
    assert net.top - net.tongue == pytest.approx(side), "the lid spans the sides"
    corners = lines_of(face.die.cut)[0]
    far_edge = [x for x, y in corners if y == pytest.approx(face.size.height)]
    assert sorted(far_edge) == pytest.approx(net.across[1:3]), "the bottom is as wide as the front"
    assert face.size.height - net.bottom == pytest.approx(side), "and spans the sides"
    lid = [x for x, y in corners if y == pytest.approx(net.tongue)]
    assert (min(lid), max(lid)) == pytest.approx(net.across[3:5]), "the lid is as wide as the back"
    tongue = [x for x, y in corners if y < net.tongue - 0.01 and x > net.across[3]]
    assert max(tongue) - min(tongue) < front - 1, "the tongue goes inside"
    assert 0 < face.size.width - net.across[-1] < side, "the glue flap lies within a side"
    assert f"{count} CARD" in words(face)


def holds(folder):
    kit = load_kit(folder)
    assert places(kit) == []
    return piece(kit, "box/box").data["holds"]


def test_a_card_that_continues_counts_for_each_leaf(write):
    card = "front: {padding: 4mm, column: [{overflow: continue, grow: 1, column: [{each: 3, height: 70mm}]}]}"
    assert holds(box_kit(write, 10, card=card))["count"] == 30


def test_a_box_takes_several_decks_and_the_largest_card(write):
    folder = box_kit(write, 10, more="  maps: {data: cards.csv, layout: card, size: tarot}\n")
    (folder / "kit.yaml").write_text((folder / "kit.yaml").read_text().replace("holds: cards", "holds: [cards, maps]"))
    found = holds(folder)
    assert (found["count"], found["names"], found["height"]) == (20, ["Cards", "Maps"], 122.65)


@pytest.mark.parametrize(
    ("deck", "box", "count"),
    [
        (", per_player: true", "", 30),
        (", per_player: true", ", per_player: true", 10),
        (", envelope: player", "", 30),
        (", envelope: player", ", envelope: player", 10),
    ],
)
def test_a_box_for_each_player_holds_one_players_cards(write, deck, box, count):
    more = "print: {players: 3}\nenvelopes: {player: {per_player: true}}\n"
    assert holds(box_kit(write, 10, deck, box, more))["count"] == count


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{holds: crads}", 'holds "crads", which is no deck'),
        ("{holds: second}", "which is a box"),
        ("{holds: box}", "which is a box"),
        ("{holds: cards, size: poker}", 'takes no "size"'),
        ("{holds: cards, card_thickness: 3cm}", "from 0.05mm to 5mm"),
        ("{data: cards.csv, sleeved: true}", 'is not a box, and so takes no "sleeved"'),
        ("{data: none}", 'needs a "layout"'),
        ("{data: none, layout: card, header: 0}", 'takes no "header"'),
        ("{data: none, layout: tuck-box}", 'has no "holds"'),
    ],
)
def test_a_mistake_is_one_error_at_the_entry(write, entry, said):
    problems = kitgen.check(box_kit(write, more=f"  second: {entry}\n"))
    [problem] = [each for each in problems if each.severity != "note"]
    assert said in problem.message
    assert problem.line == 6


def test_a_box_has_no_room_for_what_is_left_out_unless_that_is_all_it_holds(write):
    folder = box_kit(write, 10, more="  extra: {data: cards.csv, layout: card}\n  both: {holds: [cards, extra]}\n")
    kit = load_kit(folder, Choices(without=("cards",)))
    both, box = (piece(kit, id).data["holds"] for id in ("both/both", "box/box"))
    assert (both["count"], both["names"], box["count"]) == (10, ["Extra"], 10)
    assert [(problem.code, problem.line) for problem in kit.problems] == [("box-without", 7)]


def test_a_box_that_is_left_out_can_be_pictured(write):
    more = "  aid: {data: none, layout: aid}\n"
    folder = box_kit(write, 10, more=more, **{"layouts/aid.yaml": "front: {piece: box}"})
    assert list(kitgen.check(folder, without="box")) == []


@pytest.mark.parametrize(
    ("keys", "more", "count"),
    [("", "", 3), (", booklet: true", "", 4), ("", "print: {sides: fronts}\n", 5)],
)
def test_a_document_in_a_box_counts_for_its_leaves_of_paper(write, keys, more, count):
    decks = f"  rules: {{document: rules.md, size: poker{keys}}}\n  box: {{holds: rules}}\n"
    files = {"kit.yaml": f"format: 1\ntitle: T\n{more}decks:\n{decks}", "rules.md": "\n\n\\newpage\n\n".join("abcde")}
    assert holds(write(files))["count"] == count


def test_full_pages_go_in_no_box(write):
    assert places(load_kit(box_kit(write, deck=", size: page"))) == [("kit.yaml", 5, "bad-value")]


def test_a_box_too_large_for_the_paper_says_what_would_fit(write):
    [problem] = kitgen.check(box_kit(write, 150, box=", sleeved: true"))
    assert (problem.code, problem.line) == ("too-large", 5)
    assert problem.hint == "use --paper a3, or share the cards among several boxes"


def test_backs_that_print_as_cards_of_their_own_need_a_deeper_box(write, tmp_path):
    card = CARD + "\nback: {essential: true, padding: 4mm, text: More}"
    assert holds(box_kit(write, 10, card=card, more="print: {sides: fronts}\n"))["count"] == 20
    folder = box_kit(write, 10, card=card)
    assert holds(folder)["count"] == 10
    [problem] = kitgen.check(folder, sides="fronts")
    assert (problem.code, problem.line) == ("box-too-small", 5)


def test_a_deck_without_data_is_one_piece_named_after_it(write):
    kit = load_kit(box_kit(write, more="  score-board: {data: none, layout: card}\n"))
    board = piece(kit, "score-board/score-board")
    assert (board.count, board.data["name"]) == (1, "Score Board")
