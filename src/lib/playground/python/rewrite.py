"""Rewrites code so that it reports what it does, in Python's own order of evaluation.

`dp[i] = dp[i - 1] + x` becomes `@4(@5(dp, i - 1) + (@log((6, 0, x)) or x), dp, i)`. The syntax
says only which values go into which. What a container holds is found by looking at it: see
`changes.py`. This file has the assignments. It builds on `functions`, `loops`, `guards`, `cells`.
"""

import ast
from typing import Any

from .cells import is_cell
from .functions import Functions
from .writer import call, note


class Rewriter(Functions):
    def visit_Assign(self, node: ast.Assign) -> ast.stmt | list[ast.stmt]:
        match node.targets:
            case [ast.Subscript() as target] if is_cell(target):
                facts = self.taking(node.value)
                site, container, key = self.cell("write", target, **facts)
                self.add_partner(site, target)
                return ast.Expr(
                    call(site, self.guarded(facts["takes"], node.value), container, key)
                )

        # Cells are written as the statement runs. Names report after it.
        reports: list[ast.expr] = []
        first = len(self.sites)
        node.targets, node.value = self.assign(node.targets, node.value, reports)
        takers = sorted(
            self.sites[first:], key=lambda site: site.kind == "set" and "." not in site.name
        )
        for channel in {site.takes for site in takers if site.keeps}:
            [site for site in takers if site.takes == channel][-1].keeps = False
        return [node, *map(ast.Expr, reports)]

    def assign(
        self, targets: list[ast.expr], value: ast.expr, reports: list[ast.expr]
    ) -> tuple[list[ast.expr], ast.expr]:
        """In `a, b = x, y`, each target has a value of its own. Otherwise they share one."""
        match targets, value:
            case [ast.Tuple(parts) as whole], ast.Tuple(values) if len(parts) == len(
                values
            ) and not any(isinstance(each, ast.Starred) for each in (*parts, *values)):
                for index, part in enumerate(parts):
                    [parts[index]], values[index] = self.assign([part], values[index], reports)
                return [whole], value
        facts = self.taking(value) | {"keeps": True}
        is_cell_write = any(isinstance(target, ast.Subscript) for target in targets)
        rewritten = [self.store(target, facts, reports) for target in targets]
        return rewritten, (self.guarded if is_cell_write else self.into)(facts["takes"], value)

    def store(self, target: ast.expr, facts: dict[str, Any], reports: list[ast.expr]) -> ast.expr:
        match target:
            case ast.Subscript():
                return self.target(target, **facts)
            case ast.Tuple(parts) | ast.List(parts):
                # Which part of the value went where is not known, so none of them has a formula.
                shared = {"takes": facts["takes"], "keeps": True}
                parts[:] = [self.store(part, shared, reports) for part in parts]
            case ast.Starred(inner):
                target.value = self.store(inner, facts, reports)
            case ast.Name(name):
                site = self.sites.add("set", target, **facts, **self.named(target))
                reports.append(note(site, ast.Name(name)))
            case ast.Attribute(owner):
                site = self.sites.add("set", target, **facts, **self.named(target))
                target.value = call("attribute", ast.Constant(site), self.into(0, owner))
        return target

    def taking(self, value: ast.expr) -> dict[str, Any]:
        """A site's facts about the value that it takes."""
        parts = [p for p in ast.walk(value) if isinstance(p, (ast.Name, ast.Attribute))]
        variables = [self.named(part).get("variable", 0) for part in parts]
        return {"takes": next(self.channels), "variables": variables, **self.sites.formula(value)}

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        # A class's annotations may be read, as by `dataclass`.
        if not node.value or self.scope.is_class:
            return node
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        facts = self.taking(node.value) | self.named(node.target)
        site = self.sites.add("set", node, feeds=self.channel, **facts)
        node.value = call(site, self.into(facts["takes"], node.value))
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt | list[ast.stmt]:
        """`a[i] += x` reads its cell, works out x, and then combines them and writes."""
        target = node.target
        facts: dict[str, Any] = self.taking(node.value) | {"operator": type(node.op).__name__}
        channel = facts["takes"]
        if isinstance(target, ast.Name):
            old = self.into(channel, ast.copy_location(ast.Name(target.id), target), True)
            site = self.sites.add("set", target, **facts, **self.named(target))
            self.add_partner(site, node)
            return ast.Assign([target], call(site, old, self.into(channel, node.value)))

        container, key = ast.Name("@container"), ast.Name("@key")
        if isinstance(target, ast.Attribute):
            site = self.sites.add("set", target, **facts, **self.named(target))
            self.add_partner(site, node)
            old = ast.Attribute(container, target.attr)
            new = call(site, old, self.into(channel, node.value))
            last = ast.Assign([ast.Attribute(container, target.attr, ast.Store())], new)
            return [keep(container, self.into(0, target.value)), last]

        site, whole, index = self.cell("write", target, **facts)
        self.add_partner(site, node)
        old = ast.Subscript(container, key)
        if is_cell(target):
            seen = self.sites[site]
            same = {"indexes": seen.indexes, "row": seen.row, "literal": seen.literal}
            old = call(
                self.sites.add("read", target, feeds=channel, **same, **self.named(target)),
                container,
                key,
            )
        change = self.guarded(channel, node.value)
        key_value = ast.Subscript(ast.Name("@itself"), index) if not is_cell(target) else index
        last = ast.Expr(call(site, old, change, container, key))
        return [keep(container, whole), keep(key, key_value), last]


def keep(name: ast.Name, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name.id, ast.Store())], value)
