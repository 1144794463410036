"""What the boxes of one side share while they are filled in and drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.art.drawing import Drawing
from kitgen.art.library import Pictures
from kitgen.expressions.fault import past_limit
from kitgen.expressions.scope import Scope
from kitgen.layout.blame import Culprit, culprit
from kitgen.layout.template.box import Box, Setting
from kitgen.model.limits import BOXES, SIDE_CHARACTERS
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location, Problem, Severity, quoted, refusal
from kitgen.text.typesetter import Typesetter

if TYPE_CHECKING:
    from kitgen.layout.boxes.node import Node

Style = Mapping[str, Any]
"""The inherited keys in force."""


@dataclass
class Context:
    piece: Piece
    kit: Mapping[str, Any]
    typesetter: Typesetter
    pictures: Pictures
    memo: dict[Any, Any]
    """Earlier results, of every piece of the kit."""
    pause: Callable[[], None]
    """Called now and then. It may raise, to break the work off."""
    problems: list[Problem] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    """All that decides how the side looks, for its key."""
    steady: dict[int, str] = field(default_factory=dict)
    """Stand-ins for the entries of `shown` that hold a running number."""
    fields: list[bool] = field(default_factory=list)
    """For each form field, whether anything is written in it."""
    characters: int = 0
    marks: int = 0

    def spend(self, at: Location, characters: int = 0, marks: int = 0) -> None:
        """Counts what one box may hold any amount of. Raises KitError past a limit."""
        self.characters += characters
        self.marks += marks
        if self.characters > SIDE_CHARACTERS or self.marks > BOXES:
            over = ("pips and table cells", BOXES) if marks else ("characters on one side of a piece", SIDE_CHARACTERS)
            fault = past_limit(*over)
            raise refusal(fault.code, fault.message, at, fault.hint)

    def report(
        self, severity: Severity, code: str, message: str, hint: str, box_at: Location, blamed: Culprit | None = None
    ) -> None:
        """Reports at the content's line where that is to blame, with the layout's as a note."""
        at, related = (blamed.location, ((box_at, "drawn by this box"),)) if blamed else (box_at, ())
        self.add(Problem(severity, code, message, at, hint, related))

    def add(self, problem: Problem) -> None:
        piece = self.piece
        problem = replace(problem, message=f"{piece.kind} {quoted(piece.name)}: {problem.message}", piece=piece.id)
        if problem not in self.problems[-50:]:
            self.problems.append(problem)

    def blame(self, setting: Setting, scope: Scope) -> Culprit | None:
        return culprit(setting.value, scope, self.piece, self.kit)


class Spec(NamedTuple):
    """One box with its values filled in."""

    box: Box
    keys: Mapping[str, Any]
    style: Style
    scope: Scope
    context: Context
    resolve: Callable[[Box, Scope, Style], list["Node"]]

    def blame(self, key: str) -> Culprit | None:
        setting = next((setting for setting in self.box.settings if setting.key == key), None)
        return self.context.blame(setting, self.scope) if setting else None

    def at(self, key: str) -> Location:
        return self.box.locations.get(key, self.box.location)

    def report(self, key: str, severity: Severity, code: str, message: str, hint: str) -> None:
        self.context.report(severity, code, message, hint, self.at(key), self.blame(key))

    def report_failure(self, key: str, failure: KitError) -> None:
        for problem in failure.problems:
            if problem.location:
                self.context.add(problem)
            else:
                self.report(key, problem.severity, problem.code, problem.message, problem.hint)

    def drawing(self, key: str, find: Callable[[str], Drawing]) -> Drawing | None:
        """The picture that a key names; None if it is blank, or missing, which is reported."""
        if not self.keys.get(key):
            return None
        try:
            drawing = find(self.keys[key])
        except KitError as failure:
            self.report_failure(key, failure)
            return None
        self.context.shown.append(drawing.digest)
        return drawing
