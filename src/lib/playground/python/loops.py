"""Rewrites loops and comprehensions: each item is a read, and each item made is a value."""

import ast

from .cells import is_cell
from .guards import Guards
from .scopes import COMPREHENSIONS, Scope, counts
from .writer import call, note


def check_room() -> ast.expr:
    """Ends the recording when it is full. It gives a false value."""
    full = ast.Compare(call("len", ast.Name("@events")), [ast.Gt()], [ast.Name("@room")])
    return ast.BoolOp(ast.And(), [full, call("overflow")])


def addends(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return [*addends(left), *addends(right)]
    return [node]


class Loops(Guards):
    def items(self, kind: str, node: ast.expr, channel: int) -> ast.expr:
        """Something to loop over, which reports each item that it takes from a container."""
        site = self.sites.add(kind, node, feeds=channel)
        parts: list[ast.expr] = []
        for part in addends(node):
            way: ast.expr = ast.Constant(None)
            match part:
                case ast.Subscript(whole, ast.Slice(lower, upper, step)):
                    ends = [
                        self.into(0, e) if e else ast.Constant(None) for e in (lower, upper, step)
                    ]
                    part, way = whole, call("slice", *ends)
                case ast.Call(ast.Attribute(whole, "items" | "values" as view), [], []):
                    part, way = whole, ast.Constant(view)
                case ast.Call(function, [whole], []) if self.is_builtin(function, "reversed"):
                    part, way = whole, ast.Constant("reversed")
            # One value is made from all of these items, but a loop's variable holds only one.
            with self.inside(channel=channel if kind == "each" else 0):
                parts.append(ast.Tuple([self.holder(part), way]))
        return call(site, *parts)

    def loop_over(self, target: ast.expr, source: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
        """The source, and the reports to make each time that the target has its next item."""
        match target, source:
            case ast.Tuple([index, item]), ast.Call(function, [inner, *rest]) if self.is_builtin(
                function, "enumerate"
            ):
                inner, reports = self.loop_over(item, inner)
                source.args = [inner, *(self.into(0, each) for each in rest)]
                return source, [*self.assigned(index, 0), *reports]
            case ast.Tuple(targets), ast.Call(function, args) if (
                self.is_builtin(function, "zip")
                and len(targets) == len(args)
                and not any(isinstance(each, ast.Starred) for each in (*targets, *args))
            ):
                pairs = [self.loop_over(*pair) for pair in zip(targets, args, strict=True)]
                source.args = [inner for inner, _ in pairs]
                return source, [report for _, reports in pairs for report in reports]
            case ast.Tuple([key, item]), ast.Call(ast.Attribute(_, "items")):
                inner, reports = self.loop_over(item, source)
                return inner, [*self.assigned(key, 0), *reports]
        channel = next(self.channels)
        return self.items("next", source, channel), self.assigned(target, channel)

    def assigned(self, target: ast.expr, channel: int) -> list[ast.expr]:
        """Reports that the names in a loop's target have new values."""
        names = [
            n for n in ast.walk(target) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        ]
        return [
            note(
                self.sites.add("set", n, takes=channel, keeps=n is not names[-1], **self.named(n)),
                ast.Name(n.id),
            )
            for n in names
            if (variable := self.scope.find(n.id)) and variable.carries
        ]

    def clause(self, loop: ast.For | ast.comprehension) -> list[ast.expr]:
        """Rewrites a loop's head, and gives what to evaluate as each round begins."""
        if counts(loop):
            loop.iter, reports = self.into(0, loop.iter), self.assigned(loop.target, 0)
        else:
            loop.iter, reports = self.loop_over(loop.target, loop.iter)
        loop.target = self.into(0, loop.target)
        return [check_room(), *reports]

    def visit_For(self, node: ast.For | ast.While) -> ast.stmt:
        reports = []
        if self.loops == 0 and fills_rows(node):
            reports.append(note(self.sites.add("lap", node, function=self.scope.function)))
        if isinstance(node, ast.For):
            reports += self.clause(node)
        else:
            node.test = self.visit(node.test)
            reports.append(check_room())
        with self.inside(loops=self.loops + 1):
            node.body = [*map(ast.Expr, reports), *self.block(node.body)]
        node.orelse = self.block(node.orelse)
        return node

    visit_While = visit_For

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        reports = self.clause(node)
        tests = [self.into(0, test) for test in node.ifs]
        node.ifs = [ast.BoolOp(ast.Or(), [*reports, ast.Constant(True)]), *tests]
        return node

    def comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp, channel: int
    ) -> ast.expr:
        """One whose items all go into one value."""
        with self.inside(scope=Scope(node, self.scope, self.scope.function)):
            node.generators = [self.visit(clause) for clause in node.generators]
            node.elt = self.into(channel, node.elt)
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        # It may run long after this statement.
        return self.comprehension(node, 0)

    def visit_SetComp(self, node: ast.SetComp) -> ast.expr:
        return self.comprehension(node, self.channel)

    def visit_ListComp(self, node: ast.ListComp | ast.DictComp) -> ast.expr:
        made = next(self.channels)
        with self.inside(scope=Scope(node, self.scope, self.scope.function)):
            node.generators = [self.visit(clause) for clause in node.generators]
            if isinstance(node, ast.DictComp):
                pair = self.item(node.value, made, self.into(0, node.key))
                return self.made(node, call("dict", ast.ListComp(pair, node.generators)), made)
            if not self.is_worked_out(node.elt):
                return node
            node.elt = self.item(node.elt, made)
        return self.made(node, node, made)

    visit_DictComp = visit_ListComp

    def visit_List(self, node: ast.List) -> ast.AST:
        spreads = any(isinstance(each, ast.Starred) for each in node.elts)
        if spreads or not isinstance(node.ctx, ast.Load) or not self.is_worked_out(node):
            return self.generic_visit(node)
        made = next(self.channels)
        node.elts = [self.item(each, made) for each in node.elts]
        return self.made(node, node, made)

    def is_worked_out(self, node: ast.expr) -> bool:
        """False for filler such as `0` or `[inf] * (n + 1)`, which has no story to tell."""
        match node:
            case ast.BinOp(ast.List() as filler, ast.Mult()):
                return self.is_worked_out(filler)
            case ast.Name(name):
                variable = self.scope.find(name)
                return bool(variable and variable.carries)
            case ast.Subscript() | ast.Lambda() | ast.NamedExpr() | ast.Yield():
                return True
            case ast.Call(function) if not self.is_builtin(function, "float", "range", "set"):
                return True
            case ast.ListComp(item):
                return self.is_worked_out(item) or not all(map(counts, node.generators))
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        return isinstance(node, COMPREHENSIONS) or any(map(self.is_worked_out, parts))

    def item(self, value: ast.expr, made: int, *key: ast.expr) -> ast.expr:
        channel = next(self.channels)
        kind = "pair" if key else "item"
        site = self.sites.add(kind, value, takes=channel, feeds=made, **self.sites.formula(value))
        return call(site, *key, self.into(channel, value, shown=True))

    def made(self, node: ast.expr, new: ast.expr, items: int) -> ast.expr:
        return call(self.sites.add("made", node, takes=items, feeds=self.channel), new)


def fills_rows(loop: ast.For | ast.While) -> bool:
    """Whether one round of it may write many cells."""
    return any(
        isinstance(part, (ast.For, ast.While, *COMPREHENSIONS))
        or (
            isinstance(part, ast.Subscript)
            and isinstance(part.ctx, ast.Store)
            and not is_cell(part)
        )
        for statement in loop.body
        for part in ast.walk(statement)
    )
