"""What the rewriting of expressions and of statements share. See `rewrite.py`."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from .scopes import Scope, Variable, numbers
from .sites import Sites


def call(name: str | int, *args: ast.expr) -> ast.Call:
    """A call to a site's hook, or to a shared one. No learner can write such a name."""
    return ast.Call(ast.Name(f"@{name}"), list(args), [])


def note(site: int, value: ast.expr | None = None, key: ast.expr | None = None) -> ast.expr:
    """Logs an event with no call to a hook, which would cost more. It gives None."""
    parts = [ast.Constant(site), key or ast.Constant(0), value or ast.Constant(0)]
    return call("log", ast.Tuple(parts))


def base_of(node: ast.expr) -> ast.expr:
    """The `dp` of `dp[i][j]`."""
    return base_of(node.value) if isinstance(node, ast.Subscript) else node


def written_in(nodes: Sequence[ast.AST]) -> list[ast.Subscript]:
    parts = [part for node in nodes for part in ast.walk(node)]
    return [p for p in parts if isinstance(p, ast.Subscript) and isinstance(p.ctx, ast.Store)]


class Writer(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, sites: Sites) -> None:
        self.sites = sites
        self.scope = Scope(tree)
        self.channels = count(1)
        # The channel that the expression being rewritten feeds; 0 if its value goes nowhere.
        self.channel = 0
        # Its values will be shown in a formula, so even a loop's counter reports.
        self.shown = False
        self.loops = 0
        # The sites of the conditions round this code, and the cells whose reads feed nothing here.
        self.guards: tuple[int, ...] = ()
        self.unfed: set[str] = set()
        self.written = {ast.unparse(base_of(each)) for each in written_in([tree])}
        self.attributes: dict[str, Variable] = {}
        # Of `x.f()`, only the name can be known here. The hook looks at what it really is.
        self.methods = {n.name for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}

    @contextmanager
    def inside(self, **changes: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    def into(self, channel: int, node: ast.expr, shown: bool = False) -> ast.expr:
        with self.inside(channel=channel, shown=shown):
            return self.visit(node)

    def visit(self, node: ast.AST) -> Any:
        new = super().visit(node)
        # An error must be reported on the learner's line.
        for each in new if isinstance(new, list) else [new]:
            if not hasattr(each, "lineno"):
                ast.copy_location(each, node)
        return new

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # Patterns and types are not ordinary expressions.
        if isinstance(node, (ast.pattern, ast.arg, ast.TypeAlias)):
            return node
        return super().generic_visit(node)

    def named(self, node: ast.expr) -> dict[str, Any]:
        """A site's facts about the variable or attribute that `node` is, or reaches into."""
        node = base_of(node)
        name = self.sites.code_of(node)[0]
        variable = self.scope.find(node.id) if isinstance(node, ast.Name) else None
        if isinstance(node, ast.Attribute):
            variable = self.attributes.setdefault(name, Variable(next(numbers), 0))
        if not variable:
            return {"name": name}
        return {"name": name, "variable": variable.number, "function": variable.function}

    def is_builtin(self, node: ast.expr, *names: str) -> bool:
        return isinstance(node, ast.Name) and node.id in names and not self.scope.find(node.id)
