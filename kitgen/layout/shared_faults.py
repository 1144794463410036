"""Text that many pieces show, such as a phrase of the wording, is one mistake however many of them it overfills."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.model.problems import Location, Problem, quoted

_MOST_NAMED = 3


def one_for_each_cause(problems: Sequence[Problem]) -> list[Problem]:
    """The problems in their order, with the overflows that one typed value causes joined in one.

    So are the notes that one box takes its pictures to have bleed.
    """
    problems = list(dict.fromkeys(problems))
    first_at: dict[Location | None, Problem] = {}
    for problem in filter(_is_traced_overflow, problems):
        first_at.setdefault(problem.location, problem)

    first_with_hint: dict[object, Problem] = {}
    joined: dict[Problem, list[Problem]] = {}
    for problem in problems:
        first = problem
        if _is_traced_overflow(problem):
            # Text that is blamed on one piece is taken for the cause wherever else it crowds an overfull box.
            crowding = [place for place, _ in problem.related[1:] if place in first_at]
            first = first_at[crowding[0] if crowding else problem.location]
        elif problem.code == "own-bleed":
            first = first_with_hint.setdefault((problem.location, problem.hint), problem)
        joined.setdefault(first, []).append(problem)
    return [_with_others(first, alike) for first, alike in joined.items()]


def _is_traced_overflow(problem: Problem) -> bool:
    """One that was traced to a typed value has the layout's box as its first related place."""
    return problem.code == "overflow" and bool(problem.related)


def _with_others(first: Problem, alike: Sequence[Problem]) -> Problem:
    others = list(dict.fromkeys(each.piece for each in alike if each.piece != first.piece))
    if not others:
        return first
    named = ", ".join(quoted(piece) for piece in others[:_MOST_NAMED])
    more = f" and {len(others) - _MOST_NAMED:,} more" if len(others) > _MOST_NAMED else ""
    return replace(first, message=f"{first.message} (also on {named}{more})")
