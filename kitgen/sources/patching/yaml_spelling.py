"""The ways to write a value in YAML."""

import re
import textwrap

import yaml

from kitgen.sources.patching.tree import Value

_NEEDS_ESCAPE = re.compile('["\\\\\n\t\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_UNUSUAL = re.compile("[\t\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r"""\A(?:[\s,\[\]{}#&*!|>'"%@`]|[-?:](?:\s|\Z)|---|\.\.\.|\Z)|:\s|\s#|[:\s]\Z|\n""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?:]")
_NUMBER_OR_FLAG = re.compile(r"[-+]?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")
_TEXT_TAG = "tag:yaml.org,2002:str"
_RESOLVER = yaml.resolver.Resolver()


def on_one_line(value: Value, in_brackets: bool, like: str = "") -> str:
    """`like` is the old value as it was written. Its quotes are kept where they will do."""
    if isinstance(value, dict):
        pairs = (f"{on_one_line(key, True)}: {on_one_line(each, True)}" for key, each in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(on_one_line(each, True) for each in value) + "]"
    if like.startswith("'") and "\n" not in value and not _UNUSUAL.search(value):
        return "'" + value.replace("'", "''") + "'"
    if not like.startswith(("'", '"')) and _can_be_plain(value, in_brackets, like):
        return value
    return in_double_quotes(value)


def in_double_quotes(text: str) -> str:
    return '"' + _NEEDS_ESCAPE.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}", text) + '"'


def _can_be_plain(text: str, in_brackets: bool, like: str) -> bool:
    if _NOT_PLAIN.search(text) or _UNUSUAL.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text)):
        return False
    # To kitgen `no` and `1:30` are text. Other programs that read the file would see false and 90.
    return bool(_NUMBER_OR_FLAG.fullmatch(text)) or _tag(text) in (_TEXT_TAG, like and _tag(like))


def _tag(text: str) -> str:
    return str(_RESOLVER.resolve(yaml.ScalarNode, text, (True, False)))  # type: ignore[no-untyped-call]


def as_block(text: str, indent: int, folded_at: int | None = None, comment: str = "") -> str | None:
    """Under a `|`, or under a `>` with lines of the given width. None for text that a block cannot hold."""
    body = text.removesuffix("\n")
    if not body.strip() or body[0].isspace() or body.endswith("\n") or _UNUSUAL.search(body):
        return None
    lines = body.split("\n")
    if folded_at is not None:
        lines = [part for line in lines for part in ("", *_wrapped(line, folded_at - indent))][1:]
    header = ("|" if folded_at is None else ">") + ("" if text.endswith("\n") else "-") + comment
    return "\n".join([header, *(" " * indent + line if line else "" for line in lines)])


def _wrapped(line: str, width: int) -> list[str]:
    if line != " ".join(line.split()):
        return [line]  # wrapping would lose some of its spaces
    return textwrap.wrap(line, max(width, 20), break_long_words=False, break_on_hyphens=False)
