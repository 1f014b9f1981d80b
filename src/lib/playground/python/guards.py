"""Rewrites conditions, so that a cell which a condition reads leads to the writes that it guards."""

import ast
from collections.abc import Sequence

from .cells import Cells
from .scopes import numbers
from .writer import base_of, call, note, written_in


class Guards(Cells):
    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """A condition that leads to `continue` or `break` also guards the rest of its block."""
        rewritten: list[ast.stmt] = []
        with self.inside(guards=self.guards):
            for index, node in enumerate(statements):
                if not isinstance(node, ast.If):
                    new = self.visit(node)
                    rewritten += new if isinstance(new, list) else [new]
                    continue
                skips = isinstance(node.body[-1], (ast.Continue, ast.Break))
                guarded = statements[index:] if skips else [node]
                node.test, own = self.condition(node.test, guarded)
                with self.inside(guards=(*self.guards, *own)):
                    node.body, node.orelse = self.block(node.body), self.block(node.orelse)
                self.guards += own if skips else ()
                rewritten.append(node)
        return rewritten

    def visit_If(self, node: ast.If) -> list[ast.stmt]:
        return self.block([node])

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        """The test picks a value. It has arrows, but is not part of the formula."""
        test, own = self.condition(node.test, []) if self.channel else (self.into(0, node.test), ())
        picked = [self.after(own, self.channel, self.visit(e)) for e in (node.body, node.orelse)]
        return ast.IfExp(test, *picked)

    def condition(
        self, test: ast.expr, guarded: Sequence[ast.stmt]
    ) -> tuple[ast.expr, tuple[int, ...]]:
        """The test, and the hidden variable that remembers its reads if it may read a table."""
        if not any(map(self.may_be_cell, ast.walk(test))):
            return self.into(0, test), ()
        channel, variable = next(self.channels), next(numbers)
        site = self.sites.add(
            "test", test, takes=channel, variable=variable, function=self.scope.function
        )
        # To ask whether a cell is filled yet is not to work it out from itself.
        with self.inside(unfed={ast.unparse(each) for each in written_in(guarded)}):
            return call(site, self.into(channel, test)), (site,)

    def may_be_cell(self, node: ast.AST) -> bool:
        """False for the input, which most conditions read. To record those would only cost."""
        match node:
            case ast.Subscript(whole) | ast.Call(ast.Attribute(whole, "get")):
                base = base_of(whole)
                variable = self.scope.find(base.id) if isinstance(base, ast.Name) else None
                return not variable or variable.assigned or ast.unparse(base) in self.written
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                return name in self.methods
            case ast.Name(name):
                variable = self.scope.find(name)
                return bool(variable and variable.computed)
        return False

    def guarded(self, channel: int, value: ast.expr) -> ast.expr:
        """A value that is written or returned, under the conditions round it."""
        return self.after(self.guards, channel, self.into(channel, value, shown=True))

    def after(self, guards: Sequence[int], channel: int, value: ast.expr) -> ast.expr:
        reports = [
            note(self.sites.add_like(guard, kind="guard", takes=0, feeds=channel))
            for guard in guards
        ]
        return ast.BoolOp(ast.Or(), [*reports, value]) if reports else value
