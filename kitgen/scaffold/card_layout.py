"""Writes layouts/auto.yaml out for one data file, for its designer to read and change.

The boxes and comments are that file's. What it works out for any card of any file is settled here:

- `{{ kit.auto.design.text_size }}` and its kin become the values that were measured for the deck.
- A box that begins with a `when` on `auto` loses the tests that every card passes, and goes if no card passes.
- `{{ kit.auto.name }}` and its kin become the file's own columns.
"""

import json
import re
from collections.abc import Iterable, Mapping

from kitgen.kit.automatic.art import ICON_IN_TEXT, OTHER_LOOK, PLAIN_LOOK
from kitgen.kit.automatic.columns import DataColumn
from kitgen.kit.automatic.deck import AutomaticDeck, printed_label
from kitgen.sources import bundled

_INTRODUCTION = """\
# How each card of {data_file} is drawn.
# A "column" stacks its boxes downward, and a "row" sets them side by side. A box starts with "- ": move it with all
# its lines. Between {{{{ }}}} stands a header of the data file, in lower case with _ for a space.
# The rest is in docs/layouts.md, in kitgen's manual.
"""
_FORGIVING = """
# With this line a picture is found without its folder and ending, and a missing picture, icon or color, or a
# repeated id, is only a warning.
extends: auto
"""
_DESIGN_AS_VALUE = re.compile(r'"\{\{ kit\.auto\.design\.(?P<name>\w+) \}\}(?P<unit>mm|pt|)"')
_DESIGN = re.compile(r"kit\.auto\.design\.(?P<name>\w+)")
_SETTLED = re.compile(r"^ *(?:grow: 0|all_rows: 0|when: true|essential: false)\n", re.MULTILINE)
"""Lines that say nothing once the design is written in."""
_BOX_WITH_TESTS = re.compile(
    r"(?P<above>^\n?(?: *#.*\n)*)"
    r'(?P<indent> *)- when: (?P<tests>true|false|"\{\{ kit\.auto\..*)\n'
    r"(?P<keys>(?:(?P=indent)  .*\n)+)",
    re.MULTILINE,
)
_TEST = re.compile(r"kit\.auto\.(?P<place>\w+) (?P<sign>==|!=) ''")
_PLACE = re.compile(r' "\{\{ kit\.auto\.(?P<whole>\w+) \}\}"|(?<= )kit\.auto\.(?P<inside>\w+)(?= )')
_LIST_INDENT = " " * 14

_PLAIN_TEXT = re.compile(r"\w(?:[\w .-]*\w)?")
_LET_NAMES = ("type_colors", "type_icons", "other_color", "other_icon", "card_color", "card_icon")
_JINJA_WORDS = ("and", "or", "not", "if", "else", "in", "is", "true", "false", "none", "loop", "self")
_NAMES_IN_USE = ("kit", "entry", *_LET_NAMES, *_JINJA_WORDS)


def card_layout(
    deck: AutomaticDeck, design: Mapping[str, object], data_file: str, size: str, is_forgiving: bool
) -> str:
    """With `is_forgiving` it extends the automatic layout, as it must where anything of the deck's is missing."""
    text = (bundled.LAYOUTS / "auto.yaml").read_text("utf-8").partition("\nsize: poker\n")[2]
    if not design["has_back"]:
        text = text.partition("\nback:\n")[0]
    text = _DESIGN_AS_VALUE.sub(lambda found: _plain(design[found["name"]]) + found["unit"], text)
    text = _DESIGN.sub(lambda found: _plain(design[found["name"]]), text)
    text = _SETTLED.sub("", text)
    text = _BOX_WITH_TESTS.sub(lambda box: _with_tests_settled(box, deck), text)
    text = text.replace("\nback:\n", "\nback:\n  let: *looks  # the same as the front's\n")

    # The file's own words come in last, so that none of them is taken for a part of the layout.
    above_let, column, below_let = text.partition("  column:\n")
    variables = [*_color_or_icon("color", deck, is_forgiving), *_color_or_icon("icon", deck, is_forgiving)]
    return "".join(
        [
            _INTRODUCTION.format(data_file=yaml_text(data_file)),
            _FORGIVING if is_forgiving else "",
            f"\nsize: {yaml_text(size)}\n",
            above_let,
            "  let: &looks\n" if design["has_back"] else "  let:\n",
            *(f"    {line}\n" for line in variables),
            "\n",
            _PLACE.sub(lambda found: _in_place_of(found, deck, is_forgiving), column + below_let),
        ]
    )


def needs_auto(deck: AutomaticDeck) -> bool:
    """Whether its columns cannot be drawn as they stand."""
    has_mixed_backs = bool(deck.plan.back_images and deck.plan.back_texts)
    return deck.missing.anything or deck.completes_pictures or has_mixed_backs or not _types_can_be_listed(deck)


def yaml_text(text: str) -> str:
    """The text as a YAML value, in quotes only where it needs them."""
    return text if _PLAIN_TEXT.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _with_tests_settled(box: re.Match[str], deck: AutomaticDeck) -> str:
    if box["tests"] == "false":
        return ""
    open_tests = []
    for test in _TEST.finditer(box["tests"]):
        filled = sum(card[test["place"]] != "" for card in deck.cards)
        passing = filled if test["sign"] == "!=" else len(deck.cards) - filled
        if passing == 0:
            return ""
        if passing < len(deck.cards):
            open_tests.append(test[0])
    start = f"{box['above']}{box['indent']}- "
    if not open_tests:
        return start + box["keys"].lstrip()
    return f'{start}when: "{{{{ {" and ".join(open_tests)} }}}}"\n{box["keys"]}'


def _in_place_of(found: re.Match[str], deck: AutomaticDeck, is_forgiving: bool) -> str:
    """For `auto.PLACE`, which is a whole value with the space before it, or else stands inside an expression."""
    place = found["whole"] or found["inside"]
    if place == "figures":
        return _labelled_list(deck.plan.figures, '{label: Cost, value: "{{ cost }}"}')
    if place == "lines":
        return _labelled_list(deck.plan.lines, '{label: Range, value: "{{ range }}"}')

    if place in ("color", "icon"):
        return f" {_template(f'card_{place}')}" if found["whole"] else f"card_{place}"
    pictures = {"image": deck.plan.places.get("image"), "back_image": deck.plan.back_images}
    column = pictures.get(place) or deck.plan.shown.get(place)
    if column is None:
        return ' ""'
    if found["inside"]:
        return yaml_text(f" {_field(column)} ")[2:-2]
    if place in pictures and is_forgiving:
        comment = f"the picture in the column {yaml_text(column.header)}, if it is there"
        return f" {_template(f'kit.auto.{place}')}  # {comment}"
    return f" {_text(column)}"


def _labelled_list(columns: Iterable[DataColumn], example: str) -> str:
    entries = [f"- {{label: {_constant(printed_label(column))}, value: {_text(column)}}}" for column in columns]
    return "".join(f"\n{_LIST_INDENT}{entry}" for entry in entries or [f"# - {example}"])


def _color_or_icon(place: str, deck: AutomaticDeck, is_forgiving: bool) -> list[str]:
    """The lines under `let` that give `card_color` or `card_icon`."""
    plan = deck.plan
    own, types = plan.places.get(place), plan.places.get("type")
    if is_forgiving and (deck.missing.values[place] or not _types_can_be_listed(deck)):
        comment = f"# The {place} that kitgen chooses for the card's type."
        if own:
            comment = f"# The {place} in the column {yaml_text(own.header)}, or one of kitgen's where that names none."
        return [comment, f"card_{place}: {_template(f'kit.auto.{place}')}"]

    plain: str = getattr(PLAIN_LOOK, place)
    if not (own or types):
        return [f"card_{place}: {yaml_text(plain)}"]
    if types is None:
        assert own
        return [f"card_{place}: {_template(f'{_field(own)} or {_literal(plain)}')}"]

    lines = [f"type_{place}s:" + ("  # their names are in docs/icons.md" if place == "icon" else "")]
    looks = {name.capitalize(): look for name, look in plan.looks.items()}
    lines += [f"  {yaml_text(name)}: {yaml_text(getattr(look, place))}" for name, look in looks.items()]
    lines.append(f"other_{place}: {yaml_text(getattr(OTHER_LOOK, place))}  # for a type that is not listed")

    choices = [_field(own)] if own else []
    choices += [f"type_{place}s.get({_field(types)})", f"type_{place}s.get({_field(types)}.capitalize())"]
    choices.append(f"other_{place}")
    if place == "color":
        lines.append('# The type is looked up as it is spelled, and then as "Spell" for "SPELL" or "spell".')
    return [*lines, f"card_{place}: {_template(' or '.join(choices))}"]


def _types_can_be_listed(deck: AutomaticDeck) -> bool:
    """Not where a type is a list, or reaches the layout respelled because it holds an unknown `:icon:`."""
    types = deck.plan.places.get("type")
    if types is None:
        return True
    icons = {icon for name in deck.plan.looks for icon in ICON_IN_TEXT.findall(name)}
    return types.holds_only_text and icons.isdisjoint(deck.missing.icons_in_text)


def _plain(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def _text(column: DataColumn) -> str:
    if column.separator:
        field = _field(column)
        joined = f"{field} | join({_literal(column.separator)})"
        if column.has_plain_rows:
            joined = f"{field} if {field} is string or {field} is number else {joined}"
        return _template(joined)
    if not column.bulleted:
        return _template(_field(column))
    entry = "entry.strip().splitlines() | join(', ')"
    return yaml_text(f"{{% for entry in {_field(column)} %}}<br>- {{{{ {entry} }}}}{{% endfor %}}")


def _field(column: DataColumn) -> str:
    """How a template names the column."""
    first, *keys = column.path
    field = first
    if first in _NAMES_IN_USE or not _is_plain_name(first):
        field = f"kit.item[{_literal(first)}]"
    for key in keys:
        field += f".{key}" if _is_plain_name(key) else f"[{_literal(key)}]"
    return field


def _is_plain_name(name: str) -> bool:
    """A word that a template can use as it stands, in any script."""
    return name.isidentifier() and name[0] != "_" and all(letter.isalnum() or letter == "_" for letter in name)


def _template(expression: str) -> str:
    return yaml_text(f"{{{{ {expression} }}}}")


def _constant(text: str) -> str:
    """Content is never run as a template, though here it stands in one."""
    if "{" in text or text in ("true", "false"):
        return _template(_literal(text))
    return yaml_text(text)


def _literal(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
