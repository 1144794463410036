"""Shows problems in the form that editors can follow: the place, the source line and a fix."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import click

from kitgen.cli.source_lines import LONGEST_LINE, SourceLines
from kitgen.cli.terminal import counted, plain, say_json, width
from kitgen.model.problems import Problem, quoted

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_JSON_FIELDS = ("severity", "code", "file", "line", "column", "message", "hint")
_MOST_OF_A_CODE = 100
_MOST_MISSING_GLYPHS = 5
"""One font usually mends them all, and a screenful of them would hide the other problems."""
_MOST_PIECES_NAMED = 3
_FIGURES = re.compile(r"[0-9.]+")


def show_problems(problems: Iterable[Problem], *, as_json: bool = False) -> None:
    """To standard error, with repeats folded into one; or as JSON, all of them, to standard output."""
    sources = SourceLines()
    problems = list(map(sources.narrowed, problems))
    if as_json:
        say_json({"problems": [{name: getattr(problem, name) for name in _JSON_FIELDS} for problem in problems]})
        return
    counts: Counter[tuple[str, str]] = Counter()
    for first, *repeats in _grouped_by_fault(problems):
        counts[first.severity, first.code] += 1
        if counts[first.severity, first.code] <= _most_shown(first.code):
            click.echo("\n".join(_lines(first, repeats, sources)), err=True)
    for (severity, code), count in counts.items():
        if count > _most_shown(code):
            more = counted(count - _most_shown(code), f"more {severity}")
            click.echo(f"and {more} like these [{plain(code)}]; kitgen check --json lists them all", err=True)
    if sum(count for (severity, _), count in counts.items() if severity != "note") > 1:
        click.echo(click.style(f"{tally(problems)}.", bold=True), err=True)


def tally(problems: Sequence[Problem]) -> str:
    """Such as "2 errors and 1 warning"."""
    counts = Counter(problem.severity for problem in problems)
    return " and ".join(counted(counts[severity], severity) for severity in ("error", "warning") if counts[severity])


def _most_shown(code: str) -> int:
    return _MOST_MISSING_GLYPHS if code == "missing-glyph" else _MOST_OF_A_CODE


def _grouped_by_fault(problems: Sequence[Problem]) -> list[list[Problem]]:
    """A slip in a layout shows on every piece that uses it, with other figures on each, and is mended once."""
    groups: dict[object, list[Problem]] = {}
    for index, problem in enumerate(problems):
        if problem.fault and problem.line:
            key = (problem.severity, problem.code, problem.location, _FIGURES.sub("", problem.fault))
            groups.setdefault(key, []).append(problem)
        else:
            groups[index] = [problem]
    return list(groups.values())


def _lines(problem: Problem, repeats: Sequence[Problem], sources: SourceLines) -> list[str]:
    color = _COLORS[problem.severity]
    where = click.style(f"{plain(problem.location)}: ", bold=True) if problem.location else ""
    severity = click.style(f"{problem.severity}:", fg=color, bold=True)
    code = click.style(f"[{plain(problem.code)}]", dim=True)
    lines = [f"{where}{severity} {plain(problem.message)} {code}"]

    hints = [plain(line) for line in problem.hint.split("\n") if line]
    gutter = " " * 5
    if excerpt := sources.excerpt(problem.location):
        number = f"{problem.line:>5}"
        gutter = " " * len(number)
        lines.append(_after_gutter(f"{number} |", "".join(excerpt)))
        if problem.column:
            carets = click.style("^" * max(1, width(excerpt.value)), fg=color, bold=True)
            pointer = " " * width(excerpt.before) + carets
            if hints and width(excerpt.before + excerpt.value + hints[0]) < LONGEST_LINE:
                pointer += f" {hints.pop(0)}"
            lines.append(_after_gutter(f"{gutter} |", pointer))

    remarks = [*hints, *(f"{plain(place)}: {plain(words)}" for place, words in problem.related)]
    if others := list(dict.fromkeys(repeat.piece for repeat in repeats if repeat.piece != problem.piece)):
        names = [plain(quoted(piece)[1:-1]) for piece in others[:_MOST_PIECES_NAMED]]
        if len(others) > len(names):
            names.append("...")
        remarks.append(f"the same on {counted(len(others), 'more piece')}: {', '.join(names)}")
    return lines + [_after_gutter(f"{gutter} =", remark) for remark in remarks]


def _after_gutter(gutter: str, text: str) -> str:
    return f"{click.style(gutter, dim=True)} {text}"
