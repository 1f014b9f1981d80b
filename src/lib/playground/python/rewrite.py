"""Rewrites code so that each use of a table goes through a hook, in Python's own order.

`dp[i][j] = dp[i][j - 1] + x` becomes `@3(@1(@0(dp, i), j - 1) + @2(x), @4(dp, i), j)`. No
learner can write such names, so none can clash.
"""

import ast
import copy
from collections.abc import Iterator
from contextlib import contextmanager

from .shapes import builds_cells, is_cell, items_owner, statement, template
from .sites import Site, followed_functions, last_name, root_name

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.sites: list[Site] = []
        self.followed = followed_functions(tree)
        self.loops = 0
        self.in_followed = False
        self.in_test = False
        # Inside a value that will be shown, plain variables report too.
        self.showing = False

    def hook(self, kind: str, node: ast.expr, *args: ast.expr, name: str = "") -> ast.Call:
        """A call to a new site's hook. `node` is the learner's code, which is left as it was."""
        site = Site(kind, node.lineno, ast.unparse(node), name or root_name(node), self.loops)
        site.guard = self.in_test
        site.literal = isinstance(node, ast.Subscript) and not any(
            isinstance(part, ast.Name) for part in ast.walk(node.slice)
        )
        if kind in ("write", "return") and args:
            site.template = template(args[0])
        self.sites.append(site)
        call = ast.Call(ast.Name(f"@{len(self.sites) - 1}"), list(args), [])
        return ast.copy_location(call, node)

    @contextmanager
    def inside(self, **changes: int) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    def rewritten(self, node: ast.expr, showing: bool = False) -> ast.expr:
        with self.inside(showing=showing):
            # A name is never changed in place, and most operands are names.
            return self.visit(node if isinstance(node, ast.Name) else copy.deepcopy(node))

    def operands(self, node: ast.Subscript) -> tuple[ast.expr, ast.expr]:
        return self.container(node.value), self.rewritten(node.slice)

    def container(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Subscript) and is_cell(node):
            return self.hook("row", node, *self.operands(node))
        return self.rewritten(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if isinstance(node.ctx, ast.Del) or not is_cell(node):
            node.value, node.slice = self.rewritten(node.value), self.rewritten(node.slice)
            return node
        container, index = self.operands(node)
        if isinstance(node.ctx, ast.Load):
            return self.hook("read", node, container, index)
        # A target among others, as in a swap, becomes an object that reports when it is assigned.
        slot = ast.Call(ast.Name("@slot"), [self.hook("write", node).func, container], [])
        return ast.copy_location(ast.Subscript(slot, index, ast.Store()), node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        shown = self.showing and isinstance(node.ctx, ast.Load)
        return self.hook("value", node, node) if shown else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.value = self.rewritten(node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        target, *others = node.targets
        if not others and isinstance(node.value, ast.ListComp) and builds_cells(node.value):
            return self.built_row(node, node.value)
        if others or not isinstance(target, ast.Subscript):
            return self.generic_visit(node)
        if not is_cell(target):
            if not isinstance(target.value, ast.Name):
                return self.generic_visit(node)
            after = statement(self.hook("slice", target, target.value))
            self.generic_visit(node)
            return [node, after]
        value = self.rewritten(node.value, showing=True)
        return statement(self.hook("write", target, value, *self.operands(target)))

    def built_row(self, node: ast.Assign, row: ast.ListComp) -> ast.AST:
        """A row made by a comprehension is written a cell at a time."""
        clauses = [self.visit(clause) for clause in row.generators]
        with self.inside(loops=self.loops + 1):
            cell = self.rewritten(row.elt, showing=True)
            write = self.hook("write", row, cell, name=root_name(node.targets[0])).func
        build = ast.Call(ast.Name("@build"), [write, ast.GeneratorExp(cell, clauses)], [])
        node.value = ast.copy_location(build, row)
        node.targets = [self.visit(node.targets[0])]
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.stmt]:
        target = node.target
        if not (isinstance(target, ast.Subscript) and is_cell(target)):
            return self.generic_visit(node)
        container, index = self.operands(target)
        cell = ast.Name("@container"), ast.Name("@index")
        old = self.hook("read", target, *cell)
        change = self.rewritten(node.value, showing=True)
        write = self.hook("write", target, ast.BinOp(old, node.op, change), *cell)
        write.args[0] = ast.Name("@value")
        steps = [
            ast.Assign([ast.Name("@container", ast.Store())], container),
            ast.Assign([ast.Name("@index", ast.Store())], index),
            ast.Assign([ast.Name("@value", ast.Store())], old),
            ast.AugAssign(ast.Name("@value", ast.Store()), node.op, change),
            ast.Expr(write),
        ]
        return [ast.copy_location(step, node) for step in steps]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        if last_name(function) in self.followed:
            args = [self.rewritten(each) for each in (function, *node.args)]
            call = self.hook("call", node, *args, name=last_name(function) or "")
            call.keywords = [ast.keyword(k.arg, self.rewritten(k.value)) for k in node.keywords]
            return call
        simple = node.args and not node.keywords and not isinstance(node.args[0], ast.Starred)
        if simple and isinstance(function, ast.Attribute) and function.attr in ("get", "append"):
            owner, name = self.container(function.value), root_name(function.value)
            args = [self.rewritten(each, showing=function.attr == "append") for each in node.args]
            kind = "read" if function.attr == "get" else "write"
            report = self.hook(kind, node, args[0], name=name).func
            call = ast.Call(ast.Name(f"@{function.attr}"), [report, owner, *args], [])
            return ast.copy_location(call, node)
        node.func = self.rewritten(function)
        node.args = [self.visit(each) for each in node.args]
        node.keywords = [self.visit(each) for each in node.keywords]
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        with self.inside(in_test=True):
            test = self.visit(node.test)
        node.test = ast.Constant(True)
        self.generic_visit(node)
        node.test = test
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if not (self.in_followed and node.value):
            return self.generic_visit(node)
        node.value = self.hook("return", node.value, self.rewritten(node.value, showing=True))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        with self.inside(loops=0, in_followed=node.name in self.followed):
            return self.generic_visit(node)

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        nested = (part for step in node.body for part in ast.walk(step))
        is_outer = self.loops == 0 and any(
            isinstance(part, (ast.For, ast.While, ast.ListComp)) for part in nested
        )
        source = copy.deepcopy(node.iter if isinstance(node, ast.For) else node.test)
        with self.inside(loops=self.loops + 1):
            self.generic_visit(node)
            if isinstance(node, ast.For) and (owner := items_owner(source)):
                name = root_name(owner)
                node.iter = self.hook("items", source, self.container(owner), name=name)
        if is_outer:
            node.body.insert(0, statement(self.hook("lap", source)))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_For(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
            with self.inside(loops=self.loops + 1, showing=False):
                return super().generic_visit(node)
        # A pattern may hold only literals and dotted names.
        return node if isinstance(node, ast.pattern) else super().generic_visit(node)
