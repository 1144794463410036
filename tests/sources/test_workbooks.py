import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from kitgen.sources.workbook.number_format import BUILT_IN, formatted
from tests.sources.reading import found, ods, ods_cell, ods_row, read, saved, xlsx, xlsx_text, zipped

HEADER = f"<row>{xlsx_text('name')}{xlsx_text('value')}</row>"


@pytest.fixture
def load(tmp_path):
    return lambda content, name="cards.xlsx", **options: read(tmp_path / name, content, **options)


def book(*rows):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (10, "000", "010"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (1, "+0;-0;0", "+1"),
        (-1, r"\+0;\-0;0", "-1"),
        (-2, "0.0", "-2.0"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (5, r"#,##0\ [$€-407]", "5 €"),
        (3, '0 "gold"', "3 gold"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"_)', "0"),
        (1.5, "# ?/?", "1 1/2"),
        (0.5, "# ?/?", "1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (7, "@", "7"),
        (7, "[Red]0", "7"),
        (0.0625, "h:mm", "1:30"),
        (0.4375, "hh:mm:ss", "10:30:00"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (1.5, "[h]:mm", "36:00"),
        (90 / 86400, "m:ss", "1:30"),
        (45352, "d-mmm", "2024-03-01"),
        (45352.5, "m/d/yy h:mm", "2024-03-01 12:00"),
        (45352.6, "h:mm", "14:24"),
        (45352, "d mmmm yyyy", "1 March 2024"),
        (45352, "[$-407]d mmmm", "2024-03-01"),
        (45352, "yyyy", "2024"),
        (90 / 86400, '[m]" min"', "1 min"),
        (90.72 / 86400, "mm:ss.0", "01:30.7"),
        (2.5 / 24, 'h"h"mm', "2h30"),
        (0.3, "# ?/8", "2/8"),
        (2, "# ?/?", "2"),
        (1.5, '# ?/?" in"', "1 1/2 in"),
        (5.5, BUILT_IN[7], "$5.50"),
        (-5, BUILT_IN[37], "(5)"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (2, '[=1]0" coin";0" coins"', "2 coins"),
        (-2, '[=1]0" coin";0" coins"', "-2 coins"),
        (26, '0"d"0', "2d6"),
        (12345, '#,##0,"k"', "12k"),
        (1500000, '0.0,,"M"', "1.5M"),
        (5551234, "000-0000", "555-1234"),
        (1234, "00,000", "01,234"),
        (1234.5, "##0.0E+0", "1.2E+3"),
        (0, '+0;-0;"free"', "free"),
        (-0.001, "0.00", "0.00"),
        (3, 'General" VP"', "3 VP"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(number, code, shown):
    assert formatted(number, code).text == shown


FORMAT_SIGNS = [*'0#?.,%/; -@*_\\"[]hmsdy8', "E+", "General", "AM/PM", "[h]", "[>5]", "[Red]", '"x"', "[$€-407]"]


@given(st.floats(allow_nan=False, allow_infinity=False), st.lists(st.sampled_from(FORMAT_SIGNS), max_size=10))
def test_any_format_gives_a_text_and_one_not_followed_gives_the_number(number, signs):
    result = formatted(number, "".join(signs))
    assert result.text
    if not result.is_followed:
        assert result.text == formatted(number, "General").text


def test_a_format_that_is_not_followed_gets_a_note_in_each_column(load):
    workbook = book(["name", "a", "b"], ["A", 5, 5], ["B", 6, "x"])
    for cell, code in {"B2": ";;;", "B3": ";;;", "C2": "[DBNum1]0", "C3": '@" VP"'}.items():
        workbook.active[cell].number_format = code
    cards, problems = load(saved(workbook))
    assert [(card["a"], card["b"]) for card in cards] == [("5", "5"), ("6", "x")]
    assert [(each.code, each.line, each.column) for each in problems] == [
        ("number-format", *cell) for cell in [(2, 2), (2, 3), (3, 3)]
    ]


def test_a_number_of_copies_is_read_without_its_words(load):
    workbook = book(["name", "qty", "gold"], ["A", 2, 2])
    for cell in ("B2", "C2"):
        workbook.active[cell].number_format = '[=1]0" piece";0" pieces"'
    assert load(saved(workbook)) == ([{"name": "A", "qty": "2", "gold": "2 pieces"}], [])


def test_each_kind_of_cell_is_read(load):
    workbook = book(
        ["My deck"], [], ["name", "n", "odds", "on", "day"], [" A\nB ", 3.0, 0.25, True, datetime.date(2024, 3, 1)]
    )
    workbook.active["C4"].number_format = "0%"
    cards, problems = load(saved(workbook))
    assert cards == [{"name": "A\nB", "n": "3", "odds": "25%", "on": "TRUE", "day": "2024-03-01"}]
    assert cards[0].at("odds")[1:3] == (4, 3)
    assert found(problems) == [("note", "date-cell", 4), ("note", "table-header", 3)]


def test_the_first_visible_sheet_is_taken_and_named(load):
    workbook = book(["name"], ["hidden"])
    workbook.create_sheet("Cover").append(["My game, second draft"])
    for name in ("Deck", "Notes"):
        sheet = workbook.create_sheet(name)
        sheet.append(["name"])
        sheet.append([name])
    workbook.active = 2
    workbook["Sheet"].sheet_state = "hidden"
    cards, problems = load(saved(workbook))
    assert cards == [{"name": "Deck"}]
    assert problems[0].message.startswith('took the worksheet "Deck"')
    assert load(saved(workbook), worksheet="notes") == load(saved(workbook), worksheet="4") == ([{"name": "Notes"}], [])
    assert load(saved(workbook), worksheet="Dek")[1][0].hint == 'did you mean "Deck"?'


def test_a_formula_gives_its_saved_value(load):
    cells = ["<c><f>1+2</f><v>3.0</v></c>", '<c t="str"><f>""</f><v></v></c>', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>']
    cards, problems = load(xlsx(HEADER + "".join(f"<row>{xlsx_text('A')}{cell}</row>" for cell in cells)))
    assert [card["value"] for card in cards] == ["3", "", "#DIV/0!"]
    assert found(problems) == [("warning", "failed-formula", 4)]


def test_a_formula_with_no_saved_value_is_an_error(load):
    _, problems = load(saved(book(["name", "cost"], ["A", "=1+2"])))
    assert found(problems) == [("error", "unsaved-formula", 2)]
    assert "B2" in problems[0].message


def test_a_merged_cell_belongs_to_each_row_and_hidden_rows_are_mentioned(load):
    workbook = book(["name", "type"], ["A", "Spell"], ["B"], ["C"])
    workbook.active.merge_cells("B2:B3")
    workbook.active.row_dimensions[4].hidden = True
    cards, problems = load(saved(workbook))
    assert [card["type"] for card in cards] == ["Spell", "Spell", ""]
    assert found(problems) == [("note", "hidden-rows", 4)]


def test_rich_text_is_joined_without_its_phonetic_reading(load):
    strings = "<si><r><t>火</t></r><r><t>事_x000D_\nx</t></r><rPh><t>カジ</t></rPh></si>"
    assert load(xlsx(HEADER + '<row><c t="s"><v>0</v></c></row>', strings))[0][0]["name"] == "火事\nx"


def test_a_far_away_cell_costs_nothing(load):
    cards, problems = load(xlsx(HEADER + '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))
    assert cards == [{"name": "", "value": "", "XFD": "1"}]
    assert found(problems) == [("warning", "unnamed-column", 1048576)]


def test_ods_cells_read_as_shown_and_repeats_are_unfolded(load):
    spaced = (
        "<table:table-cell><office:annotation><text:p>remark</text:p></office:annotation>"
        '<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p></table:table-cell>'
    )
    content = ods(
        Deck=ods_row("name", "x", "y", "odds", "on", ods_cell("", 'table:number-columns-repeated="16000"'))
        + ods_row("", repeated=3)
        + ods_row(
            spaced,
            ods_cell("3", 'office:value="3.0" table:number-columns-repeated="2"'),
            ods_cell("25%", 'office:value="0.25"'),
            ods_cell("WAHR", 'office:boolean-value="true"'),
            repeated=2,
        )
        + ods_row(ods_cell("", 'table:number-columns-repeated="16000"'), repeated=1_000_000),
        Notes=ods_row("name") + ods_row(ods_cell("", 'table:formula="of:=1"')),
    )
    cards, problems = load(content, "cards.ods")
    assert cards == [{"name": "a  b\nc", "x": "3", "y": "3", "odds": "25%", "on": "TRUE"}] * 2
    assert (cards[1].at("odds")[1:3], found(problems)) == ((6, 4), [("note", "chosen-worksheet", None)])
    assert found(load(content, "cards.ods", worksheet="Notes")[1]) == [("error", "unsaved-formula", 2)]


def test_a_workbook_named_csv_is_still_read(load):
    assert load(saved(book(["name"], ["A"])), "cards.csv") == ([{"name": "A"}], [])


@pytest.mark.parametrize(
    "content",
    [b"", b"name\nA\n", zipped({"a.txt": "x"}), xlsx("<row>"), xlsx(HEADER)[:-30], xlsx("", prolog="<!DOCTYPE a []>")],
    ids=["empty", "text", "another zip", "broken XML", "cut short", "doctype"],
)
def test_a_damaged_workbook_gets_a_message(load, content):
    assert found(load(content)[1]) == [("error", "unreadable-file", None)]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: xlsx(" " * 200_000_000), "200 MB"),
        (lambda: xlsx("<a>" * 100_000), "64 levels"),
        (lambda: xlsx('<row><c r="XFD1"><v>1</v></c></row>' * 100), "1,000,000 cells"),
        (lambda: xlsx(xlsx_text("x" * 100_001)), "100,000 characters"),
        (lambda: ods(A=ods_row("x", repeated=10**9)), "120,000 rows"),
        (lambda: ods(A=ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))), "1,000,000 cells"),
        (lambda: ods(A=ods_row("x" * 100_000, repeated=2000)), "100 MB"),
    ],
)
def test_past_a_limit_is_refused_by_name(load, make, limit):
    cards, problems = load(make())
    assert (cards, problems[0].code) == (None, "limit")
    assert limit in problems[0].message
