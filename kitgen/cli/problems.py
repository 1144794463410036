"""Shows problems in the form that editors can follow: the place, the source line and a fix."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from kitgen.cli.terminal import counted, plain, say_json, width
from kitgen.model import limits
from kitgen.model.problems import Location, Problem, quoted

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_OF_A_KIND = 100
_LONGEST_LINE = 110
_NO_LINES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}


def show_problems(problems: Iterable[Problem], *, as_json: bool = False) -> None:
    """To standard error; or as JSON, unfolded, to standard output."""
    problems = list(problems)
    if as_json:
        fields = ("severity", "code", "file", "line", "column", "message", "hint")
        say_json({"problems": [{name: getattr(problem, name) for name in fields} for problem in problems]})
        return
    sources: dict[str, list[str]] = {}
    kinds: Counter[tuple[str, str]] = Counter()
    for first, *repeats in _folded(problems):
        kinds[first.severity, first.code] += 1
        if kinds[first.severity, first.code] <= _most(first.code):
            click.echo("\n".join(_lines(first, repeats, sources)), err=True)
    for (severity, code), count in kinds.items():
        if count > _most(code):
            more = counted(count - _most(code), f"more {severity}")
            click.echo(f"and {more} like these [{plain(code)}]; kitgen check --json lists them all", err=True)
    if sum(count for (severity, _), count in kinds.items() if severity != "note") > 1:
        click.echo(click.style(f"{tally(problems)}.", bold=True), err=True)


def _most(code: str) -> int:
    """One font usually mends every missing glyph, and a screenful of them would hide the other problems."""
    return 5 if code == "missing-glyph" else _MOST_OF_A_KIND


def tally(problems: Sequence[Problem]) -> str:
    """Such as "2 errors and 1 warning"."""
    counts = Counter(problem.severity for problem in problems)
    return " and ".join(counted(counts[severity], severity) for severity in ("error", "warning") if counts[severity])


def _folded(problems: list[Problem]) -> list[list[Problem]]:
    """One group for each fault: a slip in a layout shows on every piece that uses it, and is mended once."""
    groups: dict[object, list[Problem]] = {}
    for index, problem in enumerate(problems):
        # The message opens with the piece's name, and its figures vary from piece to piece.
        fault = re.sub(r"[0-9.]+", "", problem.message.partition('": ')[2])
        shared = problem.piece and problem.line
        groups.setdefault((problem.severity, problem.code, problem.location, fault) if shared else index, []).append(
            problem
        )
    return list(groups.values())


def _lines(problem: Problem, repeats: list[Problem], sources: dict[str, list[str]]) -> list[str]:
    color = _COLORS[problem.severity]
    where = click.style(f"{plain(problem.location)}: ", bold=True) if problem.location else ""
    severity = click.style(f"{problem.severity}:", fg=color, bold=True)
    lines = [f"{where}{severity} {plain(problem.message)} {click.style(f'[{plain(problem.code)}]', dim=True)}"]
    hints = [plain(line) for line in problem.hint.split("\n") if line]
    source = _source_line(problem.location, sources)
    number = f"{problem.line:>5}" if source else " " * 5
    gutter = " " * len(number)
    if source:
        before, marked, after = _around(source, problem)
        lines.append(f"{click.style(f'{number} |', dim=True)} {before}{marked}{after}")
        if problem.column:
            carets = " " * width(before) + click.style("^" * max(1, width(marked)), fg=color, bold=True)
            beside = hints and width(before + marked + hints[0]) < _LONGEST_LINE
            lines.append(f"{click.style(f'{gutter} |', dim=True)} {carets}{f' {hints.pop(0)}' if beside else ''}")
    notes = [*hints, *(f"{plain(place)}: {plain(words)}" for place, words in problem.related)]
    if others := list(dict.fromkeys(repeat.piece for repeat in repeats if repeat.piece != problem.piece)):
        names = ", ".join(plain(quoted(piece)[1:-1]) for piece in others[:3]) + (", ..." if len(others) > 3 else "")
        notes.append(f"the same on {counted(len(others), 'more piece')}: {names}")
    return lines + [f"{click.style(f'{gutter} =', dim=True)} {note}" for note in notes]


def _around(source: str, problem: Problem) -> tuple[str, str, str]:
    """The line in three parts, cut to fit. The middle one is the value that the problem is about."""
    start = min((problem.column or 1) - 1, len(source))
    before, rest = source[:start], source[start : start + _LONGEST_LINE]
    named = [value for value in re.findall(r'"([^"]+)"', problem.message) if rest.startswith(value)]
    in_table = Path(problem.file or "").suffix.lower() in (".csv", ".tsv", ".txt")
    plain_value = r"[^,;\t]*" if in_table else r"[^,\]}]*" if re.search(r"[\[{]", before) else r".*?(?=:\s|:$|\s+#|$)"
    value = re.match(rf""""(?:[^"]|"")*"|'[^']*'|{plain_value}""", rest)
    length = max(map(len, named)) if named else len(value[0].rstrip()) if value else 0
    before = before if len(before) <= 60 else "…" + before[-50:]
    room = _LONGEST_LINE - len(before)
    return (
        plain(before),
        plain(rest[: min(length, room)]),
        plain(rest[length:room] + "…" * (len(source) > start + room)),
    )


def _source_line(location: Location | None, sources: dict[str, list[str]]) -> str:
    if not location or not location.line:
        return ""
    if location.file not in sources:
        sources[location.file] = _read_lines(Path(location.file))
    lines = sources[location.file]
    return lines[location.line - 1].rstrip() if 0 < location.line <= len(lines) else ""


def _read_lines(path: Path) -> list[str]:
    try:
        if path.suffix.lower() in _NO_LINES or not path.is_file() or path.stat().st_size > limits.DATA_FILE_BYTES:
            return []
        data = path.read_bytes()
    except (OSError, ValueError):
        return []
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", "replace")
    return [] if "\0" in text[:1000] else re.split(r"\r\n|\r|\n", text)
