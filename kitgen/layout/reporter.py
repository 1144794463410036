"""Collects the problems of one piece, and puts each at the line that caused it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from kitgen.expressions.fault import Fault
from kitgen.expressions.scope import Scope
from kitgen.expressions.value import Value, compile_value
from kitgen.layout.blame import Suspect, TypedWhere, likeliest, suspects
from kitgen.layout.element import Element
from kitgen.layout.layout_blame import is_built_in, misspelt_key, typed_in_layout
from kitgen.layout.mix_ups import with_game_layout_hint, with_piece_hint
from kitgen.layout.suggestions import suggesting_only
from kitgen.layout.template.box import Setting
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location, Problem, error, quoted
from kitgen.model.spans import Span
from kitgen.sources.skipped_hint import with_skipped_hint

_WORTH_NAMING = 1 / 3
"""Shared text in an overfull box is named too, if it is at least this share of the length of the text blamed."""


class _Candidate(NamedTuple):
    """A value of the user's in one text of an overfull box."""

    element: Element
    text_length: int
    suspect: Suspect

    def weight(self) -> tuple[int, TypedWhere, int]:
        return min(self.suspect.span.length, self.text_length), self.suspect.typed, self.text_length


class Reporter:
    def __init__(self, piece: Piece, kit: Mapping[str, Any]) -> None:
        self._piece = piece
        self._kit = kit
        self._problems: dict[tuple[str, str, Location | None], Problem] = {}
        self._bad_values: set[Span] = set()
        """Those that are reported. A bad color is one mistake, however many keys are made from it."""

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Each once, though several boxes may have met it."""
        return tuple(self._problems.values())

    @property
    def has_problems(self) -> bool:
        return bool(self._problems)

    @classmethod
    def beside(cls, other: "Reporter") -> Self:
        """One of this class with no problems, for the other's piece."""
        return cls(other._piece, other._kit)

    def blank(self) -> "Reporter":
        """Another for the same piece, for a try whose problems may not count."""
        return self.beside(self)

    def take_over(self, other: "Reporter") -> None:
        self._problems |= other._problems
        self._bad_values |= other._bad_values

    def add(self, problem: Problem, blamed: Span | None = None) -> None:
        """A problem of a box moves to the content's line where that is to blame, with the box's as a note."""
        blamed = blamed and blamed.narrowed_to(problem.culprit)
        if blamed and problem.location and blamed.location != problem.location:
            related = ((problem.location, "drawn by this box"), *problem.related)
            problem = replace(problem, location=blamed.location, related=related)
        piece = self._piece
        message = f"{piece.kind} {quoted(piece.name)}: {problem.message}"
        problem = replace(problem, message=message, piece=piece.id, fault=problem.message)
        self._problems[problem.code, problem.message, problem.location] = problem

    def add_for_key(self, element: Element, key: str, problem: Problem) -> None:
        """A problem with the value of a key. One that has a place already, such as in an SVG file, stays there."""
        if problem.location:
            self.add(problem)
            return
        value = _template_of(element, key)
        blamed = value and self.blame(value, element.scope)
        if value and blamed:
            problem = suggesting_only(problem, blamed, value, element.scope)
        self.add(replace(problem, location=element.location_of(key)), blamed)

    def add_fault(self, fault: Fault, setting: Setting, scope: Scope) -> None:
        """A template cannot be worked out, or gives what its key cannot take."""
        if fault.entry and setting.value.source:
            entry = setting.value.source.entry_with(fault)
            setting = setting._replace(value=compile_value(entry.raw)._replace(source=entry), location=entry.location)
        problem = fault.at(setting.location)
        if fault.code != "undefined-variable":
            blamed = self.blame(setting.value, scope)
            if blamed not in self._bad_values:
                self.add(problem, blamed)
            if blamed:
                self._bad_values.add(blamed)
        elif fault.missing and (slip := misspelt_key(fault.missing, setting.value, scope, setting.location)):
            self.add(slip)
        else:
            problem = with_game_layout_hint(problem, self._piece)
            self.add(with_skipped_hint(problem, fault.unknown_name, self._piece.deck.skip))

    def add_failure(self, element: Element, key: str, failure: KitError) -> None:
        for problem in failure.problems:
            if key == "image" and self._piece.deck.binding:
                problem = with_piece_hint(problem, str(element.keys.get(key, "")))
            self.add_for_key(element, key, problem)

    def add_refusal(self, failure: KitError) -> None:
        """What ended the piece's layout. A document that takes a built-in part past a limit is itself too long."""
        source = self._piece.source if self._piece.deck.binding else None
        for problem in failure.problems:
            if source is not None and problem.code == "limit" and problem.location and is_built_in(problem.location):
                hint = "split it into two documents, or shorten its longest table or list"
                problem = replace(problem, location=source.location, hint=hint)
            self.add(problem)

    def add_overflow(self, box: Element, texts: Sequence[tuple[Element, str]], how_much: str) -> Element | None:
        """Blames the longest that a user typed of the texts in an overfull box. Returns that text's element."""
        if not texts:
            message = f"a box's content does not fit: it is {how_much}"
            self.add(error("overflow", message, box.box.location, "give it more room, or a min_font_size"))
            return None

        found = [
            _Candidate(element, len(words), suspect)
            for element, words in texts
            for suspect in self.suspects(element, element.text_key)
        ]
        if not found:
            element, words = max(texts, key=lambda text: len(text[1]))
            message = f"the text {quoted(words, 30)} does not fit: it is {how_much}"
            self.add(error("overflow", message, element.box.location, "give it more room, or a min_font_size"))
            return element

        found.sort(key=_Candidate.weight, reverse=True)
        element, blamed = found[0].element, found[0].suspect.span
        shared: dict[Location, str] = {}
        for other in found[1:]:
            span, typed = other.suspect
            if typed == TypedWhere.ELSEWHERE and span != blamed and span.length >= blamed.length * _WORTH_NAMING:
                shared[span.location] = f"{span.field} takes up room in the same box"
        message = f"{blamed.field} does not fit: it is {how_much}"
        problem = error("overflow", message, element.box.location, "shorten it, or give it more room in the layout")
        self.add(replace(problem, related=tuple(shared.items())[:2]), blamed)
        return element

    def suspects(self, element: Element, key: str) -> list[Suspect]:
        """The user's values behind a key. None, if the layout gives it a fixed value."""
        value = _template_of(element, key)
        return suspects(value, element.scope, self._piece, self._kit) if value else []

    def blame(self, value: Value, scope: Scope) -> Span | None:
        """Where a bad value was typed."""
        return typed_in_layout(value, scope) or likeliest(suspects(value, scope, self._piece, self._kit))


def _template_of(element: Element, key: str) -> Value | None:
    return next((setting.value for setting in element.box.settings if setting.key == key), None)
