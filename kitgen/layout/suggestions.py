"""Fits a "did you mean" to the field that is to be retyped, where a layout makes a longer name of that field."""

from dataclasses import replace

from kitgen.expressions.scope import Scope
from kitgen.expressions.value import Value
from kitgen.layout.blame import result_of, value_at
from kitgen.model.problems import Problem
from kitgen.model.spans import Span


def suggesting_only(problem: Problem, blamed: Span, value: Value, scope: Scope) -> Problem:
    """For `art/{{ picture }}.png` it suggests "dragon", since "dragon.png" would give `art/dragon.png.png`."""
    meant = problem.suggestion
    if not meant or f'"{meant}"' not in problem.hint:
        return problem
    name = str(result_of(value, scope))
    fields = (value_at(within.variables, path) for within, path in scope.paths_behind(value))
    typed = {field for field in fields if isinstance(field, str) and len(field) == blamed.length and field}
    if len(typed) != 1 or name.count(field := typed.pop()) != 1:
        return problem
    before, _, after = name.partition(field)
    if "/" not in meant:  # a file is suggested without its folder
        before = before.rpartition("/")[2]
    if not (meant.startswith(before) and meant.endswith(after) and len(meant) > len(before + after)):
        return problem
    to_type = meant.removeprefix(before).removesuffix(after)
    return replace(problem, hint=problem.hint.replace(f'"{meant}"', f'"{to_type}"'), suggestion=to_type)
