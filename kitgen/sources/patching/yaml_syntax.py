"""Splices for YAML: in lists of dashes, indented keys and brackets, and between `---` lines."""

import re
from collections.abc import Iterator

from kitgen.sources.patching.brackets import insert_in_brackets, remove_from_brackets
from kitgen.sources.patching.file_text import Splice
from kitgen.sources.patching.syntax import Syntax
from kitgen.sources.patching.tree import Entry, Step, TreePath, Value, entries, entry_at, entry_of, value_at
from kitgen.sources.patching.yaml_spelling import as_block, in_double_quotes, on_one_line

_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_ANCHOR = re.compile(r"(?P<before>^|[-:,\[{]\s*)&[\w-]+(?: +|(?P<line_break>\n *))", re.MULTILINE)
_BLOCK = re.compile(r"(?P<style>[|>])[-+0-9]*(?P<comment>.*)(?:\n\s*?(?P<indent> *)\S)?")
_DASH_BEFORE = re.compile(r"-(?:\s+#.*\n)*\s*\Z")
_DOCUMENT_LINE = re.compile(r"---[ \t]*\n")
_NARROWEST_FOLD = 78


class YamlSyntax(Syntax):
    def replace(self, path: TreePath, value: Value) -> Iterator[Splice]:
        at = entry_at(self.tree, path).value_at
        start, end = self._after_anchor(self.text.start(at)), self.text.end(at)
        old = self.text.text[start:end]
        gap = "" if old or self.text.text[start - 1].isspace() else " "
        for source in self._spellings(value, path[:-1], old):
            yield Splice(start, end, gap + source)

    def rename(self, path: TreePath, key: str) -> Iterator[Splice]:
        if at := entry_at(self.tree, path).key_at:
            source = on_one_line(key, self._in_brackets(path[:-1]), self.text.source(at))
            yield Splice(self.text.start(at), self.text.end(at), source)

    def insert(self, group: TreePath, after: Step | None, key: str | None, value: Value) -> Iterator[Splice]:
        name = "" if key is None else on_one_line(key, self._in_brackets(group)) + ":"
        if self._in_brackets(group):
            source = f"{name} {on_one_line(value, True)}".lstrip()
            yield insert_in_brackets(self.text, value_at(self.tree, group), after, source)
            return
        lead = name or ("-" if group else "---")
        if isinstance(value, dict) and value and after is not None and self._has_key_lines((*group, after)):
            yield from self._insert_lines(group, after, lead + self._key_lines_like((*group, after), value))
        for source in self._spellings(value, group):
            yield from self._insert_lines(group, after, f"{lead} {source}")

    def repeat(self, path: TreePath, key: str | None) -> Iterator[Splice]:
        group, entry = path[:-1], entry_at(self.tree, path)
        start, end = self._entry_start(group, entry), self.text.end(entry.at)
        source = self.text.text[start:end]
        if key is not None and entry.key_at:
            source = on_one_line(key, self._in_brackets(group)) + self.text.text[self.text.end(entry.key_at) : end]
        # A second anchor of one name would take over the aliases below it.
        source = _ANCHOR.sub(_without_anchor, source)
        if self._in_brackets(group):
            yield insert_in_brackets(self.text, value_at(self.tree, group), entry.step, source)
        else:
            yield from self._insert_lines(group, entry.step, source if group else f"---\n{source}")
        yield from self.insert(group, entry.step, key, entry.value)

    def remove(self, path: TreePath) -> Iterator[Splice]:
        group, entry = path[:-1], entry_at(self.tree, path)
        if self._in_brackets(group):
            yield from remove_from_brackets(self.text, value_at(self.tree, group), entry.step)
            return
        start, end, _ = self.text.whole_lines(self._entry_start(group, entry), self.text.end(entry.at))
        text = self.text.text
        if not group and (line := _DOCUMENT_LINE.match(text, end)):
            yield Splice(start, line.end(), "")
        if not group and text.endswith("---\n", 0, start):
            yield Splice(start - len("---\n"), end, "")
        if text.endswith("\n\n", 0, start) and text[end : end + 1] in ("\n", ""):
            yield Splice(start - 1, end, "")  # with one of the blank lines round it
        yield Splice(start, end, "")
        if group and len(entries(value_at(self.tree, group))) == 1 and entry.key_at is None:
            yield Splice(self._entry_start(group, entry), self.text.end(entry.at), "  []")

    def _spellings(self, value: Value, group: TreePath, old: str = "") -> Iterator[str]:
        """Of a value in this group, the one most like the old first."""
        in_brackets = self._in_brackets(group)
        block = _BLOCK.match(old)
        comment = block["comment"] if block else ""
        if isinstance(value, str) and not in_brackets and (block or ("\n" in value and not old.startswith('"'))):
            indent = len(block["indent"]) if block and block["indent"] else self._column(group) + 2
            if block and block["style"] == ">":
                width = max(_NARROWEST_FOLD, *map(len, old.split("\n")))
                yield from filter(None, [as_block(value, indent, width, comment)])
            yield from filter(None, [as_block(value, indent, None, comment)])
        yield on_one_line(value, in_brackets, old) + comment
        if isinstance(value, str):
            yield in_double_quotes(value) + comment

    def _insert_lines(self, group: TreePath, after: Step | None, source: str) -> Iterator[Splice]:
        """`source` begins at its dash or key. It is set off by a blank line where its neighbors are."""
        typed = entries(value_at(self.tree, group))
        if not typed:
            return
        indent = " " * self._column(group)
        if after is None:
            start = self._entry_start(group, typed[0])
            yield Splice(start, start, f"{source}\n{indent}")
            return
        is_spaced = len(typed) > 1 and self.text.text.startswith("\n\n", self.text.line_end(self.text.end(typed[0].at)))
        end = self.text.line_end(self.text.end(entry_of(value_at(self.tree, group), after).at))
        yield Splice(end, end, ("\n\n" if is_spaced else "\n") + indent + source)

    def _has_key_lines(self, path: TreePath) -> bool:
        value = value_at(self.tree, path)
        return isinstance(value, dict) and bool(entries(value)) and not self._in_brackets(path)

    def _key_lines_like(self, neighbor: TreePath, value: dict[str, Value]) -> str:
        """All that follows the dash, the key or the `---`."""
        column, group = self._column(neighbor), neighbor[:-1]
        lines = [f"{on_one_line(key, False)}: {on_one_line(each, False)}" for key, each in value.items()]
        new_line = "\n" + " " * column
        follows_dash = bool(group) and isinstance(neighbor[-1], int)
        return (" " * (column - self._column(group) - 1) if follows_dash else new_line) + new_line.join(lines)

    def _in_brackets(self, group: TreePath) -> bool:
        if not group:
            return False
        start = self._after_anchor(self.text.start(entry_at(self.tree, group).value_at))
        return self.text.text[start] in "[{" or self._in_brackets(group[:-1])

    def _column(self, group: TreePath) -> int:
        """Of its dashes or keys, counting from 0."""
        typed = entries(value_at(self.tree, group)) if group else []
        start = self._entry_start(group, typed[0]) if typed else 0
        return start - self.text.line_start(start)

    def _entry_start(self, group: TreePath, entry: Entry) -> int:
        """Of its dash, if it has one."""
        start = self.text.start(entry.at)
        if entry.key_at or not group or self._in_brackets(group):
            return start
        dash = _DASH_BEFORE.search(self.text.text, max(0, start - 1000), start)
        return dash.start() if dash else start

    def _after_anchor(self, start: int) -> int:
        found = _ANCHOR_OR_TAG.match(self.text.text, start)
        return found.end() if found else start


def _without_anchor(found: re.Match[str]) -> str:
    """What stood below an anchor moves up beside a dash, and stays below a key."""
    before, line_break = found["before"], found["line_break"]
    return before.rstrip(" ") + line_break if line_break and before.startswith(":") else before
