"""Why a value that YAML shares between items cannot be edited in one of them."""

import re

from kitgen.kit.editing.typed_item import TypedItem
from kitgen.model.problems import BadValue, Location
from kitgen.sources.patching.tree import TreePath, entry_of, lies_in, value_at

_ANCHOR = re.compile(r"&([\w-]+)\s")


def alias_refusal(item: TypedItem, path: TreePath) -> BadValue | None:
    """For a value that comes from an alias or a merge, or that an alias repeats elsewhere."""
    if item.file.is_table:
        return None
    group, text = item.value, item.file.text
    for step in path:
        if value_at(group, (step,)) is None:
            return None
        entry = entry_of(group, step)
        if not lies_in(entry.at, group.location):
            return BadValue('this comes from another item, through "<<"', f"edit it at {entry.value_at}")
        start = text.start(entry.value_at)
        if text.text.startswith("*", start):
            alias = text.source(entry.value_at)
            anchors = list(re.finditer(rf"&{re.escape(alias[1:])}\s", text.text[:start]))
            line = text.text.count("\n", 0, anchors[-1].start()) + 1 if anchors else None
            return BadValue(f"this comes from the alias {alias}", f"edit it at {Location(item.file.name, line)}")
        if (anchor := _ANCHOR.match(text.text, start)) and _has_alias(item, anchor):
            return BadValue(f"the alias *{anchor[1]} repeats this elsewhere", f"edit it at {entry.at}")
        group = entry.value
    return None


def shared_part(item: TypedItem) -> str | None:
    """Words for the first alias that repeats the item or a part of it."""
    if item.file.is_table:
        return None
    text = item.file.text
    anchors = _ANCHOR.finditer(text.text, text.start(item.location), text.end(item.location))
    name = next((anchor[1] for anchor in anchors if _has_alias(item, anchor)), None)
    return name and f"the alias *{name} repeats some of this one elsewhere"


def _has_alias(item: TypedItem, anchor: re.Match[str]) -> bool:
    alias = re.compile(rf"[-:,\[]\s*\*{re.escape(anchor[1])}(?![^\s,\]}}])")
    return bool(alias.search(item.file.text.text, anchor.end()))
