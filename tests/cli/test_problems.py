import io
import json
import sys

import pytest

from kitgen.cli import progress
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import say_table
from kitgen.model.problems import Location, Problem, error
from tests.output.kits import kit_files, layout


@pytest.fixture
def shown(write, monkeypatch, capsys):
    def show(files, *problems):
        monkeypatch.chdir(write(files))
        show_problems(problems)
        return capsys.readouterr().err.splitlines()

    return show


def test_the_form_that_editors_follow(shown):
    message = 'crisis "Bridge Out": no map has a location "old-brige"'
    problem = error("unknown-location", message, Location("crises.yaml", 14, 13), 'did you mean "old-bridge"?')
    assert shown({"crises.yaml": "- a: b\n" * 13 + "  location: old-brige\n"}, problem) == [
        'crises.yaml:14:13: error: crisis "Bridge Out": no map has a location "old-brige" [unknown-location]',
        "   14 |   location: old-brige",
        '      |             ^^^^^^^^^ did you mean "old-bridge"?',
    ]


def test_the_caret_allows_for_wide_characters_and_long_lines(shown):
    files = {"a.csv": "火火,two,x\n" + "a" * 500 + ",two," + "b" * 500}
    lines = shown(files, error("x", "bad", Location("a.csv", 1, 4)), error("x", "bad", Location("a.csv", 2, 502)))
    assert lines[2] == "      |      ^^^"
    assert lines[4].index("two") == lines[5].index("^^^") and len(lines[4]) < 125
    assert lines[-1] == "2 errors."


def test_a_workbook_has_no_line_to_show(shown):
    lines = shown({"a.xlsx": b"PK\n\n"}, error("x", "bad", Location("a.xlsx", 1, 2), "mend it"))
    assert lines == ["a.xlsx:1:2: error: bad [x]", "      = mend it"]


def test_content_never_acts_as_a_control_code(shown):
    nasty = "\x1b[2J\x07\x9b\u202e[bold]\r"
    at = Location("a.yaml", 1, 1)
    text = "\n".join(shown({"a.yaml": nasty}, Problem("error", "x", nasty, at, nasty, ((Location(nasty), nasty),))))
    assert all(letter.isprintable() for letter in text.replace("\n", ""))
    assert text.count(r"\x1b[2J\x07\x9b\u202e[bold]") == 5


def test_a_terminal_that_is_not_utf8(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stderr", stream)
    show_problems([error("x", "Épée Ж − 1")])
    assert stream.buffer.getvalue().strip() == b"error: \xc9p\xe9e \\u0416 - 1 [x]"


def test_one_layout_fault_on_many_cards_is_shown_once(shown):
    at = Location("card.yaml", 1, 7)
    problems = [
        Problem("error", "undefined", f'card "N{n}": no "nme"', at, piece=f"d/{n}", fault='no "nme"')
        for n in range(500)
    ]
    lines = shown({"card.yaml": 'text: "{{ nme }}"'}, *problems)
    assert lines[3:] == ["      = the same on 499 more pieces: d/1, d/2, d/3, ..."]


def test_pieces_share_a_fault_whatever_their_names_hold(run, write):
    write(kit_files(cards=('name\n"Say ""hi"": a"\nb\n', layout(back="{{ nme }}"))))
    said = run("check", "kit").stderr
    assert said.count("error:") == 1 and "the same on 1 more piece: cards/b" in said


def test_the_carets_cover_the_value_to_its_end(shown):
    lines = shown({"a.yaml": "text: one, two: three # four"}, error("x", "bad", Location("a.yaml", 1, 7, 1, 22)))
    assert lines[2] == "      |       " + "^" * len("one, two: three")


def test_json_holds_every_problem(capsys):
    show_problems([error("x", "bad\x1b", Location("a.yaml", 3, 4), "fix")], as_json=True)
    fields = {"severity": "error", "code": "x", "file": "a.yaml", "line": 3, "column": 4}
    assert json.loads(capsys.readouterr().out) == {"problems": [{**fields, "message": "bad\x1b", "hint": "fix"}]}


def test_a_table_sets_figures_to_the_right(capsys):
    say_table(("File", "Sheets"), [("火.pdf", 2), ("roles.pdf", 1200)])
    assert capsys.readouterr().out.splitlines()[2:] == ["  火.pdf          2", "  roles.pdf   1,200"]


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_only_once_work_is_long(monkeypatch, capsys, terminal):
    clock = iter([0, 0.1, 5, 5])
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    with progress.showing_progress() as report:
        report("laying out", 1, 900)
        assert capsys.readouterr().err == ""
        report("laying out", 450, 900)
    shown = capsys.readouterr().err
    assert "Laying out" in shown and ("450/900" if terminal else "450 of 900") in shown


def test_missing_glyphs_do_not_fill_the_screen(capsys):
    show_problems([Problem("error", "missing-glyph", f"card {n}") for n in range(30)])
    shown = capsys.readouterr().err
    assert (shown.count("error: card"), "and 25 more errors like these" in shown) == (5, True)


@pytest.mark.parametrize(
    ("name", "typed", "line", "column"),
    [
        ("cards.csv", 'name,text\n:flamme:,"one\n""two"" :flamme:\nthree"\n', 3, 9),
        ("cards.csv", "name,text\nFox,Take 1 :flamme:\n", 2, 5),
        ("cards.csv", f"name,text\nFox,{'word ' * 30}:flamme:\n", 2, 155),
        ("cards.yaml", "- name: Fox\n  text: |\n    one\n    two :flamme:\n", 4, 9),
        ("cards.yaml", "- name: Fox\n  text: one\n    two 狐\n", 3, 9),
    ],
)
def test_a_slip_far_into_a_value_is_shown_where_it_is(write, run, name, typed, line, column):
    settings = f"format: 1\ntitle: T\ndecks: {{cards: {{data: {name}, layout: plain}}}}"
    write({"kit.yaml": settings, name: typed, "layouts/plain.yaml": 'front: {padding: 5, text: "{{ text }}"}'})
    problems = json.loads(run("check", "kit", "--json").stdout)["problems"]
    assert [(each["line"], each["column"]) for each in problems if each["severity"] == "error"] == [(line, column)]
    assert f"{name}:{line}:{column}: error" in run("check", "kit").stderr
