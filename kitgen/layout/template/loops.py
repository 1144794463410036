"""What `each` goes through."""

from typing import Any

from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import printed
from kitgen.model.limits import BOXES
from kitgen.model.problems import quoted


def loop_entries(value: Any) -> list[tuple[Any, Any]]:
    """Each entry of a mapping, a list or a count, after its key or place in that. Raises Fault."""
    if isinstance(value, dict):
        return [(key, {"key": key, "value": entry}) for key, entry in value.items()]
    if isinstance(value, list | tuple):
        return list(enumerate(value))
    if isinstance(value, int | float) and value % 1 == 0:
        count = min(int(value), BOXES + 1)  # one more than the limit, so that the limit is reported
        return list(enumerate(range(1, count + 1)))
    if not value:
        return []
    hint = "give it a list or a number; text.split(',') makes a list"
    raise Fault("bad-value", f"each cannot go through {quoted(printed(value))}", hint)


def loop_facts(index: int, length: int) -> dict[str, int | bool]:
    """The variable `loop`."""
    return {"index": index + 1, "index0": index, "length": length, "first": index == 0, "last": index == length - 1}
