"""Markdown's blocks as plain data for a layout. Each has a `kind`, which names the part that draws it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from kitgen.games.wording import Data
from kitgen.kit.documents import pictures
from kitgen.kit.documents.inline import InlineReader
from kitgen.kit.documents.manuscript import Manuscript, words_of
from kitgen.kit.documents.parser import KIT_MARKUP
from kitgen.model.limits import LIST_DEPTH
from kitgen.model.problems import error, note, quoted, refusal
from kitgen.model.spans import made_from
from kitgen.text.markup import raw

_STANDS_FOR = {
    **dict.fromkeys(("[toc]", "[[toc]]", "[[_toc_]]"), "contents"),
    **dict.fromkeys(("\\newpage", "\\pagebreak"), "page-break"),
}
"""Paragraphs that other Markdown programs take for commands."""
_TASK = re.compile(r"\[([ xX])\] ")
_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\]\s*", re.IGNORECASE)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_HEADING_ID = re.compile(r" *\{#([\w-]+)\}$")
_WORDS_OF_A_HEADING = ("text", "text_special", "code_inline", KIT_MARKUP)


class BlockReader:
    def __init__(self, parser: MarkdownIt, env: dict[str, Any], manuscript: Manuscript) -> None:
        """`env` is what the parser noted of the file: its definitions of links and footnotes."""
        self._parser = parser
        self._env = env
        self._manuscript = manuscript
        self._depth = 0
        self.footnotes: list[Node] = []
        self.definitions: list[Node] = []

    def blocks(self, nodes: Sequence[Node]) -> list[Data]:
        """Raises KitError past the limit of depth."""
        if self._depth > LIST_DEPTH and nodes:
            message = f"this is past the limit of {LIST_DEPTH} lists and quotes inside one another"
            raise refusal("limit", message, self._manuscript.at(lines_of(nodes[0])[0]), "indent it less")
        self._depth += 1
        blocks: list[Data] = []
        for node in nodes:
            found = list(self._read(node))
            blocks += found
            if self._depth > 1 and any(block["kind"] == "page-break" for block in found):
                message = "a page break does nothing inside a list, quote or footnote"
                at = self._manuscript.at(lines_of(node)[0])
                self._manuscript.problems.append(error("bad-value", message, at, "put it alone, with no indent"))
            if any(block["kind"] != "page-break" for block in found):
                self._manuscript.anchors.clear()  # only a heading can be linked to
        self._depth -= 1
        return _linked(blocks)

    def _read(self, node: Node) -> Iterable[Data]:
        match node.type:
            case "paragraph" if kind := _STANDS_FOR.get(node.children[0].content.lower()):
                return [{"kind": kind}]
            case "paragraph":
                self._check_pictures_among_words(node)
                return self._as_blocks(self._inline(node, "this paragraph"))
            case "heading":
                return self._heading(node)
            case "html_block":
                tokens = self._parser.parseInline(node.content, self._env)[0].children or ()
                return self._as_blocks(InlineReader(self._manuscript, *lines_of(node), "this text").read(tokens))
            case "bullet_list" | "ordered_list":
                return [self._list(node)]
            case "blockquote":
                return [self._quote(node)]
            case "table":
                return [self._table(node)]
            case "fence" | "code_block":
                text = raw(_with_fixed_spaces(node.content.rstrip("\n")))
                return [{"kind": "code", "text": self._manuscript.spanned(text, "this code", *lines_of(node))}]
            case "hr":
                return [{"kind": "rule"}]
            case "footnote_reference":
                self.footnotes.append(node)
            case "definition":
                self.definitions.append(node)
        return []

    def _inline(self, node: Node, what: str, lines: tuple[int, int] | None = None) -> list[Data]:
        tokens = node.children[0].to_tokens()[0].children or ()
        return InlineReader(self._manuscript, *(lines or lines_of(node)), what).read(tokens)

    def _check_pictures_among_words(self, node: Node) -> None:
        """A browser sets such a picture in the line, so its author expects that."""
        first, last = lines_of(node)
        for picture in _pictures_among_words(node.children[0].children):
            address = str(picture.attrs["src"])
            if not pictures.is_own_icon(address, self._manuscript):
                message = "this picture cannot stand in a line of text, so it parts the sentence in two"
                hint = "put it before or after the words; in a line, use an :icon: or a file in icons/"
                at = self._manuscript.at(first, address, last)
                self._manuscript.problems.append(note("split-sentence", message, at, hint))

    def _as_blocks(self, found: Sequence[Data]) -> Iterator[Data]:
        """Pictures that follow each other stand side by side. One that opens a paragraph stands beside its words."""
        if [each["kind"] for each in found] == ["picture", "paragraph"]:
            yield {"kind": "beside", "picture": found[0], "text": found[1]["text"]}
            return
        for kind, alike in groupby(found, lambda each: each["kind"]):
            if kind == "picture":
                yield {"kind": "pictures", "pictures": list(alike)}
            elif kind == "heading":
                yield from (each | {"target": self._manuscript.new_target(words_of(each["text"]))} for each in alike)
            else:
                yield from alike

    def _heading(self, node: Node) -> Iterator[Data]:
        """A picture in it comes after it."""
        found = self._inline(node, "this heading")
        if text := _joined(found, " "):
            typed = "".join(each.content for each in node.children[0].walk() if each.type in _WORDS_OF_A_HEADING)
            if own_id := _HEADING_ID.search(text):
                self._manuscript.anchors.append(own_id[1])
                text = made_from(text[: own_id.start()], text)
            target = self._manuscript.new_target(_HEADING_ID.sub("", typed).strip())
            yield {"kind": "heading", "text": text, "level": int(node.tag[1]), "target": target}
        yield from self._as_blocks([each for each in found if "text" not in each])

    def _list(self, node: Node) -> Data:
        is_numbered = node.type == "ordered_list"
        items = []
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            blocks = self.blocks(item.children)
            task = _take_opening(blocks, _TASK)
            ticked = None if task is None else task != " "
            items.append({"number": number if is_numbered else None, "ticked": ticked, "blocks": blocks})
        is_loose = any(each.type == "paragraph" and not each.hidden for item in node.children for each in item.children)
        return {"kind": "list", "entries": items, "numbered": is_numbered, "loose": is_loose}

    def _quote(self, node: Node) -> Data:
        blocks = self.blocks(node.children)
        alert = _take_opening(blocks, _ALERT)
        return {"kind": "quote", "alert": (alert or "").lower(), "blocks": blocks}

    def _table(self, node: Node) -> Data:
        rows = []
        for row in (row for section in node.children for row in section.children):
            self._check_cells(row)
            rows.append([self._cell(cell, lines_of(row)) for cell in row.children])
        has_header = any(cell["text"] or cell["pictures"] for cell in rows[0])
        return {"kind": "table", "header": rows[0] if has_header else [], "rows": rows[1:]}

    def _cell(self, node: Node, lines: tuple[int, int]) -> Data:
        found = self._inline(node, "this cell", lines)
        if any(each["kind"] != "picture" and "text" not in each for each in found):
            message = "a cell of a table holds only words and pictures"
            self._manuscript.problems.append(error("bad-value", message, self._manuscript.at(lines[0]), "move it out"))
        return {
            "text": _joined(found, "<br>"),
            "pictures": [each for each in found if each["kind"] == "picture"],
            "align": str(node.attrs.get("style", "")).removeprefix("text-align:") or "start",
        }

    def _check_cells(self, row: Node) -> None:
        """Markdown drops the cells that its header has no column for."""
        line, _ = lines_of(row)
        typed = self._manuscript.lines[line].lstrip("> \t").removeprefix("|")
        is_header = row.children[0].type == "th"
        if not is_header and (lost := "".join(_CELL_BORDER.split(typed)[len(row.children) :]).strip()):
            message = f"this row has more cells than the table's {len(row.children)} columns, so {quoted(lost)} is lost"
            hint = "add a column to the header, or write \\| for a bar inside a cell"
            self._manuscript.problems.append(error("extra-cells", message, self._manuscript.at(line, lost), hint))


def lines_of(node: Node) -> tuple[int, int]:
    """Its first and last, counted from 0."""
    first, after = node.map or (0, 1)
    return first, max(first, after - 1)


def _pictures_among_words(parts: Sequence[Node]) -> Iterator[Node]:
    """Those with words before and after them in one typed line."""
    for _, alike in groupby(parts, lambda part: part.type in ("softbreak", "hardbreak")):
        line = list(alike)
        if worded := [index for index, part in enumerate(line) if _has_words(part)]:
            yield from (part for part in line[worded[0] : worded[-1]] if part.type == "image")


def _has_words(node: Node) -> bool:
    """A picture's options are none."""
    typed = "".join(each.content for each in node.walk() if each.type == "text")
    return node.type != "image" and any(letter.isalnum() for letter in pictures.OPTIONS.sub("", typed))


def _linked(blocks: Iterable[Data]) -> list[Data]:
    """Tells each block whether it starts a page, and whether it leads in to the next: "You need:"."""
    linked: list[Data] = []
    starts_page = False
    for block in blocks:
        if block["kind"] != "page-break":
            if linked and linked[-1]["kind"] == "paragraph" and block["kind"] not in ("paragraph", "heading"):
                linked[-1]["leads_in"] = words_of(linked[-1]["text"]).endswith((":", "："))
            linked.append(block | {"new_page": starts_page, "leads_in": False})
        starts_page = block["kind"] == "page-break"
    return linked


def _joined(found: Sequence[Data], between: str) -> str:
    texts = [each["text"] for each in found if "text" in each]
    return made_from(between.join(texts), *texts[:1])


def _take_opening(blocks: list[Data], pattern: re.Pattern[str]) -> str | None:
    """If the first paragraph opens so, takes that off it, and gives the pattern's group."""
    found = pattern.match(blocks[0]["text"]) if blocks and blocks[0]["kind"] == "paragraph" else None
    if found is None:
        return None
    blocks[0]["text"] = made_from(blocks[0]["text"][found.end() :], blocks[0]["text"])
    if not blocks[0]["text"]:
        del blocks[0]
    return found[1]


def _with_fixed_spaces(code: str) -> str:
    """Indents and runs of spaces stay as they were typed."""
    return re.sub(r"(?m)^ +| {2,}", lambda spaces: "\u2002" * len(spaces[0]), code.expandtabs(4))
