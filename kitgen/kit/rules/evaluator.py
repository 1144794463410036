"""Works out a rule's templates, in the sandbox that layouts use and with the same `kit`."""

from collections.abc import Mapping
from typing import Any

from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.run import RUN, EarlierResult, Palette, Run
from kitgen.expressions.scalars import ListedItem, Withheld, typed
from kitgen.expressions.value import Value, compile_value, is_template
from kitgen.model.cache import Cache
from kitgen.model.limits import RULE_STEPS
from kitgen.model.problems import quoted

_CHARACTERS_A_STEP = 10
_ANSWERS = ("true", "false", "yes", "no", "")


def as_template(source: str) -> str:
    """A test may be typed without its braces."""
    return source if is_template(source) else f"{{{{ {source} }}}}"


def has_words_outside_braces(source: str) -> bool:
    """Such a template gives text, whatever is in its braces. One with tags is not judged."""
    template = as_template(source).strip()
    is_one_expression = template.startswith("{{") and template.endswith("}}") and template.count("{{") == 1
    return "{%" not in template and not is_one_expression


def compile_test(source: str) -> Value:
    """Raises Fault, also for words outside the braces: they would make the test true whatever the item."""
    if has_words_outside_braces(source):
        hint = 'put the whole test in one pair of braces, as in "{{ cost <= 2 and attack > 0 }}"'
        raise Fault("bad-template", "a test cannot have words outside its braces", hint)
    return compile_value(as_template(source).strip())


def require_one_answer(source: str, result: Any) -> None:
    """Raises Fault if a test with tags has written other text, such as a loop's `TrueFalse`: any text is true."""
    if "{%" not in source or not isinstance(result, str):
        return
    answer = result.strip()
    if answer.lower() not in _ANSWERS and isinstance(typed(answer), str):
        hint = "let it write true or false once; to test every item, give the check an each"
        raise Fault("bad-template", f"a test must be true or false, and this one gives {quoted(answer, 40)}", hint)


class Evaluator:
    """Each evaluation has the budget of one side of a piece, and each template a budget for all of its evaluations."""

    def __init__(self, kit: Mapping[str, Any]) -> None:
        self._kit = typed(kit)
        self._palette = Palette(kit.get("theme", {}).get("colors", {}))
        self._results: Cache[object, EarlierResult] = Cache(50_000)
        self.list_ids = (*kit["lists"], *kit["lists"].withheld)
        self._steps_by_template: dict[Value, float] = {}

    def evaluate(self, value: Value, item: ListedItem | None = None, variables: Mapping[str, Any] | None = None) -> Any:
        """With an item's fields as variables, and those given on top of them. Raises Fault."""
        kit, seed = self._kit, ""
        if item is not None:
            for name, *_ in value.reads:
                if name in item.withheld:
                    raise Withheld(item, name)
            seed = f"{item.list_id}/{item.id}"
            kit = {**kit, "item": item, "piece": {"id": seed, "name": item.name}}
        run = Run(self._palette, self._results, seed, keeps_list_results=True)
        try:
            result = run.within_limits(value.evaluate({**(item or {}), **(variables or {}), "kit": kit, RUN: run}))
            if isinstance(result, str):  # a computed field keeps it, for each item
                run.work += len(result) / _CHARACTERS_A_STEP
        finally:
            steps = self._steps_by_template.get(value, 0) + run.work
            self._steps_by_template[value] = steps
        if steps > RULE_STEPS:
            fault = past_limit("template steps for one rule", RULE_STEPS)
            fault.hint = "do not go through a whole list for each item: use refers_to, unique or by"
            raise fault
        return result
