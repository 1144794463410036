"""Applies a kit's own rules to all of its decks and lists."""

from collections.abc import Mapping, Sequence

from kitgen.kit.concerns import Concerns
from kitgen.kit.rules.cells import read_cells, repeated_references, repeated_values
from kitgen.kit.rules.checks import run_check
from kitgen.kit.rules.computed import compute, computed_fields
from kitgen.kit.rules.declared_fields import DeclaredFields, References, declared_fields
from kitgen.kit.rules.evaluator import Evaluator
from kitgen.kit.rules.lists import ListAsRead
from kitgen.kit.rules.templates import lists_read
from kitgen.model.problems import Problem
from kitgen.model.records import Record


def apply_rules(
    lists: Mapping[str, ListAsRead], checks: Sequence[Record], evaluator: Evaluator, concerns: Concerns
) -> dict[str, DeclaredFields]:
    """Changes the items in place. Wrong values are still withheld afterwards."""
    references = References(lists)
    declared = {}
    for id, read in lists.items():
        problems: list[Problem] = []
        declared[id] = declared_fields(read, references, problems)
        concerns.add([*problems, *read_cells(declared[id])], [id])

    computed = [field for each in declared.values() for field in computed_fields(each, evaluator)]
    compute(computed)
    for field in computed:
        id = field.declared.read.id
        concerns.add(field.template.problems, [id])
        concerns.note_reader(id, lists_read(field.template.value.reads, lists))

    repeated_ids = {
        each.location for each in concerns.problems if (each.code, each.severity) == ("duplicate-id", "error")
    }
    for id, each in declared.items():
        concerns.add([problem for problem in repeated_values(each) if problem.location not in repeated_ids], [id])
        concerns.add(repeated_references(each), [id])
        concerns.note_reader(id, {field.refers_to for field in each.fields.values() if field.refers_to})

    for number, source in enumerate(checks, 1):
        result = run_check(source, number, lists, evaluator)
        concerns.add(result.problems, result.concerned)
        for id in result.concerned:
            concerns.note_reader(id, result.lists_read)
    if computed or checks:
        _warn_of_impossible_values(declared, checks, concerns)
    return declared


def _warn_of_impossible_values(
    declared: Mapping[str, DeclaredFields], checks: Sequence[Record], concerns: Concerns
) -> None:
    from kitgen.kit.rules.impossible_values import PossibleValues  # it needs Jinja

    lists = {id: each.read for id, each in declared.items()}
    possible = PossibleValues(lists, {id: each.fields for id, each in declared.items()})
    for id in declared:
        concerns.add(possible.in_computed_fields(id), [id])
    for check in checks:
        concerns.add(possible.in_check(check), lists.keys() & {str(check.get("each"))})
