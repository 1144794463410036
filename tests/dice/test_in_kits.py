"""The kit's own dice, and the filters, through the commands."""

import json

import pypdfium2
import pytest

import kitgen
from kitgen import api
from kitgen.model.request import PrintFlags

KIT = """\
format: 1
title: T
dice:
  battle: [0, 0, 1, 1, 1, 2]
decks:
  cards: {data: cards.csv, layout: card}
"""
CARDS = "name,cost,roll,copies\nRat,1,2d[battle],3\nFox,2,2d6,1\nKing,7,d4,6\n"
CHEAP = "kit.lists.cards | selectattr('cost', 'le', 2)"


def kit_with(write, template, kit=KIT, cards=CARDS):
    layout = f'front: {{padding: 5, text: "{template}"}}'
    return write({"kit.yaml": kit, "cards.csv": cards, "layouts/card.yaml": layout})


def test_a_roll_as_json(write, run):
    answer = json.loads(run("odds", "--roll", "2d6", "--at-least", "10", "--json").stdout)
    assert (answer["chance"], answer["mean"], answer["distribution"]["2"]) == ("1/6", "7", "1/36")
    answer = json.loads(run("odds", str(kit_with(write, "x")), "--roll", "d[battle]!", "--depth", "1", "--json").stdout)
    assert answer["distribution"] == {"0": "1/3", "1": "1/2", "2": "1/18", "3": "1/12", "4": "1/36"}
    assert answer["depth"] == 1


def test_a_roll_in_the_terminal(run):
    assert "5d6>=4, at least 3: 1/2 (50%)" in run("odds", "--roll", "5d6>=4", "--at-least", "3").stdout
    assert "at most 9 times" in run("odds", "--roll", "1d6!").stdout
    assert run("odds", "--roll", "2d").exit_code == 2
    refused = run("odds", "--roll", "1000d1000")
    assert (refused.exit_code, "[limit]" in refused.stderr) == (1, True)


def test_the_filters_print_exact_chances(write, tmp_path):
    templates = {
        "{{ '2d6+1' | chance(at_least=10) }}": "5/18",
        "{{ '2d6' | chance(7, 9) | percent }}": "42%",
        "{{ 'd200' | chance(at_most=29) | percent }}": "15%",
        "{{ '30d6' | chance(at_least=31) | percent }}": ">99%",
        "{{ ('d4' | chance(at_least=4)) * 8 }}": "2",
        "{{ ('d[battle]' | odds)[1].values() }}": "1, 1/2, 2/3",
        "{{ 'd6!' | chance(13, depth=1) }}": "0",
        f"{{{{ {CHEAP} | draw_chance(2, kit.lists.cards) }}}}": "2/3",
        "{{ kit.lists.cards[0] | draw_chance(2, 10, at_least=2) }}": "1/15",
        "{{ 4 | draw_chance(2, 10, at_most=0) }}": "1/3",
    }
    kitgen.build(kit_with(write, "<br>".join(templates)), tmp_path / "out")
    page = pypdfium2.PdfDocument(tmp_path / "out/cards.pdf")[0].get_textpage().get_text_range()
    assert " ".join(templates.values()) in " ".join(page.split())


def test_a_check_compares_a_chance(write):
    check = 'checks: [{each: cards, require: "{{ roll | chance(at_least=3) >= 0.5 }}", message: too rare}]'
    (problem,) = kitgen.check(kit_with(write, "x", KIT + check))
    assert (problem.line, "too rare" in problem.message) == (2, True)


@pytest.mark.parametrize(
    ("template", "code", "said"),
    [
        ("{{ '3d[batle]' | chance(1) }}", "bad-roll", 'did you mean "battle"?'),
        ("{{ '2d6' | chance }}", "bad-expression", "at_least"),
        ("{{ '2d6' | chance('seven') }}", "bad-expression", "type a number"),
        ("{{ '100d100' | odds }}", "limit", "fewer dice"),
        ("{% for n in range(99) %}{{ ('90d6+' ~ n) | chance(1) > 2 or '' }}{% endfor %}", "limit", "simpler"),
        ("{{ 2 | draw_chance(11, kit.lists.cards) }}", "bad-roll", "draw 10 or fewer"),
    ],
)
def test_a_slip_in_a_filter_is_explained(write, template, code, said):
    problems = kitgen.check(kit_with(write, template))
    assert {problem.code for problem in problems} == {code}
    assert said in problems[0].hint


@pytest.mark.parametrize("faces", ["[hit, miss]", "[1]", "[1, 2.5]", "{a: 1}", ""])
def test_a_wrong_die_is_reported_at_its_line(write, faces):
    problems = kitgen.check(kit_with(write, "x", KIT.replace("[0, 0, 1, 1, 1, 2]", faces)))
    assert {(problem.code, problem.line) for problem in problems} == {("bad-value", 4)}


@pytest.mark.parametrize(
    ("template", "file", "old", "new", "changed"),
    [
        ("{{ roll | chance(at_least=3) }}", "kit.yaml", "1, 2]", "2, 2]", {"rat"}),
        (
            f"{{{{ {CHEAP} | draw_chance(2, kit.lists.cards) if cost > 5 else name }}}}",
            "cards.csv",
            ",3",
            ",4",
            {"king"},
        ),
    ],
)
def test_a_change_of_dice_or_cards_reaches_the_preview_and_the_reprint(write, run, template, file, old, new, changed):
    folder = kit_with(write, template)
    cache = api.new_layout_cache()

    def looks():
        kit = kitgen.load_kit(folder)
        laid = cache.lay_out(kit, api.print_options_for(kit, PrintFlags()), lambda: None)
        return {(batch.piece.id, batch.laid.leaves[0].front.look) for batch in laid.batches}

    before = looks()
    run("build", "kit")
    run("printed", "kit")
    (folder / file).write_text((folder / file).read_text().replace(old, new))
    cache.forget([folder / file])
    assert {id for id, _ in looks() - before} == {f"cards/{id}" for id in changed}
    assert run("build", "kit", "--changed").exit_code == 0
    slip = pypdfium2.PdfDocument("output/kit/reprint/reprint.pdf")[0].get_textpage().get_text_range()
    assert all(id.capitalize() in slip for id in changed)
    assert "Fox" not in slip


def test_only_cards_of_the_deck_can_be_drawn(write):
    settings = KIT.replace("card}", "card, fields: {has_it: {computed: \"{{ 'fly' in keywords }}\"}}}")
    files = {"kit.yaml": settings + "lists: {keywords: keywords.csv}\n", "keywords.csv": "name\nFly\n"}
    files["cards.csv"] = "name,cost,keywords\nRat,1,\nBat,3,fly\n"

    def problems(test):
        files["layouts/card.yaml"] = "front: {padding: 5, text: '{{ cost }}'}"
        check = f'checks: [{{require: "{{{{ {test} == 0.5 }}}}"}}]'
        return kitgen.check(write(files | {"kit.yaml": files["kit.yaml"] + check}))

    (problem,) = problems("kit.lists.keywords[0] | draw_chance(1, kit.lists.cards)")
    assert (problem.code, "{{ 'fly' in keywords }}" in problem.hint) == ("bad-expression", True)
    assert not problems("kit.lists.cards | selectattr('has_it') | draw_chance(1, kit.lists.cards)")
    (problem,) = problems(f"kit.lists.cards[1] | draw_chance(1, {CHEAP})")
    assert '"Bat" of cards is not in it' in problem.message
