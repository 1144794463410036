"""Runs the entries of `checks`: on each item, on each group of items, or once on the whole kit."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import ListedItem, Withheld, is_true, printed
from kitgen.expressions.value import Value
from kitgen.kit.fields import field_path
from kitgen.kit.rule_keys import Check
from kitgen.kit.rules.cells import entries_in, values_in
from kitgen.kit.rules.evaluator import Evaluator, as_template
from kitgen.kit.rules.lists import ListAsRead
from kitgen.kit.rules.templates import NoResult, RuleTemplate, figure, lists_read
from kitgen.model.problems import Location, Problem, error, quoted, unknown_name
from kitgen.model.records import Record
from kitgen.schema.keys import check_record
from kitgen.sources.skipped_hint import with_skipped_hint

_MOST_FIGURES = 5
_SHOULD_BE = {
    "eq": "should be",
    "ne": "should not be",
    "lt": "should be less than",
    "lteq": "should be at most",
    "gt": "should be more than",
    "gteq": "should be at least",
    "in": "should be in",
    "notin": "should not be in",
}


class CheckResult(NamedTuple):
    problems: list[Problem]
    concerned: set[str]
    """The decks and lists that they concern. Empty for all."""
    lists_read: Collection[str] = ()
    """The others that a check on one deck needs, in order to run."""


class _Case(NamedTuple):
    """What a check is run on, once."""

    subject: str
    """Begins the message. Empty for the whole kit."""
    item: ListedItem | None = None
    variables: Mapping[str, Any] | None = None
    location: Location | None = None


def run_check(source: Record, number: int, lists: Mapping[str, ListAsRead], evaluator: Evaluator) -> CheckResult:
    problems: list[Problem] = []
    subject = f"check {number}"
    checked = check_record(Check.group(), source, subject, problems)
    check = checked.value
    if check is None or checked.faults:
        return CheckResult(problems, set())
    if check.each and check.each not in lists:
        message = f"{subject} is for each of {quoted(check.each)}, and there is no such deck or list"
        return CheckResult([unknown_name("unknown-list", message, source.at("each"), check.each, lists)], set())

    read = lists.get(check.each)
    test = RuleTemplate(check.require, subject, source.at("require"), evaluator, read, is_test=True)
    test.require_else()
    wording = RuleTemplate(check.message, subject, source.at("message"), evaluator, read)
    by = ".".join(field_path(check.by)) if check.by else ""
    known = read.field_names() if read else []
    if read and by and (problem := _grouping_problem(by, read, subject, source.at("by"))):
        return CheckResult([problem, *test.problems], {read.id})
    if read is None or read.items:
        for template in (test, wording):
            template.check_variables(["group", by.rpartition(".")[2]] if by else known)

    for case in _cases(read, by):
        with suppress(NoResult, Withheld):  # the reason has a problem of its own
            if not is_true(test.evaluate(case.item, case.variables)):
                problems.append(_failure(check, case, test, wording, read, evaluator))
    problems = [*test.problems, *wording.problems, *problems]
    needed = lists_read(test.value.reads, lists)
    if read is None:
        return CheckResult(problems, needed)
    return CheckResult(problems, {read.id}, needed)


def _grouping_problem(by: str, read: ListAsRead, subject: str, at: Location) -> Problem | None:
    """A `by` that leads to no single values would make no groups, and so the check would pass unseen."""
    path = by.split(".")
    for depth, key in enumerate(path):
        holders = [value for value in values_in(read.items, path[:depth]) if value != ""]
        names = _field_names(holders)
        if holders and key not in names:
            message = f"{subject} groups by {quoted(by)}, and {read.subject} has no such field"
            choices = [".".join([*path[:depth], name]) for name in names]
            return with_skipped_hint(unknown_name("unknown-column", message, at, by, choices), by, read.entry.skip)
    if inner := _field_names([value for value in values_in(read.items, path) if type(value) is dict]):
        message = f"{subject} groups by {quoted(by)}, which holds several fields"
        return error("bad-value", message, at, f"name one of them, as in {by}.{inner[0]}")
    return None


def _field_names(holders: Iterable[Any]) -> list[str]:
    """With those that are withheld."""
    names: dict[str, None] = {}
    for holder in holders:
        if isinstance(holder, dict):
            names |= dict.fromkeys(map(str, holder))
        if isinstance(holder, ListedItem):
            names |= dict.fromkeys(holder.withheld)
    return list(names)


def _cases(read: ListAsRead | None, by: str) -> Iterator[_Case]:
    if read is None:
        yield _Case("")
        return
    if not by:
        yield from (_Case(read.owner(item), item) for item in read.items)
        return
    # With an item missing, or its group in doubt, any group's figures may be wrong.
    if not read.is_whole:
        return
    path = by.split(".")
    for depth, key in enumerate(path):
        if any(isinstance(each, ListedItem) and key in each.withheld for each in values_in(read.items, path[:depth])):
            return
    groups: dict[Any, list[ListedItem]] = {}
    for item in read.items:
        for value in dict.fromkeys(entries_in(item, by)):
            groups.setdefault(value, []).append(item)
    for value, group in groups.items():
        subject = f"{read.subject}, {by} {figure(value)}"
        yield _Case(subject, None, {by.rpartition(".")[2]: value, "group": group}, read.location(group[0], by))


def _failure(
    check: Check, case: _Case, test: RuleTemplate, wording: RuleTemplate, read: ListAsRead | None, evaluator: Evaluator
) -> Problem:
    text = ""
    with suppress(NoResult, Withheld, Fault):
        text = " ".join(printed(wording.evaluate(case.item, case.variables)).split())
    text = text or f"{quoted(check.require, 100)} is not true"

    location, piece = case.location, None
    figures = []
    if read and case.item is not None:
        values = test.own_values(case.item)
        figures = [f"{name} is {figure(value)}" for name, value in values.items()][:_MOST_FIGURES]
        typed_names = [name for name in values if read.column(name)[0] in (case.item.source or ())]
        location = read.location(case.item, typed_names[0] if typed_names else "")
        piece = read.piece_id(case.item)
    details = "; ".join(filter(None, [", ".join(figures), _failed_comparison(check, case, evaluator)]))

    message = f"{case.subject}: {text}" if case.subject else text
    if details:
        message += f" ({details})"
    hint = f"the check requires {' '.join(check.require.split())}"
    related = ((test.at, "the check"),) if location else ()
    return Problem(check.severity, "check-failed", message, location or test.at, hint, related, piece)


def _failed_comparison(check: Check, case: _Case, evaluator: Evaluator) -> str:
    """What the two sides came to, as in `52 should be 54`. Empty if the test is no comparison."""
    from kitgen.expressions.jinja import required_comparisons

    for operator, sides in required_comparisons(as_template(check.require)):
        with suppress(Fault, Withheld):
            holds, left, right = evaluator.evaluate(Value(sides), case.item, case.variables)
            if not holds:
                return f"{figure(left)} {_SHOULD_BE[operator]} {figure(right)}"
    return ""
