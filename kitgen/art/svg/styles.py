"""Works out each SVG element's style from its attributes, the file's style sheets and its parents."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.art.svg.document import Element, fault, past_limit
from kitgen.model.limits import SVG_CHARACTERS, SVG_ELEMENTS
from kitgen.model.problems import quoted

Style = dict[str, str]
INHERITED: Style = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "marker": "none",
    "marker-end": "none",
    "marker-mid": "none",
    "marker-start": "none",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_COMPOUND = re.compile(r"(?:\*|[\w-]+)?(?:[.#][\w-]+)*")
_DECLARATION = re.compile(r"(?:[^;(]+|\([^()]*\)?)+")
_MOST_TRIES = 100 * SVG_ELEMENTS


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]
    steps: list[frozenset[str]]
    """What the element must be, and then its ancestors. The step {">"} makes the next one the parent."""
    declarations: Style


class Styles:
    def __init__(self, elements: list[Element]) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self._own: dict[Element, Style] = {}
        self._names = {element: _names(element) for element in elements}
        self._count = self._tries = self._characters = 0
        for element in elements:
            if element.tag == "style":
                self._add_sheet(element)

    def of(self, element: Element, parent: Style) -> Style:
        if element not in self._own:
            self._own[element] = self._declared(element)
        style = {name: parent[name] for name in INHERITED} | self._own[element]
        # Every value is read again at each reuse, so that is how its size counts.
        self._characters += len(style) + sum(len(value) for value in style.values() if len(value) > 50)
        if self._characters > 2 * SVG_CHARACTERS:
            raise past_limit(f"{2 * SVG_CHARACTERS:,} characters, counting each reuse", element.location)
        return style

    def in_place(self, element: Element) -> Style:
        """The style of an element where it stands in the file, as a gradient's stop or a clip path has it."""
        return self.of(element, self.in_place(element.parent) if element.parent else INHERITED)

    def _declared(self, element: Element) -> Style:
        rules = [rule for name in self._names[element] for rule in self._rules.get(name, ())]
        matching = sorted((rule for rule in rules if self._matches(rule, element)), key=lambda rule: rule.rank)
        style = {name: value.strip() for name, value in element.attributes.items() if not name.endswith("href")}
        for declarations in (*(rule.declarations for rule in matching), _declarations(element.get("style"))):
            self._count_work(len(declarations) // 10, element)
            for name, value in declarations.items():
                if "!" in value or "!" not in style.get(name, ""):  # !important
                    style[name] = value
        values = {name: value.partition("!")[0].strip() for name, value in style.items()}
        return {name: value for name, value in values.items() if value not in ("", "inherit", "unset")}

    def _matches(self, rule: _Rule, element: Element) -> bool:
        candidates = [element]
        found: list[Element] = []
        for step in rule.steps:
            if ">" in step:
                candidates = [each.parent for each in found if each.parent]
                continue
            self._count_work(len(candidates), element)
            found = [each for each in candidates if step <= self._names[each]]
            if not found:
                return False
            candidates = list(_ancestors(found[0])) if len(rule.steps) > 1 else []
        return True

    def _count_work(self, tries: int, element: Element) -> None:
        self._tries += tries
        if self._tries > _MOST_TRIES:
            raise past_limit(f"{_MOST_TRIES:,} matches of style rules to elements", element.location)

    def _add_sheet(self, sheet: Element) -> None:
        for selectors, body in _blocks("".join(sheet.text)):
            declarations = _declarations(body)
            for selector in selectors.split(","):
                if re.search(r":(hover|focus|active)", selector):
                    continue
                parts = selector.replace(":root", "svg").replace(">", " > ").split()
                if not parts or not all(part == ">" or _COMPOUND.fullmatch(part) for part in parts):
                    hint = 'save it with "presentation attributes" or "inline styles" in place of CSS'
                    what = f"has the style rule {quoted(selector)}, which kitgen cannot follow"
                    raise fault("unsupported-svg", what, sheet.location, hint)
                self._count += 1
                if self._count > SVG_ELEMENTS:
                    raise past_limit(f"{SVG_ELEMENTS:,} style rules", sheet.location)
                steps = [frozenset(re.findall(r"[.#]?[\w-]+|[*>]", part)) for part in reversed(parts)]
                rank = (selector.count("#"), selector.count("."), sum(p[0].isalpha() for p in parts), self._count)
                self._rules[min(steps[0])].append(_Rule(rank, steps, declarations))


def _blocks(css: str) -> Iterator[tuple[str, str]]:
    """The selectors and body of each rule that holds on paper."""
    skipping: list[bool] = []
    heads: list[str] = []
    for match in re.finditer(r"([^{}]*)([{}]|$)", re.sub(r"/\*.*?(\*/|$)", "", css, flags=re.DOTALL)):
        if match[2] == "{":
            head = match[1].rpartition(";")[2].strip()
            on_paper = head.startswith("@media") and bool(re.search(r"\b(print|all|light)\b", head))
            skipping.append(bool(skipping and skipping[-1]) or (head.startswith("@") and not on_paper))
            heads.append(head)
        elif match[2] and heads:
            head = heads.pop()
            if not skipping.pop() and not head.startswith("@"):
                yield head, match[1]


def _declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in _DECLARATION.findall(text))
    return {name.strip().lower(): value.strip() for name, colon, value in pairs if colon}


def _names(element: Element) -> frozenset[str]:
    return frozenset(("*", element.tag, f"#{element.get('id')}", *(f".{c}" for c in element.get("class").split())))


def _ancestors(element: Element) -> Iterator[Element]:
    while element.parent:
        element = element.parent
        yield element
