"""The CSS rules in an SVG file, and which of them hold for an element."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.art.svg.document import Element, fault, past_limit
from kitgen.model.limits import SVG_ELEMENTS
from kitgen.model.problems import quoted

Declarations = list[tuple[str, str]]
"""Names and values as written. A name may come twice, with a fallback first."""

_QUALIFIER = r"[.#][\w-]+|\[[\w-]+(?:=[^\]\s]*)?\]|:(?:root|first-child|last-child|nth-child\((?:\d+|odd|even)\))"
_COMPOUND = re.compile(rf"(?:\*|[\w-]+)?(?:{_QUALIFIER})*")
_TRAIT = re.compile(rf"{_QUALIFIER}|\*|[\w-]+")
_DECLARATION = re.compile(r"(?:[^;(]+|\([^()]*\)?)+")
_MOST_TRIES = 100 * SVG_ELEMENTS


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]
    steps: list[frozenset[str]]
    """The traits that the element must have, and then its ancestors. The step {">"} makes the next one the parent."""
    declarations: Declarations


class StyleSheets:
    """Raises KitError for a selector that it cannot follow, and past a limit."""

    def __init__(self, elements: list[Element]) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self._rule_count = self._tries = 0
        for element in elements:
            if element.tag == "style":
                self._add_sheet(element)
        self._traits: dict[Element, frozenset[str]] = {}
        if self._rules:
            self._traits[elements[0]] = _traits(elements[0], 1, 1)
            for parent in elements:
                for place, child in enumerate(parent.children, 1):
                    self._traits[child] = _traits(child, place, len(parent.children))

    def declarations_for(self, element: Element) -> Declarations:
        """From the weakest rule to the strongest, and then the element's own `style`."""
        rules = [rule for trait in self._traits.get(element, ()) for rule in self._rules.get(trait, ())]
        matching = sorted((rule for rule in rules if self._matches(rule, element)), key=lambda rule: rule.rank)
        self._count_work(sum(len(rule.declarations) for rule in matching) // 10, element)
        return [each for rule in matching for each in rule.declarations] + _declarations(element.get("style"))

    def _matches(self, rule: _Rule, element: Element) -> bool:
        candidates = [element]
        found: list[Element] = []
        for step in rule.steps:
            if ">" in step:
                candidates = [each.parent for each in found if each.parent]
                continue
            self._count_work(len(candidates), element)
            found = [each for each in candidates if step <= self._traits[each]]
            if not found:
                return False
            candidates = list(found[0].ancestors()) if len(rule.steps) > 1 else []
        return True

    def _count_work(self, tries: int, element: Element) -> None:
        self._tries += tries
        if self._tries > _MOST_TRIES:
            raise past_limit(f"{_MOST_TRIES:,} matches of style rules to elements", element.location)

    def _add_sheet(self, sheet: Element) -> None:
        for selectors, body in _blocks(sheet.own_text):
            declarations = _declarations(body)
            for selector in selectors.split(","):
                if not re.search(r":(hover|focus|active)", selector):
                    self._add_rule(selector, declarations, sheet)

    def _add_rule(self, selector: str, declarations: Declarations, sheet: Element) -> None:
        parts = re.sub("[\"']", "", selector).replace(">", " > ").split()
        if not parts or not all(part == ">" or _COMPOUND.fullmatch(part) for part in parts):
            hint = 'save it with "presentation attributes" or "inline styles" in place of CSS'
            what = f"has the style rule {quoted(selector)}, which kitgen cannot follow"
            raise fault("unsupported-svg", what, sheet.location, hint)
        self._rule_count += 1
        if self._rule_count > SVG_ELEMENTS:
            raise past_limit(f"{SVG_ELEMENTS:,} style rules", sheet.location)
        steps = [frozenset(_TRAIT.findall(part) or ">") for part in reversed(parts)]
        signs = [trait[0] for step in steps for trait in step]
        ids, classes, tags = signs.count("#"), sum(sign in ".[:" for sign in signs), sum(map(str.isalpha, signs))
        self._rules[min(steps[0])].append(_Rule((ids, classes, tags, self._rule_count), steps, declarations))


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


def _declarations(text: str) -> Declarations:
    text = re.sub(r"/\*.*?(\*/|$)", "", text, flags=re.DOTALL)
    pairs = (declaration.partition(":") for declaration in _DECLARATION.findall(text))
    return [(name.strip().lower(), value.strip()) for name, colon, value in pairs if colon]


def _traits(element: Element, place: int, siblings: int) -> frozenset[str]:
    """Every simple selector that matches it, as the `place`th of so many children."""
    traits = {"*", element.tag, f"#{element.get('id')}", *(f".{name}" for name in element.get("class").split())}
    for name, value in element.attributes.items():
        traits |= {f"[{name}]", f"[{name}={value[:200]}]"}
    traits |= {f":nth-child({place})", ":nth-child(odd)" if place % 2 else ":nth-child(even)"}
    if place == 1:
        traits.add(":first-child")
    if place == siblings:
        traits.add(":last-child")
    if element.parent is None:
        traits.add(":root")
    return frozenset(traits)
