"""Which variable each name in the learner's code stands for."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeIs

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

numbers = count(1)


@dataclass
class Variable:
    number: int
    # The site that begins the function which owns it; 0 outside any.
    function: int
    # It may hold a value that came from a cell, unlike the counter of a `range`.
    carries: bool = False
    # It is more than a parameter.
    assigned: bool = False
    # It may hold a cell's very value, so `pair[0]` still comes from that cell.
    fetched: bool = False
    # An assignment works it out from a cell or a call.
    computed: bool = False


class Scope:
    def __init__(self, node: ast.AST, parent: Scope | None = None, function: int = 0) -> None:
        self.parent = parent
        self.function = function
        self.is_class = isinstance(node, ast.ClassDef)
        self.variables: dict[str, Variable] = {}
        parts = list(own_nodes(node))
        self.globals = {name for p in parts if isinstance(p, ast.Global) for name in p.names}
        outer = {name for p in parts if isinstance(p, ast.Nonlocal) for name in p.names}
        # Several runs of a generator can be under way at once, and their values would mix.
        self.pauses = isinstance(node, ast.AsyncFunctionDef) or any(
            isinstance(part, (ast.Yield, ast.YieldFrom)) for part in parts
        )

        counters = {loop.target for loop in parts if counts(loop)}
        fetched = {name for part in parts for name in fetching_targets(part)}
        computed = {name for part in parts for name in computing_targets(part)}
        for part in parts:
            name = bound_name(part)
            if name and name not in outer and name not in self.globals:
                variable = self.variables.setdefault(name, Variable(next(numbers), function))
                variable.carries |= part not in counters and not self.pauses
                variable.assigned |= variable.carries and not isinstance(part, ast.arg)
                variable.fetched |= part in fetched
                variable.computed |= part in computed

    def find(self, name: str) -> Variable | None:
        """None for a name that the learner did not make, such as `max`."""
        scope: Scope | None = self
        while scope:
            is_visible = not scope.parent or name not in self.globals
            if name in scope.variables and is_visible and (scope is self or not scope.is_class):
                return scope.variables[name]
            scope = scope.parent
        return None


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)):
            yield from own_nodes(child)


def bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
            return name
    return None


def counts(node: ast.AST) -> TypeIs[ast.For | ast.comprehension]:
    """Whether it is a loop over a `range`."""
    if not isinstance(node, (ast.For, ast.comprehension)):
        return False
    match node.iter:
        case ast.Call(ast.Name("range")) | ast.Call(
            ast.Name("reversed"), [ast.Call(ast.Name("range"))]
        ):
            return True
    return False


def fetching_targets(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Assign(targets, ast.Subscript() | ast.Call() | ast.Tuple()):
            for target in targets:
                yield from ast.walk(target)
        case ast.For(target) | ast.comprehension(target):
            yield from ast.walk(target)


def computing_targets(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Assign(targets, value) if any(
            isinstance(part, (ast.Subscript, ast.Call)) for part in ast.walk(value)
        ):
            for target in targets:
                yield from ast.walk(target)
        case ast.For(ast.Tuple([_, item]), ast.Call(ast.Name("enumerate") | ast.Attribute())):
            yield item
