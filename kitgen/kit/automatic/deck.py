"""Each card's values for layouts/auto.yaml, with a note on what was chosen and a warning for what was not found."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.art.lucide_icons import icon_hint
from kitgen.kit.automatic.art import ICON_IN_TEXT, PLAIN_LOOK, Art
from kitgen.kit.automatic.columns import Column, read_columns
from kitgen.kit.automatic.plan import Plan, is_color, make_plan
from kitgen.kit.fields import FieldPath
from kitgen.model.problems import Location, Problem, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.sources.files import KitFiles
from kitgen.sources.usual_names import folded

TEXT_VARIABLES = {"title": "name", "kind": "type", "body": "text", "flavor": "flavor", "code": "id"}
"""The layout's variables that hold a column's text, each with that column's role."""

_MAYBE_COUNTS = ("duplication", "amount", "number", "num", "anzahl", "menge", "cantidad", "quantite", "ilosc", "枚数")
_MOST_WARNINGS = 20


@dataclass(frozen=True)
class Automatic:
    plan: Plan
    cards: list[Record]
    problems: list[Problem]
    unusable: Mapping[Column, Mapping[str, Location]]
    """The values that name no picture, icon or color, in the columns that should."""
    unknown_icons: Mapping[Column, Mapping[str, Location]]
    """The `:names:` in each column's text that are no icon."""

    @property
    def columns(self) -> dict[str, str]:
        return {role: column.header for role, column in self.plan.roles.items()}


def automatic_deck(rows: Items, paths: Mapping[str, FieldPath], given: Mapping[str, str], files: KitFiles) -> Automatic:
    """`given` is our names to the file's headers, as far as the user has said."""
    art = Art(files)
    problems: list[Problem] = []
    plan = make_plan(read_columns(rows, paths), len(rows), given, art, problems)
    problems.insert(0, _choices(plan, Location(rows.location.file)))
    unusable = _unusable(plan, art, problems)
    texts = {name: plan.roles[role] for name, role in TEXT_VARIABLES.items() if role in plan.roles}
    unknown_icons = _unknown_icons([*texts.values(), *plan.figures, *plan.lines], art, problems)

    def text(column: Column, index: int) -> str:
        value = column.values[index]
        return ICON_IN_TEXT.sub(lambda icon: _icon_or_typed(icon, art), value) if column in unknown_icons else value

    blank = dict.fromkeys([*TEXT_VARIABLES, "picture"], "")
    cards = [Record(row.location) for row in rows]
    types = plan.roles["type"].values if "type" in plan.roles else {}
    for index, card in enumerate(cards):
        look = plan.looks.get(types.get(index, "").strip().lower(), PLAIN_LOOK)
        card.update(blank, tone=look.color, emblem=look.icon, figures=[], lines=[])
    for name, column in texts.items():
        for index in column.values:
            cards[index].put(name, text(column, index), column.places[index])
    for name, role in (("picture", "image"), ("emblem", "icon"), ("tone", "color")):
        before, after = plan.around_picture if role == "image" else ("", "")
        for index, value in plan.roles[role].values.items() if role in plan.roles else ():
            if value not in unusable[plan.roles[role]]:
                cards[index].put(name, before + value + after, plan.roles[role].places[index])
    for name, columns in (("figures", plan.figures), ("lines", plan.lines)):
        for column in columns:
            shown = label(column)
            for index in column.values:
                cards[index][name].append({"label": shown, "value": text(column, index)})
    for card in cards:
        card["lengths"] = _lengths(card)
    return Automatic(plan, cards, problems, unusable, unknown_icons)


def _lengths(card: Record) -> dict[str, int]:
    """What template.py works out in an editable layout, at a fraction of the cost.

    They are coarse so that many cards share them, and the layout's sums on them are done once.
    """
    body = card["body"]
    # Text with few spaces is taken to be Chinese or Japanese, whose letters are twice as wide.
    letters = (len(body) + len(card["flavor"])) * (1 if len(body) < 15 * len(body.split()) else 2)
    return {
        "title": len(card["title"]),
        "body": min(len(body), 1),
        "picture": min(len(card["picture"]), 1),
        "prose": (letters + 5) // 10 * 10,
        "figures": len(card["figures"]),
        "lines": len(card["lines"]),
    }


def as_typed(icon: str) -> str:
    """Markup that prints `:icon:` itself."""
    return f":<b></b>{icon}:"


def label(column: Column) -> str:
    text = column.label.rstrip(":") or column.label
    return ICON_IN_TEXT.sub(lambda icon: as_typed(icon[1]), text.capitalize() if text.islower() else text)


def _icon_or_typed(icon: re.Match[str], art: Art) -> str:
    return icon[0] if art.has_icon(icon[1]) else as_typed(icon[1])


def _choices(plan: Plan, at: Location) -> Problem:
    order = ("name", "text", "type", "image", "icon", "color", "flavor", "copies", "id")
    parts = [f"{role} from {quoted(plan.roles[role].header, 30)}" for role in order if role in plan.roles]
    for what, columns in (("figures", plan.figures), ("lines", plan.lines)):
        if columns:
            names = [quoted(column.header, 30) for column in columns[:12]] + ["…"] * (len(columns) > 12)
            parts.append(f"{what} {', '.join(names)}")
    example = "name=HEADER"
    if "copies" not in plan.roles:
        parts.append("one copy of each")
        counts = (column.header for column in plan.figures if folded(column.header) in _MAYBE_COUNTS)
        example = f"copies={next(counts, 'HEADER')}"
    hint = f'to change that, add --column {example} (in a kit, "columns:" in its deck)'
    return note("automatic-layout", "the automatic layout takes " + "; ".join(parts), at, hint)


def _unusable(plan: Plan, art: Art, problems: list[Problem]) -> dict[Column, dict[str, Location]]:
    before, after = plan.around_picture
    checks = (
        ("image", "missing-image", lambda value: art.has_picture(before + value + after)),
        ("icon", "missing-icon", art.has_icon),
        ("color", "bad-color", is_color),
    )
    unusable: dict[Column, dict[str, Location]] = {}
    for role, code, usable in checks:
        if (column := plan.roles.get(role)) is None:
            continue
        bad = unusable[column] = {}
        for index, value in column.values.items():
            if value not in bad and not usable(value):
                bad[value] = column.places[index]
        for count, (value, at) in enumerate(list(bad.items())[:_MOST_WARNINGS], 1):
            more = f" (nor {len(bad) - count:,} more)" if count == _MOST_WARNINGS < len(bad) else ""
            hint = 'write it as "#0b6bb5" or navy'
            if role != "color":
                hint = art.why_missing(before + value + after) if role == "image" else _icon_hint(value, art)
            problems.append(warning(code, f"there is no {role} {quoted(value)}{more}; printed without it", at, hint))
    return unusable


def _unknown_icons(columns: list[Column], art: Art, problems: list[Problem]) -> dict[Column, dict[str, Location]]:
    unknown: dict[Column, dict[str, Location]] = {}
    for column in columns:
        for index, value in column.values.items():
            for name in ICON_IN_TEXT.findall(value) if ":" in value else ():
                if not art.has_icon(name):
                    unknown.setdefault(column, {}).setdefault(name, column.places[index])
    for name, at in [pair for names in unknown.values() for pair in names.items()][:_MOST_WARNINGS]:
        message = f"there is no icon {quoted(name)}, so {quoted(f':{name}:')} prints as typed"
        problems.append(warning("missing-icon", message, at, _icon_hint(name, art)))
    return unknown


def _icon_hint(name: str, art: Art) -> str:
    return icon_hint(name, art.icons).text
