"""A draft as the page sees it: its faces, its problems by field, and which field drew what."""

from collections import deque
from typing import Any

from kitgen import api
from kitgen.model.laid_out import LaidOut
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem
from kitgen.preview.content_errors import error_key
from kitgen.preview.gallery import is_presentable
from kitgen.preview.pictures import Picture, Pictures

_DRAFTS_KEPT = 8
_MOST_PROBLEMS_ELSEWHERE = 5


class DraftPictures:
    """Those of the last few drafts, since the page asks for a picture a moment after it hears of it."""

    def __init__(self) -> None:
        self._recent: deque[Pictures] = deque(maxlen=_DRAFTS_KEPT)

    def add(self, laid_out: LaidOut | None, options: PrintOptions) -> list[dict[str, Any]]:
        self._recent.append(Pictures())
        return self._recent[-1].add_faces(laid_out, options) if laid_out else []

    def picture(self, name: str) -> Picture | None:
        return next((pictures[name] for pictures in self._recent.copy() if name in pictures), None)


def describe_draft(
    draft: "api.Draft", laid_out: LaidOut | None, faces: list[dict[str, Any]], saved_kit: "api.Kit"
) -> dict[str, Any]:
    own = draft.own_problems(draft.kit.problems)
    known = {error_key(problem) for problem in (*saved_kit.problems, *own)}
    caused = [problem for problem in draft.kit.problems if error_key(problem) not in known]
    is_true = laid_out is not None and is_presentable(laid_out) and not _has_stand_ins(draft, own)
    drawn = draft.kit.waive(laid_out.problems) if laid_out and not _has_stand_ins(draft, own) else []
    return {
        "faces": faces if is_true else None,
        "is_printed": draft.piece is not None,
        "regions": _regions(draft, laid_out) if laid_out and is_true else [],
        "problems": [
            _describe_problem(draft, problem)
            for problem in dict.fromkeys([*own, *drawn, *caused[:_MOST_PROBLEMS_ELSEWHERE]])
            if (problem.severity != "note" or problem in caused) and not _is_marked_as_needed(draft, problem)
        ],
    }


def _is_marked_as_needed(draft: "api.Draft", problem: Problem) -> bool:
    """The form marks each required field that the item lacks, and says it better than a list of errors would."""
    return problem.code == "missing-field" and problem.location == draft.item.location and draft.lacks_required_field


def _has_stand_ins(draft: "api.Draft", own: list[Problem]) -> bool:
    """A wrong value is read as a stand-in. A failed check puts none anywhere."""
    of_its_deck = draft.kit.problems_of([draft.piece_id.partition("/")[0]])
    in_other_files = [problem for problem in of_its_deck if problem.file != draft.item.file.name]
    return any(problem.severity == "error" and problem.code != "check-failed" for problem in (*own, *in_other_files))


def _regions(draft: "api.Draft", laid_out: LaidOut) -> list[dict[str, Any]]:
    return [
        {"field": label, "side": mark.side, "leaf": mark.leaf, "rect": [round(value, 2) for value in mark.rect]}
        for mark, span in laid_out.regions
        if (label := draft.label_of(span))
    ]


def _describe_problem(draft: "api.Draft", problem: Problem) -> dict[str, Any]:
    return {
        "severity": problem.severity,
        "message": problem.message,
        "hint": problem.hint,
        "field": draft.label_at(problem.location),
        "place": "" if draft.holds(problem.location) else str(problem.location or ""),
    }
