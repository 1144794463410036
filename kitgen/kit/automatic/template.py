"""The automatic layout written out for one data file, naming that file's own columns, for its designer to edit."""

import json
import re
from collections.abc import Iterator

from kitgen.kit.automatic.art import PLAIN_LOOK
from kitgen.kit.automatic.columns import Column
from kitgen.kit.automatic.deck import TEXT_VARIABLES, Automatic, as_typed, label
from kitgen.sources import bundled

_PLAIN = re.compile(r"\w(?:[\w .-]*\w)?")
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_TAKEN = (
    *TEXT_VARIABLES,
    *("picture", "emblem", "tone", "look", "looks", "figures", "lines", "lengths", "kit", "entry", "loop", "self"),
    *("all_figures", "all_lines"),
    *("and", "or", "not", "if", "else", "in", "is", "true", "false", "none"),
)
_LET = "\n  let:\n"
_MEASURES = """\
# Blank figures and lines are left out, and what remains is measured, to see how much room the picture can have.
figures: "{{ all_figures | selectattr('value', 'ne', '') | list }}"
lines: "{{ all_lines | selectattr('value', 'ne', '') | list }}"
lengths:
  title: "{{ title | length }}"
  body: "{{ body | length }}"
  picture: "{{ picture | length }}"
  prose: "{{ ((body ~ flavor) | length * (1 if body | length < 15 * body.split() | length else 2) + 5) // 10 * 10 }}"
  figures: "{{ figures | length }}"
  lines: "{{ lines | length }}"
"""


def editable_layout(made: Automatic, data_file: str, size: str | None) -> str:
    built_in = (bundled.LAYOUTS / "auto.yaml").read_text("utf-8")
    boxes = built_in.partition("\nsize: poker\n")[2]
    variables = "".join(f"    {line}\n" if line else "\n" for line in _variables(made))
    return (
        f'# How each card of {yaml_text(data_file)} is drawn. Lines under "let" say which column goes where.\n'
        '# Below them are the boxes: a "column" stacks its boxes downward, a "row" sets them side by side,\n'
        '# and a "stack" lays them over one another. Any box may name a column, between {{ and }}.\n'
        f"size: {yaml_text(size or 'poker')}\n" + boxes.replace(_LET, f"{_LET}{variables}\n", 1)
    )


def yaml_text(text: str) -> str:
    """The text as a YAML value, in quotes only where it needs them."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _variables(made: Automatic) -> Iterator[str]:
    plan = made.plan
    for name, role in TEXT_VARIABLES.items():
        yield f"{name}: {_text(plan.roles[role], made, name) if role in plan.roles else yaml_text('')}"
    for name, columns in (("all_figures", plan.figures), ("all_lines", plan.lines)):
        yield f"{name}:" if columns else f"{name}: []"
        for column in columns:
            yield f"  - {{label: {_constant(label(column))}, value: {_text(column, made)}}}"
    yield from _art(made)
    yield from _MEASURES.splitlines()


def _art(made: Automatic) -> Iterator[str]:
    plan = made.plan
    yield "# A color and an icon for each type, named in lower case. Icon names: docs/icons.md in kitgen's manual"
    yield "looks:"
    for name, look in (dict(plan.looks) | {"": PLAIN_LOOK}).items():
        yield f'  {yaml_text(name)}: {{color: "{look.color}", icon: {look.icon}}}'
    yield "look: \"{{ looks.get(kind.strip().lower(), looks['']) }}\""
    for name, role, otherwise in (
        ("tone", "color", "look.color"),
        ("emblem", "icon", "look.icon"),
        ("picture", "image", "''"),
    ):
        expression = otherwise
        if column := plan.roles.get(role):
            before, after = plan.around_picture if role == "image" else ("", "")
            field = _field(column)
            value = " ~ ".join(filter(None, (before and _literal(before), field, after and _literal(after))))
            unusable = ", ".join(map(_literal, ["", *made.unusable[column]]))
            expression = f"{otherwise} if {field} in [{unusable}] else {value}"
            if made.unusable[column]:
                yield f"# Each {role} in this list was not found. Take it off the list once it is there."
        yield f"{name}: {yaml_text('{{ ' + expression + ' }}' if expression != _literal('') else '')}"


def _text(column: Column, made: Automatic, variable: str = "") -> str:
    swaps = "".join(
        f" | replace({_literal(f':{name}:')}, {_literal(as_typed(name))})"
        for name in made.unknown_icons.get(column, ())
    )
    field = _field(column, variable)
    if column.bulleted:
        entry = f"entry.strip().splitlines() | join(', '){swaps}"
        return yaml_text(f"{{% for entry in {field} %}}<br>- {{{{ {entry} }}}}{{% endfor %}}")
    return yaml_text(f"{{{{ {field}{swaps} }}}}")


def _field(column: Column, variable: str = "") -> str:
    """How a template names the column. A variable of the layout's own may hide the plain name."""
    first, *rest = column.path
    plain = _NAME.fullmatch(first) and (first == variable or first not in _TAKEN)
    keys = (f".{key}" if _NAME.fullmatch(key) else f"[{_literal(key)}]" for key in rest)
    return (first if plain else f"kit.item[{_literal(first)}]") + "".join(keys)


def _constant(text: str) -> str:
    """Content is never run as a template, though here it stands in one."""
    return yaml_text(f"{{{{ {_literal(text)} }}}}" if "{" in text or text in ("true", "false") else text)


def _literal(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
