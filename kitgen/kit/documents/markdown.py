"""A Markdown file to the variables of its layout: title, subtitle, blocks and headings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import yaml
from markdown_it.tree import SyntaxTreeNode as Node

from kitgen.games.wording import Data
from kitgen.kit.documents.blocks import BlockReader, lines_of
from kitgen.kit.documents.manuscript import Manuscript, words_of
from kitgen.kit.documents.parser import markdown_parser
from kitgen.model.limits import NESTING
from kitgen.model.problems import error, note, quoted, refusal, warning

_MARKS_AT_START = re.compile(r"^[\s>]*+(?:(?:#{1,6}|[-*+]|\d{1,9}[.)])\s+)?(?=\S)")
_FRONT_MATTER = ("title", "subtitle")
_COMMENT_LABELS = ("//", "COMMENT")
"""`[//]: # (like this)` is how comments are written without HTML."""


def read_markdown(manuscript: Manuscript, codes: Iterable[str]) -> Data:
    """Its problems go to the manuscript's. Raises KitError past a limit."""
    parser = markdown_parser(codes)
    env: dict[str, Any] = {}
    try:
        nodes = Node(parser.parse("\n".join(map(_with_plain_spaces, manuscript.lines)), env)).children
    except RecursionError:
        message = f"this file is past the limit of {NESTING} stars and brackets inside one another"
        raise refusal("limit", message, manuscript.at(0), "look for a very long run of them") from None
    front_matter = _front_matter(nodes[0], manuscript) if nodes and nodes[0].type == "front_matter" else {}
    given_title = front_matter.get("title", "")

    # A link may lead to a later heading, so a first reading finds the headings.
    first = Manuscript(manuscript.file, manuscript.folder, manuscript.lines, manuscript.words, problems=[])
    _, title_target = _take_title(BlockReader(parser, env, first).blocks(nodes), given_title)
    manuscript.known_targets = {
        name: "" if target == title_target else target for name, target in first.targets.items()
    }

    reader = BlockReader(parser, env, manuscript)
    blocks = reader.blocks(nodes)
    blocks += _footnotes(reader, manuscript)
    _warn_of_unused_definitions(reader.definitions, manuscript)
    title, _ = _take_title(blocks, given_title)
    headings = _ranked_headings(blocks)
    return {"title": title, "subtitle": front_matter.get("subtitle", ""), "blocks": blocks, "headings": headings}


def words_by_section(data: Data) -> dict[str, str]:
    """A document's words under each heading, for a reprint slip to say what was edited."""
    heading = words_of(data["title"])
    sections: dict[str, list[str]] = {heading: [data["subtitle"]]}
    for block in every_block(data["blocks"]):
        if block["kind"] == "heading":
            heading = words_of(block["text"])
            continue
        cells = [*block.get("header", ()), *(cell for row in block.get("rows", ()) for cell in row)]
        sections.setdefault(heading, []).extend(each.get("text", "") for each in (block, *cells))
    return {heading or "text": " ".join(" ".join(map(words_of, texts)).split()) for heading, texts in sections.items()}


def every_block(blocks: Iterable[Data]) -> Iterator[Data]:
    """With those in lists and quotes, in the order of reading."""
    for block in blocks:
        yield block
        for holder in (block, *block.get("entries", ())):
            yield from every_block(holder.get("blocks", ()))


def _with_plain_spaces(line: str) -> str:
    """Pasted text has no-break spaces in its indents and after its marks, where Markdown would not know them."""
    return _MARKS_AT_START.sub(lambda marks: marks[0].replace("\xa0", " "), line) if "\xa0" in line else line


def _take_title(blocks: list[Data], given: str) -> tuple[str, str]:
    """The title and its target. A heading at the top is that, if no other is of its level. Pictures may be above it."""
    headings = [block for block in every_block(blocks) if block["kind"] == "heading"]
    place, first = next(((place, each) for place, each in enumerate(blocks) if each["kind"] != "pictures"), (0, None))
    if first and first["kind"] == "heading":
        is_alone = all(other["level"] > first["level"] for other in headings[1:]) and first["level"] == 1
        if first["text"] == given or (is_alone and not given):
            del blocks[place]
            return first["text"], first["target"]
    return given, ""


def _ranked_headings(blocks: Sequence[Data]) -> list[Data]:
    """Makes the highest level in use level 1. Gives the headings for the contents, which leave out their own."""
    in_order = list(every_block(blocks))
    levels = sorted({block["level"] for block in in_order if block["kind"] == "heading"})
    listed = []
    for block, following in zip(in_order, [*in_order[1:], None], strict=False):
        if block["kind"] == "heading":
            block["level"] = levels.index(block["level"]) + 1
            if not following or following["kind"] != "contents":
                listed.append({key: block[key] for key in ("text", "level", "target")})
    return listed


def _footnotes(reader: BlockReader, manuscript: Manuscript) -> list[Data]:
    """They stand at the end, in the order of their marks."""
    waiting = list(reader.footnotes)
    entries: list[Data] = []
    while len(entries) < len(manuscript.footnotes):  # a note may refer to a further one
        label = list(manuscript.footnotes)[len(entries)]
        node = next((each for each in waiting if each.meta["label"] == label), None)
        blocks = reader.blocks(node.children) if node else []
        waiting = [each for each in waiting if each is not node]
        entries.append({"number": len(entries) + 1, "blocks": blocks})
    for node in waiting:
        label = node.meta["label"]
        reason = "an earlier one has its label" if label in manuscript.footnotes else "nothing refers to it"
        message = f"the footnote {quoted(label)} is left out, because {reason}"
        at = manuscript.at(lines_of(node)[0])
        manuscript.problems.append(warning("not-printed", message, at, "give it a mark of its own in the text"))
    return [{"kind": "notes", "entries": entries, "new_page": False, "leads_in": False}] if entries else []


def _warn_of_unused_definitions(definitions: Iterable[Node], manuscript: Manuscript) -> None:
    """A line of rules such as `[Action]: Draw` reads as one."""
    unprinted = set(manuscript.used_definitions)
    for node in definitions:
        label = node.meta["id"]
        if label in unprinted:
            unprinted.remove(label)
        elif label not in _COMMENT_LABELS:
            message = "Markdown takes this line for the address of a link that nothing uses, so it is left out"
            at = manuscript.at(lines_of(node)[0])
            manuscript.problems.append(warning("not-printed", message, at, "to print it, begin it with a backslash"))


def _front_matter(node: Node, manuscript: Manuscript) -> dict[str, str]:
    try:
        values = yaml.load(node.content, yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError):
        values = None
    if not isinstance(values, dict):
        message = 'what stands between the first two lines of "---" is front matter, and must be keys with values'
        hint = 'write each as "title: My Game"; for a rule at the very top, write *** instead'
        manuscript.problems.append(error("bad-value", message, manuscript.at(0), hint))
        return {}

    used = {}
    for key in _FRONT_MATTER:
        if isinstance(values.get(key), str):
            line = (manuscript.at(0, f"{key}:", lines_of(node)[1]).line or 1) - 1
            used[key] = manuscript.spanned(values[key].strip(), key, line)
    if others := [key for key in values if key not in used]:
        message = (
            f"of the front matter, only title and subtitle are printed, and not {', '.join(map(quoted, others[:8]))}"
        )
        manuscript.problems.append(note("not-printed", message, manuscript.at(0, f"{others[0]}:", lines_of(node)[1])))
    return dict(used)
