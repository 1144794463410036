"""Finds, without running a template, where it compares a field of a list's items with a value typed in the template."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from jinja2 import TemplateSyntaxError, nodes

from kitgen.expressions.sandbox import environment

Route = tuple[str, ...]
"""How a value is reached from `kit.lists`: the id of a list, and then the names of fields and ENTRY."""
ENTRY = "(entry)"
"""The step from a list to any one of its entries."""
Routes = Mapping[str, Route | None]
"""By variable, with None for one of which nothing is known. The piece's own item is under OWN_ITEM."""
OWN_ITEM = "(item)"

_EQUALITY_TESTS = ("eq", "equalto", "==", "ne", "!=")
_KEEP_ENTRIES = ("select", "reject", "selectattr", "rejectattr", "sort", "reverse", "list", "unique")


class LiteralComparison(NamedTuple):
    route: Route | None
    literal: str | float
    is_sought_inside: bool = False
    """As in `'Swift' in keywords`. Otherwise it is compared with the whole value."""


def literal_comparisons(source: str, routes: Routes) -> list[LiteralComparison]:
    """One source always gives the same number of them, in the same order."""
    tree = _parsed(source)
    if tree is None:
        return []
    try:
        own_names = {name.name: None for name in tree.find_all(nodes.Name) if name.ctx == "store"}
        return list(_comparisons_under(tree, {**routes, **own_names}))
    except RecursionError:
        return []


def route_of_template(source: str, routes: Routes) -> Route | None:
    """Of a template that is one expression."""
    match _parsed(source.strip()):
        case nodes.Template(body=[nodes.Output(nodes=[expression])]):
            return _route(expression, routes)
    return None


@lru_cache(maxsize=1024)
def _parsed(source: str) -> nodes.Template | None:
    try:
        return environment().parse(source)
    except (TemplateSyntaxError, RecursionError, ValueError):
        return None  # it is reported where it is compiled


def _comparisons_under(node: nodes.Node, routes: Routes) -> Iterator[LiteralComparison]:
    match node:
        case nodes.For(target=nodes.Name(name=name)):
            yield from _comparisons_under(node.iter, routes)
            is_set_again = any(each.name == name and each.ctx == "store" for each in _names_in(node.body))
            entry = None if is_set_again else further(_route(node.iter, routes), ENTRY)
            for child in node.iter_child_nodes(only=("body", "test")):
                yield from _comparisons_under(child, {**routes, name: entry})
            return
        case nodes.Compare(expr=left, ops=[nodes.Operand(op="eq" | "ne", expr=right)]):
            yield from _tested(_route(left, routes), "eq", right)
            yield from _tested(_route(right, routes), "eq", left)
        case nodes.Compare(expr=left, ops=[nodes.Operand(op="in" | "notin", expr=right)]):
            yield from _tested(_route(left, routes), "in", right)
            for comparison in _tested(_route(right, routes), "eq", left):
                yield comparison._replace(is_sought_inside=True)
        case nodes.Test(args=[argument]):
            yield from _tested(_route(node.node, routes), node.name, argument)
        case nodes.Filter(name="select" | "reject", args=[nodes.Const(value=test), argument]):
            yield from _tested(further(_route(node.node, routes), ENTRY), test, argument)
        case nodes.Filter(
            name="selectattr" | "rejectattr", args=[nodes.Const(value=str(field)), nodes.Const(value=test), argument]
        ):
            yield from _tested(further(_route(node.node, routes), ENTRY, *field.split(".")), test, argument)
    for child in node.iter_child_nodes():
        yield from _comparisons_under(child, routes)


def _names_in(body: list[nodes.Node]) -> Iterator[nodes.Name]:
    for statement in body:
        yield from statement.find_all(nodes.Name)


def _tested(route: Route | None, test: object, argument: nodes.Node) -> Iterator[LiteralComparison]:
    others: list[nodes.Node] = []
    if test in _EQUALITY_TESTS:
        others.append(argument)
    elif test == "in" and isinstance(argument, nodes.List | nodes.Tuple):
        others += argument.items
    for other in others:
        if isinstance(other, nodes.Const) and type(other.value) in (str, int, float):
            yield LiteralComparison(route, other.value)


def further(route: Route | None, *steps: str) -> Route | None:
    return None if route is None else (*route, *steps)


def _route(node: nodes.Node | None, routes: Routes) -> Route | None:
    match node:
        case nodes.Getattr(node=nodes.Name(name="kit"), attr="lists"):
            return ()
        case nodes.Getattr(node=nodes.Name(name="kit"), attr="item"):
            return routes.get(OWN_ITEM)
        case nodes.Name(name=name):
            return routes[name] if name in routes else further(routes.get(OWN_ITEM), name)
        case nodes.Getattr(attr=key) | nodes.Getitem(arg=nodes.Const(value=str(key))):
            return further(_route(node.node, routes), key)
        case nodes.Getitem(arg=nodes.Const(value=int())) | nodes.Filter(name="first" | "last"):
            return further(_route(node.node, routes), ENTRY)
        case nodes.Getitem(arg=nodes.Slice()):
            return _route(node.node, routes)
        case nodes.Filter(name=name) if name in _KEEP_ENTRIES:
            return _route(node.node, routes)
    return None
