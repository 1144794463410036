"""Checks the boxes of one layout, with its parts, and compiles them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.run import Palette
from kitgen.expressions.value import FieldPath, Source, compile_value, is_template
from kitgen.layout.template import css, keys, kinds, map_keys
from kitgen.layout.template.box import Box, Part, Setting
from kitgen.layout.template.box_inputs import BoxInputs
from kitgen.layout.template.files import LayoutFiles, merged
from kitgen.layout.template.table_rows import as_row
from kitgen.model.limits import LAYOUT_ENTRIES, TEMPLATE_CHARACTERS
from kitgen.model.problems import BadValue, KitError, Location, Problem, error, quoted, unknown_name
from kitgen.model.records import Items, Record
from kitgen.schema.kinds import Kind

_MOST_PROBLEMS = 200
_RUNNING_FACTS = (("kit", "piece", "number"), ("kit", "piece", "envelope"), ("kit", "deck", "count"))
_IDLE_IN_A_LINE = {"anchor": 'put the box in a stack, or use "align_self" and "justify"'}
_IDLE_KEYS = {
    "row": {**_IDLE_IN_A_LINE, "space_before": 'use "margin"'},
    "stack": {"align_self": 'place it with "anchor"', "space_before": 'use "margin"'},
    "first_fit": dict.fromkeys(("anchor", "align_self", "grow", "space_before"), 'put it beside "first_fit"'),
}
"""The keys that do nothing on a box inside one of these, each with a hint."""


class Compiler:
    def __init__(self, files: LayoutFiles, palette: Palette) -> None:
        self._files = files
        self._palette = palette
        self._parts: dict[str, Part | None] = {}
        self._refused: dict[tuple[str, Location], list[Problem]] = {}
        self._waiting: list[Box] = []
        self._entries = 0
        self.inputs = BoxInputs(self._parts)
        self.styles: dict[str, Record] = {}
        self.changes: dict[str, Record] = {}
        self.ids: set[str] = set()
        self.problems: list[Problem] = []
        self.reads_running_fact = False
        """Some template compiled so far reads a piece's number or envelope, or its deck's count."""
        self.paths_to_lists: set[FieldPath] = set()
        """Those paths of the templates compiled so far that lead to `kit.lists`, or into it."""
        self.names_part_by_template = False
        """So that further parts may be compiled as pieces ask for them."""
        self.has_fields = False
        """Some box compiled so far could be a form field."""
        self.may_continue = False
        """Some box could go on to a further leaf. One that uses a part named by a template counts as such."""

    def report(self, code: str, message: str, at: Location, hint: str = "") -> None:
        self.add_problem(error(code, message, at, hint))

    def add_problem(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= _MOST_PROBLEMS:
            raise KitError(self.problems)

    def _count_entry(self, at: Location) -> None:
        self._entries += 1
        if self._entries > LAYOUT_ENTRIES:
            fault = past_limit("boxes and templates in a layout", LAYOUT_ENTRIES)
            raise KitError([*self.problems, fault.at(at)])

    def mapping(self, raw: Any, at: Location, what: str, known: Iterable[str] | None = None) -> Record:
        """The mapping that should stand here, without its unknown keys; an empty one if it is something else."""
        if not isinstance(raw, Record):
            if raw != "":
                hint = 'write each as "key: value"'
                if what == "a box" and isinstance(raw, Items):
                    hint = 'put a list of boxes under "column:", "row:" or "stack:"'
                elif what == "a box":
                    hint = f"for a text, write {{text: {quoted(raw)}}}"
                self.report("bad-value", f"{what} should be keys with values", at, hint)
            return Record(at)
        unknown = [key for key in raw if key not in known] if known is not None else []
        for key in unknown:
            problem = unknown_name("unknown-key", f"{what} has no key {quoted(key)}", raw.key_at(key), key, known or ())
            if what in ("a box", "a style") and (hint := css.key_hint(key)):
                problem = replace(problem, hint=hint, suggestion=None)
            if what == "a box" and "use" in raw:
                problem = replace(problem, hint=f'an argument of the part goes under "with"; or else, {problem.hint}')
            self.add_problem(problem)
        return merged(raw, without=unknown) if unknown else raw

    def setting(self, record: Record, key: str, kind: Kind[object] = kinds.DATA) -> Setting | None:
        if key not in record:
            return None
        self._count_entry(record.at(key))
        source = Source(record[key], record.at(key))
        try:
            value = compile_value(record[key])._replace(source=source)
        except Fault as fault:
            self.add_problem(fault.at(source.entry_with(fault).location))
            return None
        setting = Setting(key, value, kind, record.at(key))
        self.reads_running_fact |= _reads_running_fact(setting)
        self.paths_to_lists.update(path for path in value.reads if path[:2] in (("kit",), ("kit", "lists")))
        return setting

    def tree(self, raw: Any, at: Location) -> Box:
        """Compiles a box and every part that it names."""
        box = self._box(raw, at)
        while self._waiting:  # one after another, so that a long chain of parts cannot exhaust the stack
            user = self._waiting.pop()
            if part := self._part(user.fixed["use"], user.locations["use"]):
                self.problems += unknown_arguments(user, user.fixed["use"], part)
        return box

    def part(self, name: str, at: Location) -> Part:
        """A part, perhaps one that a template has only now named. Raises KitError."""
        if part := self._parts.get(name):
            return part
        if (name, at) in self._refused:
            raise KitError(self._refused[name, at])
        self._parts.pop(name, None)
        known = len(self.problems)
        part = self._part(name, at)
        found, self.problems = self.problems[known:], self.problems[:known]
        if part is None or found:
            self._parts[name], self._refused[name, at] = None, found
            raise KitError(found)
        return part

    def part_names(self) -> list[str]:
        return list(self._parts)

    def _part(self, name: str, at: Location) -> Part | None:
        if name not in self._parts:
            self._parts[name] = None
            try:
                layers = [self.mapping(raw, place, "a part", keys.PART) for raw, place in self._files.part(name, at)]
            except KitError as failure:
                self.problems += failure.problems
                return None
            # A kit's own part takes the arguments of the built-in one that it replaces, whether it uses them or not.
            params = merged(*(self.mapping(it.get("params", ""), it.at("params"), "params") for it in layers[::-1]))
            if "box" not in layers[0]:
                self.report("missing-field", "a part needs a box", layers[0].location, 'add "box:" and what it draws')
            box = self._box(layers[0].get("box", ""), layers[0].at("box"))
            defaults = self._variables(params)
            self._parts[name] = Part({setting.key: setting for setting in defaults}, box)
        return self._parts[name]

    def _box(self, raw: Any, at: Location) -> Box:
        self._count_entry(at)
        record = self.mapping(raw, at, "a box", keys.BOX)
        name = str(record.get("id", ""))
        self.ids.add(name)
        if name in self.changes:
            # The change is set aside meanwhile: one that holds a box with the same id would otherwise never end.
            change = self.changes.pop(name)
            box = self._compiled(_changed(record, change))
            self.changes[name] = change
        else:
            box = self._compiled(record)
        # An unknown key may have been meant as `each` or `let`, without which all inside would seem wrong too.
        return box if record is raw else Box(at)

    def _compiled(self, record: Record) -> Box:
        contents = [key for key in record if key in keys.CONTENT]
        for extra in contents[1:]:
            hint = f"make {extra} a box of its own, inside a row, column or stack"
            self.report("bad-box", f"this box has both {contents[0]} and {extra}", record.key_at(extra), hint)
        box = Box(record.location, contents[0] if contents else None)
        for key in record:
            if not _goes_with(key, box.content):
                hint = f"it goes with {', '.join(keys.only_with(key))}"
                if key == "align" and box.content == "text":
                    hint = '"text_align" places text across its box, and "justify" down it'
                self.report("bad-box", f"{key} does nothing on this box", record.key_at(key), hint)
        styled = merged(*self._styles_of(record), record)
        box.locations = styled.locations
        for key in styled:
            if key in keys.PROPERTIES and _goes_with(key, box.content):
                self.add(box, styled, key, keys.PROPERTIES[key].kind)
        box.sets_text = any(key in keys.INHERITED for key in styled)
        self._add_content(box, record)
        known = len(self.problems)
        self._add_structure(box, record)
        if len(self.problems) > known:
            return Box(record.location)
        if box.content == "piece":  # the piece that it shows may read them
            self.reads_running_fact = True
        self.may_continue |= box.fixed.get("overflow") == "continue"
        self.may_continue |= any(setting.key in ("overflow", "use") for setting in box.settings)
        self.names_part_by_template |= any(setting.key == "use" for setting in box.settings)
        self.has_fields |= box.content in ("field", "pips")
        return box

    def add(self, box: Box, record: Record, key: str, kind: Kind[object]) -> None:
        """Reads a key now if its value is fixed, or else compiles it."""
        raw = record[key]
        if not isinstance(raw, str) and (kind is kinds.TEXT or kinds.takes_one_value(kind)):
            self.report(
                "bad-value", f"{key} takes one value", record.at(key), "put it in quotes if it is meant as text"
            )
        elif is_template(raw):
            if setting := self.setting(record, key, kind):
                box.settings.append(setting)
        elif raw != "":
            try:
                box.fixed[key] = kind.parse(raw, self._palette.color)
            except ValueError as failure:
                fault = bad_value(key, raw, failure)
                self.add_problem(fault.at(record.at(key)))
            except Fault as limit:
                self.add_problem(limit.at(record.at(key)))

    def _add_content(self, box: Box, record: Record) -> None:
        if box.content is None:
            return
        key, raw = box.content, record[box.content]
        if key == "map":
            self._add_map(box, self.mapping(raw, record.at(key), key, (*map_keys.VALUES, *map_keys.BOXES)))
        elif key in ("row", "column", "stack", "first_fit") or (key == "table" and isinstance(raw, Items)):
            self._add_children(box, key, raw, record.at(key))
        else:
            self.add(box, record, key, keys.CONTENT[key].kind)
            if "use" in box.fixed:
                self._waiting.append(box)

    def _add_map(self, box: Box, fields: Record) -> None:
        box.locations = box.locations | {f"map.{name}": at for name, at in fields.locations.items()}
        for name in fields:
            if name in map_keys.BOXES:
                box.slots[name] = self._box(fields[name], fields.at(name))
            elif setting := self.setting(fields, name, map_keys.VALUES[name]):
                box.settings.append(setting._replace(key=f"map.{name}"))

    def _add_children(self, box: Box, key: str, raw: Any, at: Location) -> None:
        if not isinstance(raw, Items):
            if raw != "":
                self.report("bad-value", f"{key} should be a list of boxes", at, 'start each with "- "')
            return
        children = (as_row(child) if key == "table" else child for child in raw)
        box.children = [self._box(child, raw.at(index)) for index, child in enumerate(children)]
        for idle, hint in _IDLE_KEYS.get(key, _IDLE_IN_A_LINE).items():
            for child in raw:
                if isinstance(child, Record) and idle in child:
                    self.report("bad-box", f"{idle} does nothing in a {key}", child.key_at(idle), hint)

    def _add_structure(self, box: Box, record: Record) -> None:
        box.each = self.setting(record, "each")
        box.when = self.setting(record, "when")
        for key in ("each", "when"):
            if _lacks_braces(raw := record.get(key)):
                hint = f'write {key}: "{{{{ {" ".join(re.sub("[{}]", "", str(raw)).split())[:100]} }}}}"'
                self.report("bad-value", f"{key}: only what is between {{{{ }}}} is worked out", record.at(key), hint)
        if "as" in record and self._is_variable(record["as"], record.at("as")):
            box.entry_name = record["as"]
        if "let" in record:
            box.let = self._variables(self.mapping(record["let"], record.at("let"), "let"))
        if "cell" in record:
            box.slots["cell"] = self._box(record["cell"], record.at("cell"))
            if box.content == "use":
                self.report("bad-box", "cell does nothing on this box", record.key_at("cell"), "it goes with cells")
        if "with" in record:
            box.arguments = self._variables(self.mapping(record["with"], record.at("with"), "with"))

    def _variables(self, record: Record) -> list[Setting]:
        names = [name for name in record if self._is_variable(name, record.key_at(name))]
        return [setting for name in names if (setting := self.setting(record, name))]

    def _is_variable(self, name: Any, at: Location) -> bool:
        if isinstance(name, str) and name.isidentifier() and name != "kit":
            return True
        self.report("bad-value", f"{quoted(name)} cannot name a variable", at, 'use one word, other than "kit"')
        return False

    def _styles_of(self, record: Record) -> list[Record]:
        raw = record.get("style", "")
        names = raw.split() if isinstance(raw, str) else [str(name) for name in raw]
        for name in names:
            if name not in self.styles:
                message = f"there is no style {quoted(name)}"
                self.add_problem(unknown_name("unknown-style", message, record.at("style"), name, self.styles))
        return [self.styles[name] for name in names if name in self.styles]


def bad_value(key: str, raw: Any, failure: ValueError) -> Fault:
    """The fault in a value that its key cannot take."""
    bad = failure if isinstance(failure, BadValue) else BadValue(str(failure))
    meaning = keys.BOX[key].meaning(key) if key in keys.BOX else ""
    return Fault("bad-value", f"{key}: {bad.message}", css.value_hint(key, raw) or bad.hint or meaning, bad.suggestion)


def unknown_arguments(user: Box, name: str, part: Part) -> list[Problem]:
    return [
        unknown_name("unknown-key", f"the part {quoted(name)} takes no {quoted(key)}", at, key, part.params)
        for key, _, _, at in user.arguments
        if key not in part.params
    ]


def _lacks_braces(raw: Any) -> bool:
    """`when: cost > 5` and `when: "{{ cost }} > 5"` are mere text, and would be true on every piece."""
    if not isinstance(raw, str) or "{%" in raw or len(raw) > TEMPLATE_CHARACTERS:
        return False
    if is_template(raw):
        between = raw.partition("}}")[2].partition("{{")[0]
        return "}}" in raw and bool((raw.partition("{{")[0] + between + raw.rpartition("}}")[2]).strip())
    return not re.fullmatch(r"true|false|yes|no|[0-9]*", raw.strip().lower())


def _changed(record: Record, change: Record) -> Record:
    content = next((key for key in change if key in keys.CONTENT), None)
    replaced = [key for key in record if content and (key in keys.CONTENT or not _goes_with(key, content))]
    return merged(merged(record, without=replaced), change)


def _goes_with(key: str, content: str | None) -> bool:
    only_with = keys.only_with(key)
    return not only_with or content in only_with or content == "use"


def _reads_running_fact(setting: Setting) -> bool:
    """Reading something that holds one, such as `kit.piece`, counts too."""
    return any(path[: len(fact)] == fact[: len(path)] for path in setting.value.reads for fact in _RUNNING_FACTS)
