"""Turns the YAML parser's complaints into a designer's words, and mends the line where the meaning is plain."""

import re

import yaml

from kitgen.model.problems import Location, Problem, error, quoted
from kitgen.sources.nested import too_deep

Explained = tuple[Problem, list[str] | None]
"""The problem, and the file's lines with it mended, if it can be."""

_KEY = r"""(?:[^\s'"\[\]{}#&*!|>%@`:-][^:#{}\[\]]{0,200}|"[^"]{0,200}"|'[^']{0,200}')"""
_LEAD = re.compile(rf" *(?:- +)*(?P<key>{_KEY}: +)?")
_CODE_AS_KEY = re.compile(r" *(?P<key>\{[^\s:]{0,50}\}|\[[^\s:]{0,50}\]|[%@`][^\s:]{0,50}):(?: |$)")
_TIGHT_COLON = re.compile(r"( *(?:- +)*[^\W\d][\w-]*:)([^\s/].*)")
_FLOW_TEMPLATE = re.compile(r"(?<=[:,\[] )\{[{%].{0,500}?[}%]\}|(?<=\[)\{\{.{0,500}?\}\}")
_FLOW_START = re.compile(r"\{ *[\w\"'-]+: |\[")
_INDENT_HINT = 'line it up with the other keys of its item; an item in a list starts with "- "'
_LONGEST_HINT = 300


def in_quotes(text: str) -> str:
    """The text as YAML must have it to read it unchanged."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quoting_hint(line: str, column: int) -> str:
    """Shows the line with all from `column` on in quotes."""
    if len(line) > _LONGEST_HINT:
        return "put the whole text in quotes"
    return "put it in quotes: " + _with_quotes(line, column).strip()


def explain(failure: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Explained:
    said, context = failure.problem or "", failure.context or ""
    row, column = _position(failure.problem_mark or failure.context_mark, lines)
    start_row, start_column = _position(failure.context_mark or failure.problem_mark, lines)
    at, start = Location(file, row + 1, column + 1), Location(file, start_row + 1, start_column + 1)
    line = lines[row]
    indent = line[: len(line) - len(line.lstrip())]

    if "depth" in said:  # the parser's own limit, which it can meet while looking ahead
        raise too_deep(at)
    if "\t" in indent and column <= len(indent):
        return _tabs(at, lines)
    if "escape" in said or "hexdecimal" in said or "hexadecimal" in said:
        message = "between double quotes a backslash has a special meaning"
        problem = error("backslash", message, at, "use single quotes, or write / for \\ in a file's name")
        return problem, _replaced(lines, row, line.replace("\\", "/"))
    if code := _CODE_AS_KEY.match(line):
        return _needs_quotes(file, lines, row, code.start("key"))
    if "quoted scalar" in context:
        return _unclosed_quote(file, lines, start_row, start_column)
    if "simple key" in context:
        return _missing_colon(file, lines, start_row)
    if (opened := _runaway_quote(lines, row)) is not None:
        return _unclosed_quote(file, lines, *opened)
    if "flow node" in context and (last := "\n".join(lines).rstrip()).endswith(("[", "{")):
        end = Location(file, last.count("\n") + 1, len(last.rpartition("\n")[2]))
        if row + 1 >= (end.line or 0):
            return error("yaml-syntax", f"this {quoted(last[-1])} is not closed", end, "close it, or delete it"), None
    if "flow" in context and start_row != row:
        if (lead := _lead(lines[start_row]).end()) == start_column and lines[start_row].startswith(("{{", "{%"), lead):
            return _needs_quotes(file, lines, start_row, lead)
        if "node" not in context:
            bracket = lines[start_row][start_column : start_column + 1]
            hint = f"close it, or check the commas and quotes as far as line {row + 1}"
            return error("yaml-syntax", f"this {quoted(bracket)} is not closed", start, hint), None
    return _on_line(at, lines, row, column, said)


def _on_line(at: Location, lines: list[str], row: int, column: int, said: str) -> Explained:
    line = lines[row]
    lead = _lead(line)
    value = line[lead.end() :].rstrip()
    if value and column >= lead.end():
        if _FLOW_START.match(value) and value.endswith(("}", "]", ",")):
            return _in_brackets(at, lines, row)
        if lead["key"] or lead[0].strip() or value[0] in "*&!@`%{":
            return _needs_quotes(at.file, lines, row, lead.end())
    above = next((index for index in range(row - 1, -1, -1) if lines[index].strip()), row)
    if "mapping values" in said:
        if _TIGHT_COLON.fullmatch(lines[above]):
            return _missing_colon(at.file, lines, above)
        message = "this line is indented as if it went on with the text above, but it has a colon"
        hint = "line it up with the other keys; or, if it is part of that text, put the whole text in quotes"
        return error("indentation", message, at, hint), None
    if column <= lead.end() and line.strip():
        return error("indentation", "this line does not line up with the lines above", at, _INDENT_HINT), None
    hint = "check the quotes, brackets and indentation here and on the line above"
    return error("yaml-syntax", "this cannot be read as YAML", at, hint), None


def _needs_quotes(file: str, lines: list[str], row: int, column: int) -> Explained:
    line = lines[row]
    value = line[column:].rstrip()
    if value[0] in "\"'":
        cause = "text with quotation marks of its own needs quotes around all of it"
    elif value[0] in "*&!|>@`%[]{},?-":
        cause = (
            f"text that starts with {quoted(value[:2] if value[:2] in ('{{', '{%', '**') else value[0])} needs quotes"
        )
    else:
        cause = "text with a colon in it needs quotes"
    problem = error("needs-quotes", cause, Location(file, row + 1, column + 1), quoting_hint(line, column))
    return problem, _replaced(lines, row, _with_quotes(line, column))


def _in_brackets(at: Location, lines: list[str], row: int) -> Explained:
    line = lines[row]
    mended = _FLOW_TEMPLATE.sub(lambda found: in_quotes(found[0]), line[:_LONGEST_HINT])
    if len(line) <= _LONGEST_HINT and mended != line:
        problem = error("needs-quotes", 'text with "{{" needs quotes', at, f"put it in quotes: {mended.strip()}")
        return problem, _replaced(lines, row, mended)
    message = "between brackets, text with any of , : ? [ ] { } in it, or that starts with a sign, needs quotes"
    return error("needs-quotes", message, at, "put that text in quotes, and check that each bracket is closed"), None


def _tabs(at: Location, lines: list[str]) -> Explained:
    problem = error(
        "tab", "this line is indented with a tab, and YAML allows only spaces", at, "use spaces for each tab"
    )
    mended = [line.replace("\t", "  ", len(line) - len(line.lstrip())) if "\t" in line else line for line in lines]
    return problem, mended


def _unclosed_quote(file: str, lines: list[str], row: int, column: int) -> Explained:
    line = lines[row]
    hint = f"add the closing quote; or, if this one should print, {quoting_hint(line, column)}"
    problem = error("unclosed-quote", "this quote is never closed", Location(file, row + 1, column + 1), hint)
    return problem, _replaced(lines, row, _with_quotes(line, column))


def _runaway_quote(lines: list[str], row: int) -> tuple[int, int] | None:
    """The place of a quote on an earlier line that was left open, and so was closed by the first one on this line."""
    for mark in "\"'":
        if mark not in lines[row]:
            continue
        for index in range(row - 1, max(row - 200, -1), -1):
            if mark in lines[index]:
                column = _lead(lines[index]).end()
                if lines[index].startswith(mark, column) and lines[index].count(mark) == 1:
                    return index, column
                break
    return None


def _missing_colon(file: str, lines: list[str], row: int) -> Explained:
    line = lines[row]
    if tight := _TIGHT_COLON.fullmatch(line):
        mended = f"{tight[1]} {tight[2]}"
        at = Location(file, row + 1, tight.end(1))
        problem = error("yaml-syntax", "this colon needs a space after it", at, f"write {mended.strip()[:80]}")
        return problem, _replaced(lines, row, mended)
    at = Location(file, row + 1, len(line) - len(line.lstrip()) + 1)
    hint = 'write it as "key: value"; or, if it goes on with the text above, indent it further'
    return error("yaml-syntax", "this line has no key and colon", at, hint), _replaced(lines, row, "")


def _position(mark: yaml.Mark | None, lines: list[str]) -> tuple[int, int]:
    return (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)


def _lead(line: str) -> re.Match[str]:
    """All that stands before a line's value: its indentation, dashes and key."""
    lead = _LEAD.match(line)
    assert lead  # every part of the pattern is optional
    return lead


def _with_quotes(line: str, column: int) -> str:
    """All from `column` on is quoted. Of a key such as `{W}` under `symbols`, the value stays outside."""
    if (code := _CODE_AS_KEY.match(line)) and code.start("key") == column:
        return line[:column] + in_quotes(code["key"]) + line[code.end("key") :]
    return line[:column] + in_quotes(line[column:].strip())


def _replaced(lines: list[str], row: int, line: str) -> list[str]:
    return [*lines[:row], line, *lines[row + 1 :]]
