"""Reads `symbols:` in kit.yaml, and the `--symbol` flags that stand for it."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kitgen.art.library import Pictures
from kitgen.expressions.run import Palette
from kitgen.kit.symbol_keys import SYMBOL
from kitgen.model.limits import CODE_CHARACTERS, SYMBOLS
from kitgen.model.problems import BadValue, KitError, Location, Problem, error, quoted
from kitgen.model.records import Record
from kitgen.model.symbols import Symbol, Symbols
from kitgen.schema.keys import check_record
from kitgen.sources.files import KitFiles
from kitgen.text.codes import Codes
from kitgen.text.markup import icon_names

_LINE_BREAKS = ("<br>", "\\n", "\n")
_ICON_OR_FILE = re.compile(r"[^\W\d][\w -]*|icons[/\\].+|.+\.(?:svg|png)", re.IGNORECASE)
_CODE_IN_BRACKETS = re.compile(r"[{\[]([^\W\d][\w-]*)[}\]]")
_NOTHING = Symbol()
"""Takes the place of a symbol with a mistake, which is then not reported again for every card."""


def read_symbols(section: Record | None, files: KitFiles, theme: Mapping[str, Any], problems: list[Problem]) -> Symbols:
    if not section:
        return {}
    if len(section) > SYMBOLS:
        problems.append(_too_many(section.location))
        return {}
    palette, pictures = Palette(theme["colors"]), Pictures(files)
    symbols = {}
    for code, value in section.items():
        subject, at = f"symbol {quoted(code)}", section.key_at(code)
        if problem := _code_problem(code, subject, at):
            problems.append(problem)
            continue
        symbols[code] = _NOTHING
        record = value
        if not isinstance(value, Record):
            record = Record(at)
            record.put("icon", value, section.at(code))
        checked = check_record(SYMBOL, record, subject, problems)
        if checked.value is None or checked.faults:
            continue
        icon, text, color = checked.value["icon"], checked.value["text"], checked.value["color"]
        if bool(icon) == ("text" in record):
            message = f"{subject} has both an icon and a text" if icon else f"{subject} has no icon and no text"
            problems.append(error("bad-value", message, at, 'write {icon: droplet}, or {text: "2 :droplet:"}'))
            continue
        try:
            symbol = Symbol(icon, text, palette.color(color) if color else None)
        except BadValue as failure:
            problem = error("bad-color", f"{subject}: {failure.message}", record.at("color"), failure.hint)
            problems.append(replace(problem, suggestion=failure.suggestion))
            continue
        faults = _faults_of(symbol, pictures, palette, subject, record.at("icon" if icon else "text"))
        problems += _with_text_hint(faults, code, icon, "for anything but one icon, write")
        if not faults:
            symbols[code] = symbol
            problems += _color_notes(symbol, pictures, subject, at)
    return _with_accents_either_way(symbols)


def symbols_from_flags(flags: Mapping[str, str], files: KitFiles, problems: list[Problem]) -> Symbols:
    if len(flags) > SYMBOLS:
        problems.append(_too_many(None))
        return {}
    pictures = Pictures(files)
    symbols = {}
    for code, value in flags.items():
        subject = f"--symbol {quoted(code)}"
        if problem := _code_problem(code, subject, None):
            problems.append(problem)
            continue
        symbol = symbol_from_flag(value)
        faults = _faults_of(symbol, pictures, Palette({}), subject, None)
        advice = 'the flag takes one icon or sign; for more, start a kit with "kitgen new", and put under "symbols:"'
        problems += _with_text_hint(faults, code, symbol.icon, advice)
        symbols[code] = _NOTHING if faults else symbol
        problems += _color_notes(symbols[code], pictures, subject, None)
    return _with_accents_either_way(symbols)


def symbol_from_flag(value: str) -> Symbol:
    """A line break, a sign or an emoji; or else an icon's name, so that a slip in one is never printed as text."""
    if value in _LINE_BREAKS:
        return Symbol(text="\n")
    if not re.search(r"\w", value):
        return Symbol(text=value)
    return Symbol(icon=value.strip(": "))


def _too_many(at: Location | None) -> Problem:
    return error("limit", f"there are more symbols than the limit of {SYMBOLS:,}", at, "remove those that no text uses")


def _code_problem(code: str, subject: str, at: Location | None) -> Problem | None:
    if not code.strip():
        return error("bad-value", "a symbol has an empty code", at, 'write the code in quotes, as in "{W}"')
    if len(code) > CODE_CHARACTERS:
        message = f"{subject} is past the limit of {CODE_CHARACTERS} characters for a code"
        return error("limit", message, at, "use a shorter code")
    return None


def _faults_of(
    symbol: Symbol, pictures: Pictures, palette: Palette, subject: str, at: Location | None
) -> list[Problem]:
    """Unknown icons and colors. A fault inside an icon's file stays there."""
    try:
        for name in icon_names(Codes({"code": symbol}, palette.color).markup_for("code")):
            pictures.icon(name)
    except KitError as failure:
        return [
            replace(problem, message=f"{subject}: {problem.message}", location=problem.location or at)
            for problem in failure.problems
        ]
    return []


def _color_notes(symbol: Symbol, pictures: Pictures, subject: str, at: Location | None) -> list[Problem]:
    """A red flame beside a blue-and-white drop would lose its color without a word."""
    if not symbol.icon or symbol.color or not (color := pictures.icon(symbol.icon).only_color):
        return []
    message = f"{subject} prints in the text's color, because its file has only one"
    hint = f'to keep that one, write {{icon: {symbol.icon}, color: "{color}"}} under "symbols" in a kit.yaml'
    return [Problem("note", "one-color-symbol", message, at, hint)]


def _with_text_hint(faults: list[Problem], code: str, icon: str, advice: str) -> list[Problem]:
    """For a missing icon such as `2` or `{W}/{F}`, which is no name at all, and was meant as a text."""
    if not icon or _ICON_OR_FILE.fullmatch(icon):
        return faults
    text = _CODE_IN_BRACKETS.sub(r":\1:", icon)
    hint = f"{advice} {json.dumps(code, ensure_ascii=False)}: {{text: {json.dumps(text, ensure_ascii=False)}}}"
    if text != icon:
        hint += ", with each icon's name between colons"
    return [replace(each, hint=hint, suggestion=None) if each.code == "missing-icon" else each for each in faults]


def _with_accents_either_way(symbols: dict[str, Symbol]) -> Symbols:
    """An accent may be saved as part of its letter or after it, and two files need not agree."""
    spellings = {unicodedata.normalize(form, code): symbols[code] for code in symbols for form in ("NFC", "NFD")}
    return spellings | symbols
