import json
import shlex
import subprocess
import sys

import pytest

from kitgen.cli.main import COMMANDS
from kitgen.output import build
from tests.output.kits import kit_files, layout, manifest, names, tree

GOOD = kit_files(cards=(names(10), layout()))
TELLTALE = kit_files(cards=(names(2), layout(), "face_down: true"))


def test_help_imports_nothing_heavy():
    script = (
        "import sys\nfrom kitgen.cli.main import main\n"
        "for arguments in ([], ['build'], ['check']): main([*arguments, '--help'], standalone_mode=False)\n"
        "print({'reportlab', 'jinja2', 'yaml', 'rich', 'PIL'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.endswith("set()\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_help_has_an_example(run, command):
    assert f"kitgen {command}" in run(command, "--help").stdout.partition("Example")[2]


def test_build_ends_with_a_table(run, write, tmp_path):
    write(GOOD)
    result = run("build", "kit")
    assert (result.exit_code, result.stderr) == (0, "")
    rows = [line.split() for line in result.stdout.splitlines()]
    assert ["cards.pdf", "10", "2", "duplex", "card"] in rows and ["Total", "10", "4"] in rows
    assert sorted(tree(tmp_path / "output" / "kit")) == ["cards.pdf", "manifest.json", "print-plan.pdf"]


def test_a_flag_wins_over_the_kit(run, write, tmp_path):
    write(kit_files("print: {paper: letter, sides: fold}", cards=(names(1), layout(back="Logo"))))
    assert run("build", "kit", "--sides", "fronts", "-o", "out").exit_code == 0
    (placement,) = manifest(tmp_path / "out")["pieces"][0]["placements"]
    assert (placement["x_mm"], placement["y_mm"]) == (12.7, 6.35)


def test_check_gives_every_problem_and_writes_nothing(run, write, tmp_path):
    write(kit_files("print: {paper: leter}", cards=(names(2), layout(back="{{ nme }}")), big=(names(1), layout("a2"))))
    before = tree(tmp_path)
    result = run("check", "kit", "--json")
    problems = json.loads(result.stdout)["problems"]
    assert result.exit_code == 1
    assert {"leter", "nme", "420 x 594"} == {word for word in ("leter", "nme", "420 x 594") if word in str(problems)}
    built = run("build", "kit")
    assert built.exit_code == 1 and all(problem["code"] in built.stderr for problem in problems)
    assert tree(tmp_path) == before


def test_warnings_fail_only_a_strict_check_and_can_be_waived(run, write):
    write(TELLTALE)
    assert [run("check", "kit", *flags).exit_code for flags in ((), ("--strict",))] == [0, 1]
    assert 'the backs of "c1" and "c2" differ [backs-differ]' in run("build", "kit").stderr
    write({"kit.yaml": TELLTALE["kit.yaml"] + "allow: [backs-differ]\n"})
    assert run("check", "kit", "--strict").stdout == "No problems found.\n"


@pytest.mark.usefixtures("blank_plan")
def test_the_round_of_a_reprint(run, write):
    write(GOOD)
    assert [run(*words).exit_code for words in (("printed", "kit"), ("build", "kit"), ("printed", "kit"))] == [1, 0, 0]
    result = run("build", "kit", "--changed")
    assert (result.exit_code, result.stdout) == (0, "Nothing has changed since the kit was printed.\n")


def test_a_reprint_gives_the_command_that_records_it(run, write):
    write(GOOD)
    command = run("build", "kit", "--only", "cards", "-o", "my prints").stdout.rpartition("record it with: ")[2]
    assert command == 'kitgen printed kit -o "my prints"\n'
    assert run(*shlex.split(command)[1:]).exit_code == 0


def test_check_takes_every_print_option_that_build_does(run, write):
    write(GOOD)
    assert run("check", "kit", "--group-by", "stock", "--back-offset", "1,0", "--low-ink", "--fillable").exit_code == 0


@pytest.mark.parametrize(
    "arguments",
    [
        ("biuld",),
        ("build", "--paper", "huge"),
        ("build", "--players", "0"),
        ("build", "--column", "x"),
        ("check", "-x"),
        ("export",),
        ("export", "--to", "png", "--dpi", "fine"),
    ],
)
def test_wrong_usage_exits_2(run, arguments):
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize(
    ("failure", "status", "words"),
    [(KeyboardInterrupt(), 130, "Interrupted"), (OSError(28, "No space left on device"), 1, "No space left")],
)
@pytest.mark.usefixtures("blank_plan")
def test_a_stopped_build_says_so_and_leaves_the_last_output(run, write, tmp_path, monkeypatch, failure, status, words):
    def stop(*arguments):
        raise failure

    write(GOOD)
    run("build", "kit")
    before = tree(tmp_path)
    monkeypatch.setattr(build, "manifest", stop)
    result = run("build", "kit", "--paper", "letter")
    assert result.exit_code == status and words in result.stderr
    assert tree(tmp_path) == before
