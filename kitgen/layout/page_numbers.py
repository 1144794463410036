"""`<page of="setup">` in a text: the number of the leaf on which the box with `target: setup` lands."""

import re
from collections.abc import Mapping

from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.model.problems import quoted, unknown_name
from kitgen.text.tokens import RAW

PAGE_TAG = '<page of="'
_TAG = re.compile(f'{RAW}|{PAGE_TAG}([^"<>]*)">')


class PageNumbers:
    """Serves one filling-in of a side. `leaves` is from the last time that it was drawn, and empty at first."""

    def __init__(self, leaves: Mapping[str, int]) -> None:
        self._leaves = leaves
        self._wanted: dict[str, Element] = {}

    def filled_in(self, text: str, element: Element) -> str:
        if PAGE_TAG not in text:
            return text

        def number(tag: re.Match[str]) -> str:
            if tag[1] is None:
                return tag[0]
            self._wanted.setdefault(tag[1], element)
            return str(self._leaves.get(tag[1], 1))

        return _TAG.sub(number, text)

    def report_unknown(self, root: Element, reporter: Reporter) -> None:
        if not self._wanted:
            return
        targets = [each.keys["target"] for each in root.with_descendants() if "target" in each.keys]
        for name in sorted(self._wanted.keys() - targets):
            problem = unknown_name("unknown-target", f"no box has the target {quoted(name)}", None, name, targets)
            reporter.add_for_key(self._wanted[name], self._wanted[name].text_key, problem)
