"""Rewrites reads of variables and cells, and the targets that cells are written through."""

import ast
from typing import Any

from .writer import Writer, call, note


def is_cell(node: ast.Subscript) -> bool:
    return not any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))


class Cells(Writer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        variable = self.scope.find(node.id)
        if not (self.channel and variable and isinstance(node.ctx, ast.Load)):
            return node
        if not (variable.carries or self.shown):
            return node
        site = self.sites.add("use", node, feeds=self.channel, **self.named(node))
        return ast.BoolOp(ast.Or(), [note(site, node), node])

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.holder(node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        if not isinstance(node.ctx, ast.Load):
            return self.target(node)
        if not is_cell(node):
            return self.sliced(node)
        feeds = 0 if self.unfed and ast.unparse(node) in self.unfed else self.channel
        site, container, key = self.cell("read", node, feeds=feeds)
        return call(site, container, key)

    def sliced(self, node: ast.Subscript) -> ast.expr:
        """A slice of a string reports its last and its first letter, which may label an axis."""
        site = self.sites.add("letter", node, **self.named(node))
        self.sites[site].partner = self.sites.add_like(site)
        container = self.holder(node.value)
        return call(site, container, ast.Subscript(ast.Name("@itself"), self.into(0, node.slice)))

    def holder(self, node: ast.expr) -> ast.expr:
        """The `dp` of `dp[i]`, which matters to the value only if it came from a cell itself."""
        variable = self.scope.find(node.id) if isinstance(node, ast.Name) else None
        if variable and not variable.fetched:
            return node
        rewritten = self.into(self.channel, node)
        if not variable or rewritten is node:
            return rewritten
        is_list = ast.Compare(call("type", node), [ast.Is()], [ast.Name("@list")])
        return ast.IfExp(is_list, node, rewritten)

    def cell(self, kind: str, node: ast.Subscript, **facts: Any) -> tuple[int, ast.expr, ast.expr]:
        """A new site for a subscript, with the code for its container and for its key."""
        facts |= self.named(node)
        indexes = [self.sites.code_of(node.slice)[0]]
        literal = not any(isinstance(part, ast.Name) for part in ast.walk(node.slice))
        site = self.sites.add(kind, node, indexes=indexes, literal=literal, **facts)
        outer = node.value
        with self.inside(channel=facts.get("feeds", 0)):
            if isinstance(outer, ast.Subscript) and is_cell(outer):
                row, *operands = self.cell("row", outer, feeds=self.channel)
                self.sites[site].row = row
                indexes[:0] = self.sites[row].indexes
                container = ast.copy_location(call(row, *operands), outer)
            else:
                container = self.holder(outer)
        return site, container, self.into(0, node.slice)

    def target(self, node: ast.Subscript, **facts: Any) -> ast.expr:
        """A stand-in that reports whatever is assigned to it, or deleted from it."""
        site, container, key = self.cell("write", node, **facts)
        self.add_partner(site, node)
        stand_in = ast.Subscript(call("target", ast.Constant(site), container), key, node.ctx)
        return ast.copy_location(stand_in, node)

    def add_partner(self, site: int, node: ast.expr | ast.stmt) -> None:
        """Gives a site a partner, which closes any change that it makes to many cells."""
        seen = self.sites[site]
        same = {"name": seen.name, "variable": seen.variable, "variables": seen.variables}
        seen.partner = self.sites.add("change", node, **same)
