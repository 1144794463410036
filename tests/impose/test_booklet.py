"""A document's pages on paper, read back from the PDF as someone who turns and folds the sheets would."""

import re

import pdfplumber
import pytest

import kitgen
from kitgen.impose.booklet import booklet_order


@pytest.fixture
def build(write, tmp_path):
    def build_document(keys, pages=5, **options):
        markdown = "\n\n\\newpage\n\n".join(f"@{number}@" for number in range(1, pages + 1))
        kit = f"format: 1\ntitle: T\ndecks:\n  rules: {{document: rules.md, {keys}}}"
        return kitgen.build(write({"kit.yaml": kit, "rules.md": markdown}), tmp_path / "out", **options)

    return build_document


def sides_of(path):
    """For each page of the PDF, held the right way up: its left and right page numbers, and whether it was turned."""
    sides = []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            halves, is_turned = [None, None], False
            for found in re.finditer(r"@(\d+)@", "".join(each["text"][0] for each in page.chars)):
                mark = page.chars[found.start()]
                is_turned = mark["matrix"][0] < 0
                halves[(mark["x0"] > page.width / 2) != is_turned] = int(found[1])
            sides.append((*halves, is_turned))
    return sides


def text_of(path):
    with pdfplumber.open(path) as pdf:
        return " ".join("".join(each["text"] for each in page.chars) for page in pdf.pages)


@pytest.mark.parametrize("count", [1, 4, 5, 13, 200])
def test_the_folded_stack_reads_in_order(count):
    sides = list(booklet_order(count))
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    to_the_middle = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    from_the_middle = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert to_the_middle + from_the_middle == list(range(1, len(sheets) * 4 + 1))
    assert 0 <= len(sheets) * 4 - count < 4


@pytest.mark.parametrize(("sides", "is_turned"), [("duplex", True), ("duplex-short", False), ("fold", False)])
def test_a_booklet_is_padded_and_its_insides_stand_upright_behind_its_outsides(build, sides, is_turned):
    folder = build("size: a5, booklet: true", sides=sides).folder
    expected = [(None, 1, False), (2, None, is_turned), (None, 3, False), (4, 5, is_turned)]
    assert sides_of(folder / "rules.pdf") == expected
    plan = text_of(folder / "print-plan.pdf")
    assert "Stapler" in plan
    assert ("back to back" in plan) == (sides == "fold")


def test_a_booklet_for_a_printer_of_one_side_has_its_insides_in_the_second_file(build):
    built = build("booklet: true", sides="manual")
    fronts, backs = (sides_of(built.folder / file.path) for file in built.files[1:])
    assert [side[:2] for side in fronts] == [(None, 1), (None, 3)]
    assert {side[:2] for side in backs} == {(2, None), (4, 5)}
    assert "MAKETHEBOOKLET" in text_of(built.folder / "print-plan.pdf").replace(" ", "").upper()


@pytest.mark.parametrize(("keys", "notes"), [("size: a5, booklet: true", 1), ("size: a4", 1), ("booklet: true", 0)])
def test_on_letter_paper_all_stays_inside_the_margins(build, keys, notes):
    built = build(keys, pages=2, paper="letter", margin="10mm")
    assert [problem.code for problem in built.problems] == ["scaled"] * notes
    with pdfplumber.open(built.folder / "rules.pdf") as pdf:
        for page in pdf.pages:
            gaps = [(it["x0"], it["top"], page.width - it["x1"], page.height - it["bottom"]) for it in page.chars]
            assert min(map(min, gaps)) * 25.4 / 72 > 9.9


def test_pages_go_on_both_sides_in_order(build):
    built = build("size: a4", pages=3)
    assert (built.files[1].sheets, built.problems) == (2, ())
    assert [side[0] for side in sides_of(built.folder / "rules.pdf")] == [1, 2, 3, None]


def test_a_booklet_of_one_sheet_needs_no_stapler(build):
    assert "Stapler" not in text_of(build("booklet: true", pages=4).folder / "print-plan.pdf")


def test_changed_reprints_the_same_pages_once_they_are_a_booklet(build, run):
    build("size: a6", pages=2)
    run("printed", "kit", "-o", "out")
    reprint = build("size: a6, booklet: true", pages=2, changed=True)
    assert [file.path for file in reprint.files] == ["reprint.pdf", "rules.pdf"]
    run("printed", "kit", "-o", "out")
    assert build("size: a6, booklet: true", pages=2, changed=True).files == ()


@pytest.mark.parametrize(
    ("keys", "die", "said"),
    [
        ("size: a6, booklet: true", "cut: rounded 3mm", "does nothing on a booklet"),
        ("size: a6", "cut: M0 0 H100 V148 H0 Z", "no path as its cut"),
        ("size: a4, booklet: true", "", "leave out its size"),
    ],
)
def test_what_cannot_be_bound_is_refused(write, keys, die, said):
    kit = f"format: 1\ntitle: T\ndecks:\n  rules: {{document: rules.md, layout: own, {keys}}}"
    [problem] = kitgen.check(write({"kit.yaml": kit, "rules.md": "x", "layouts/own.yaml": f"extends: document\n{die}"}))
    assert problem.severity == "error" and said in f"{problem.message} {problem.hint}"
