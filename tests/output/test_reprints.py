import json
import re
from functools import partial

import pytest

import kitgen
from kitgen import KitError
from kitgen.output.record import record_build
from kitgen.paperwork import instructions
from tests.output.kits import FLOOD, kit_files, layout, manifest, placements, texts, tree

pytestmark = pytest.mark.usefixtures("blank_plan")

NUMBERED = layout(back="{{ text }} {{ kit.piece.number }}/{{ kit.deck.count }}")
CARDS = "id,name,text,copies\nfox,Fox,Sly,1\nowl,Owl,Wise,2\nelk,Elk,Tall,3\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def rebuild(write, out):
    def build(cards=CARDS, **options):
        return kitgen.build(write(kit_files(cards=(cards, NUMBERED), more_cards=(CARDS, NUMBERED))), out, **options)

    build()
    return build


def copies(folder):
    return {piece["id"]: piece["copies"] for piece in manifest(folder)["pieces"]}


def test_only_goes_to_a_reprint_that_a_full_build_clears(rebuild, out):
    before = tree(out)
    assert rebuild(only="cards/owl, more_cards").folder == out / "reprint"
    assert copies(out / "reprint") == {"cards/owl": 2, "more_cards/fox": 1, "more_cards/owl": 2, "more_cards/elk": 3}
    assert before.items() <= tree(out).items()
    rebuild()
    assert tree(out) == before


def test_changes_and_their_slip(rebuild, out):
    record_build(out)
    edited = "id,name,text,copies\nbat,Bat,New,1\nowl,Barn Owl,Wise,2\nelk,Elk,Tall,5\n"
    rebuild(edited, changed=True)
    assert copies(out / "reprint") == {"cards/bat": 1, "cards/owl": 2, "cards/elk": 2}
    elks = [(each["copy"], each["side"]) for each in placements(out / "reprint") if each["id"] == "cards/elk"]
    assert sorted(elks) == [(4, "back"), (4, "front"), (5, "back"), (5, "front")]
    (slip,) = texts(out / "reprint" / "reprint.pdf")
    for row in (
        "Bat cards/bat new – 1",
        "Owl cards/owl changed name Owl → Barn Owl 2 2",
        "Elk cards/elk more copies – 2",
        "Fox cards/fox removed 1 –",
    ):
        assert row in slip
    for _ in range(2):
        assert record_build(out).copies == 8 + 6
    assert rebuild(edited, changed=True).files == ()


def test_a_new_card_or_other_paper_changes_no_other_card(rebuild, out):
    record_build(out)
    assert rebuild(changed=True, paper="letter", bleed=3, sides="fold", low_ink=True).files == ()
    rebuild(CARDS.replace("fox,", "ant,Ant,Small,1\nfox,"), changed=True)
    assert copies(out / "reprint") == {"cards/ant": 1}


def hints(built):
    return [problem.hint.partition(", unless")[0] for problem in built.problems if problem.code == "reprint-differs"]


@pytest.mark.parametrize("recorded", [False, True])
def test_a_reprint_with_other_options_is_warned_of(rebuild, out, recorded):
    options = {"paper": "200x300", "sides": "duplex-short", "back_offset": "1.5,-1", "low_ink": True}
    rebuild(**options)
    if recorded:
        record_build(out)
        rebuild()  # never printed, so it does not count
    flags = ["give --paper 200x300", "give --sides duplex-short", "give --back-offset 1.5,-1", "give --low-ink"]
    assert hints(rebuild(only="cards/owl")) == flags
    assert hints(rebuild(only="cards/owl", **options)) == []


def test_the_head_count_on_record_follows_the_whole_kit_and_not_one_card(out):
    build = partial(kitgen.build, FLOOD, out, without="story,guides,maps,reference,crises")
    build(players=2)
    record_build(out)
    assert hints(build(only="events")) == ["give --players 2"]
    record_build(out)
    assert hints(build(changed=True, players=3)) == ["give --players 2"]
    assert "It is set for 3 players." in texts(out / "reprint" / "reprint.pdf")[0]
    record_build(out)
    built = build(changed=True, players=3)
    assert (built.files, hints(built)) == ((), [])


def test_recording_a_reprint_of_a_kit_that_was_never_recorded(rebuild, out):
    rebuild(only="cards/owl")
    assert [problem.code for problem in record_build(out).problems] == ["partial-record"]
    rebuild()
    assert record_build(out).problems == ()


def test_a_long_slip_lists_every_piece(rebuild, out, monkeypatch):
    monkeypatch.setattr(instructions, "_SWAPS_A_SLIP", 60)
    rebuild("name,text\n" + "".join(f"c{number},x\n" for number in range(70)), only="cards")
    pages = texts(out / "reprint" / "reprint.pdf")
    assert re.findall(r"cards/c(\d+)", " ".join(pages)) == [str(number) for number in range(70)]
    assert len(pages) == 3 and all("GAME KIT (K)" in page for page in pages)


def test_taking_out_needs_only_a_slip(rebuild, out):
    record_build(out)
    built = rebuild(CARDS.replace("Tall,3", "Tall,1"), changed=True)
    assert [file.path for file in built.files] == ["reprint.pdf"]
    assert "Elk cards/elk fewer copies 2 –" in texts(out / "reprint" / "reprint.pdf")[0]


def test_a_replaced_card_is_not_counted_twice_and_the_record_outlasts_builds(rebuild, out):
    record_build(out)
    record = (out / "printed.json").read_bytes()
    rebuild(only="cards/owl")
    record_build(out)
    rebuild()
    assert (out / "printed.json").read_bytes() == record
    assert json.loads(record)["pieces"][1]["envelopes"] == {"kit": 2}


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ({"only": "cards/fix"}, "unknown-piece", 'did you mean "cards/fox"?'),
        ({"only": "elk"}, "unknown-piece", 'did you mean "cards/elk"?'),
        ({"only": ","}, "unknown-piece", "choose from cards"),
        ({"changed": True}, "no-record", "kitgen printed"),
        ({"players": 0}, "bad-value", "1 or more"),
        ({"players": 4}, "no-crisis-game", "--players"),
        ({"paper": "60x60"}, "too-large", "63.5 x 88.9 mm"),
        ({"margin": "110mm"}, "paper-too-small", "no room"),
    ],
)
def test_an_impossible_request_changes_nothing(rebuild, out, options, code, words):
    before = tree(out)
    with pytest.raises(KitError) as caught:
        rebuild(**options)
    problem = caught.value.problems[0]
    assert problem.code == code and words in problem.message + problem.hint
    assert tree(out) == before


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 2, "pieces": []}', '{"format": 1, "pieces": [{"id": 3}]}'])
def test_a_damaged_record(rebuild, out, damage):
    (out / "printed.json").write_text(damage)
    with pytest.raises(KitError, match="bad-record"):
        rebuild(changed=True)


def test_small_paper_is_blamed_and_not_the_guides_text(out):
    with pytest.raises(KitError) as caught:
        kitgen.build(FLOOD, out, paper="a6", without="story,maps")
    assert "paper-too-small" in [problem.code for problem in caught.value.problems]
    assert [each for each in caught.value.problems if (each.piece or "").startswith("guides/")] == []


def test_there_is_nothing_to_record_before_a_build(out):
    with pytest.raises(KitError, match="no-build"):
        record_build(out)
    assert not out.exists()


@pytest.mark.parametrize("only", ["boards", "cards"])
def test_a_slip_says_how_to_join_tiles_that_it_reprints(write, out, only):
    board = "name\nBay\n", "tile: true\n" + layout("300x200", back=None)
    kitgen.build(write(kit_files(boards=board, cards=(CARDS, layout()))), out, only=only)
    [slip] = texts(out / "reprint" / "reprint.pdf")
    assert ("Pencil each tile’s name on its back" in slip) == (only == "boards")


def test_the_slip_says_how_to_cut_only_if_there_is_something_to_print(rebuild, out):
    record_build(out)
    for cards, has_cuts in ((CARDS.replace("Sly", "Red"), True), (CARDS.replace("Tall,3", "Tall,1"), False)):
        rebuild(cards, changed=True)
        assert ("Cut on the marks in the margin" in texts(out / "reprint" / "reprint.pdf")[0]) == has_cuts


def test_only_gives_the_id_for_a_printed_name(rebuild):
    with pytest.raises(KitError) as refused:
        rebuild(CARDS.replace("owl,Owl", "owl,Night Hunter"), only="night hunter")
    assert refused.value.problems[0].hint == 'did you mean "cards/owl"?'


def in_two_envelopes(first="{name: North, code: N}", cards="name,to\nFox,north\nOwl,south\n"):
    kit = f"""
        format: 1
        title: T
        envelopes: {{north: {first}, south: {{name: South, code: S}}}}
        decks: {{cards: {{data: cards.csv, layout: card, envelope: "{{{{ to }}}}"}}}}
    """
    card = 'front: {padding: 5, text: "{{ name }} {{ kit.piece.envelope.code }}"}'
    return {"kit.yaml": kit, "cards.csv": cards, "layouts/card.yaml": card}


@pytest.mark.parametrize(
    ("after", "reprinted", "said"),
    [
        (in_two_envelopes("{name: North, code: X}"), {"cards/fox", "envelopes/north"}, "changed envelope N → X"),
        (in_two_envelopes("{name: Polar, code: N}"), {"envelopes/north"}, "envelope North → Polar"),
        (in_two_envelopes(cards="name,to\nOwl,south\n"), set(), "NORTH (N)"),
    ],
)
def test_an_envelope_that_is_lettered_anew_renamed_or_gone(write, out, after, reprinted, said):
    kitgen.build(write(in_two_envelopes()), out)
    record_build(out)
    folder = kitgen.build(write(after), out, changed=True).folder
    assert {piece["id"] for piece in manifest(folder)["pieces"]} == reprinted
    assert said in texts(folder / "reprint.pdf")[0]
