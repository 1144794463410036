"""The flags that choose what is read of a data file: alone, in a kit, and through `kitgen new`."""

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

import kitgen
from kitgen.cli.new import new

SECTIONS = "name,cost,notes\nVillage,,\nBarn,1,a\nWell,2,#REF!\nTown,,\nMint,5,c\n"


@pytest.fixture
def workbook(tmp_path):
    book = Workbook()
    book.active.append(["My game, second draft"])
    sheets = {
        "Red": [["name", "notes"], ["Knight", "x"]],
        "Print plan": [["name", "Anzahl"], ["Tower", 3]],
        "red!": [["name"], ["Moat"]],
        "Old": [["name"], ["Gone"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "cards.xlsx")
    return tmp_path / "cards.xlsx"


def written(path, text):
    path.write_text(text, "utf-8")
    return path


def counts(kit):
    return {piece.id: piece.count for piece in kit.pieces}


def test_every_worksheet_is_a_deck_and_those_left_out_are_named(workbook):
    kit = kitgen.load_kit(workbook, worksheet="all", skip="notes", columns={"copies": "Anzahl"})
    assert counts(kit) == {"red/knight": 1, "print-plan-2/tower": 3, "red-2/moat": 1}
    assert "notes" not in kit.pieces[0].data
    notes = " ".join(problem.message for problem in kit.problems if problem.code == "chosen-worksheet")
    assert '"Old"' in notes and '"Sheet"' in notes


def test_in_a_kit_each_worksheets_deck_is_named_after_the_entry(workbook, tmp_path):
    decks = "  a: {data: cards.xlsx, worksheet: all}\n  a-red: {data: cards.xlsx, worksheet: Old}\n"
    kit = kitgen.load_kit(written(tmp_path / "kit.yaml", f"format: 1\ntitle: T\ndecks:\n{decks}"))
    assert list(counts(kit)) == ["a-red-2/knight", "a-print-plan/tower", "a-red-3/moat", "a-red/gone"]


def test_a_fault_in_one_of_several_worksheets_names_it(workbook):
    with pytest.raises(kitgen.KitError, match='in "Red", card "Knight": the number of copies'):
        kitgen.load_kit(workbook, worksheet="all", columns={"copies": "notes"})


def test_a_list_called_all_is_taken_alone(tmp_path):
    path = written(tmp_path / "a.yaml", "some: [{name: A}]\nAll: [{name: B}]\n")
    assert counts(kitgen.load_kit(path, worksheet="all")) == {"a/b": 1}


def test_skipped_columns_are_gone_with_their_faults(tmp_path):
    text = 'name,"Cost, in gold",Notes,stats.a,stats.b,\nA,1,#REF!,1,2,x\n,,later,,,\n'
    kit = kitgen.load_kit(written(tmp_path / "a.csv", text), skip=["cost, in gold", "notes,stats.a,F"])
    assert kit.lists["a"][0].columns == ("name", "stats")
    assert list(kit.lists["a"][0]["stats"]) == ["b"]
    assert {problem.code for problem in kit.problems} == {"automatic-layout", "skipped-rows"}


def test_a_field_inside_a_group_can_be_skipped(tmp_path):
    path = written(tmp_path / "a.yaml", "- {name: A, stats: {move: 1, uuid: x}}\n")
    assert list(kitgen.load_kit(path, skip="stats.uuid").lists["a"][0]["stats"]) == ["move"]


@pytest.mark.parametrize(
    ("options", "code", "suggestion"),
    [
        ({"skip": "note"}, "unknown-column", "notes"),
        ({"skip": "name,cost,notes"}, "empty-deck", None),
        ({"header": -1}, "bad-value", None),
    ],
)
def test_a_bad_option_is_an_error(tmp_path, options, code, suggestion):
    with pytest.raises(kitgen.KitError) as failure:
        kitgen.load_kit(written(tmp_path / "a.csv", SECTIONS), **options)
    errors = [problem for problem in failure.value.problems if problem.severity == "error"]
    assert [(problem.code, problem.suggestion) for problem in errors] == [(code, suggestion)]


@pytest.mark.parametrize("options", [{"header": 0}, {"groups": False}, {"skip": "a"}, {"worksheet": "all"}])
def test_a_kit_refuses_the_flags(options):
    with pytest.raises(kitgen.KitError, match="is for one data file"):
        kitgen.load_kit("free-deck", **options)


@pytest.mark.parametrize(
    ("name", "text", "flags", "options"),
    [
        ("a.csv", SECTIONS, "--skip notes", {"skip": "notes"}),
        ("a.csv", SECTIONS, "--groups", {"groups": True}),
        ("a.csv", "Rope;1\nAxe;2\n", "--header 0", {"header": 0}),
        ("a.yaml", "forest: [{name: Owl}]\nriver: [{name: Eel}]\n", "", {}),
        ("a.yaml", "- {name: x, cards: [Owl]}\n- {name: y, cards: [Eel]}\n", "--worksheet all", {"worksheet": "all"}),
        ("cards.xlsx", None, "--worksheet all --skip notes", {"worksheet": "all", "skip": "notes"}),
    ],
)
def test_a_new_kit_reads_the_file_as_it_was_read_alone(workbook, tmp_path, name, text, flags, options):
    path = written(tmp_path / name, text) if text else workbook
    result = CliRunner().invoke(new, [str(tmp_path / "kit"), "--from", str(path), *flags.split()])
    assert result.exit_code == 0, result.output
    alone, kit = kitgen.load_kit(path, **options), kitgen.load_kit(tmp_path / "kit")
    assert counts(kit) == counts(alone)
    for deck, items in alone.lists.items():
        assert [dict(item) for item in kit.lists[deck]] == [dict(item) for item in items]
