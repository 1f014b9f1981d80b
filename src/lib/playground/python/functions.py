"""Rewrites calls, and makes each of the learner's functions report as it begins and ends."""

import ast

from .loops import Loops, check_room
from .scopes import Scope
from .writer import call, note

# These take every item of their argument before they return.
FOLDS = ("sum", "min", "max", "any", "all", "prod", "sorted", "tuple", "set")
# These change no container. The last few must be called from the learner's own frame.
HARMLESS = (
    *FOLDS,
    *"len abs range int float bool str print enumerate zip reversed isinstance divmod pow".split(),
    *"round ord chr list super locals globals vars dir eval exec".split(),
)
# Their last argument becomes a cell.
STORES = ("append", "setdefault", "insert", "add")
# Taken as values, as in `map(row.append, …)`, these may change their owner out of our sight.
CHANGES = (*STORES, "extend", "pop", "remove", "sort", "reverse", "clear", "update", "__setitem__")


def nothing(line: int) -> ast.expr:
    """The None that a function returns without saying so."""
    return ast.Constant(None, lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)


class Functions(Loops):
    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        super().visit_Attribute(node)
        if node.attr in CHANGES and isinstance(node.ctx, ast.Load):
            node.value = call("meet", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        match function, node.args:
            case _, [ast.GeneratorExp() as items] if self.is_builtin(function, *FOLDS):
                node.args = [self.comprehension(items, self.channel)]
            case _, [items] if self.is_builtin(function, *FOLDS) and not isinstance(
                items, (ast.Starred, ast.ListComp, ast.List)
            ):
                node.args = [self.items("each", items, self.channel)]
            case _ if self.is_builtin(function, *HARMLESS):
                return self.generic_visit(node)
            case ast.Attribute(owner, "get"), [key, *rest] if "get" not in self.methods and not (
                node.keywords or isinstance(key, ast.Starred)
            ):
                indexes = [self.sites.code_of(key)[0]]
                site = self.sites.add(
                    "get", node, feeds=self.channel, indexes=indexes, **self.named(owner)
                )
                return call(
                    site, self.holder(owner), *(self.into(0, each) for each in (key, *rest))
                )
            case ast.Name(name), _ if self.scope.find(name):
                return self.own_call(node, name)
            case ast.Attribute(_, name), _ if name in self.methods:
                return self.own_call(node, name)
            case _:
                return self.library_call(node)
        node.keywords = [ast.keyword(k.arg, self.into(0, k.value)) for k in node.keywords]
        return node

    def library_call(self, node: ast.Call) -> ast.expr:
        """Its result comes from its arguments, and it may change one of them, or its owner."""
        function = node.func
        site = self.sites.add("change", node)
        stores = isinstance(function, ast.Attribute) and function.attr in STORES and node.args
        if isinstance(function, ast.Attribute):
            vars(self.sites[site]).update(self.named(function.value))
            function.value = self.holder(function.value)
        else:
            function = self.into(0, function)
        node.func = call(site, function)
        if not stores:
            node.args = [self.visit(each) for each in node.args]
        else:
            *others, value = node.args
            channel = next(self.channels)
            vars(self.sites[site]).update(
                self.sites.formula(value), takes=channel, feeds=self.channel
            )
            node.args = [*(self.into(0, each) for each in others), self.guarded(channel, value)]
        node.keywords = [self.visit(each) for each in node.keywords]
        return node

    def own_call(self, node: ast.Call, name: str) -> ast.expr:
        """Its arguments go to the function's parameters, and its result comes from its return."""
        arguments = next(self.channels)
        start = self.sites.add("call", node, name=name, feeds=arguments)
        self.add_partner(start, node)
        result = self.sites.add("result", node, name=name, takes=arguments, feeds=self.channel)
        node.func = call(start, self.into(0, node.func))
        for position, argument in enumerate(node.args):
            if isinstance(argument, ast.Starred) or not self.may_carry(argument):
                node.args[position] = self.into(0, argument)
                continue
            channel = next(self.channels)
            site = self.sites.add(
                "argument", argument, takes=channel, feeds=arguments, position=position
            )
            node.args[position] = call(site, self.into(channel, argument))
        node.keywords = [ast.keyword(k.arg, self.into(0, k.value)) for k in node.keywords]
        return call(result, node)

    def may_carry(self, argument: ast.expr) -> bool:
        """False for the `i + 1` that most recursion passes: an index has no arrows."""
        match argument:
            case ast.BinOp(ast.Name(name), _, ast.Constant()) | ast.Name(name):
                variable = self.scope.find(name)
                return bool(variable and variable.assigned)
        return self.is_worked_out(argument)

    def enter(
        self, node: ast.FunctionDef | ast.Lambda, name: str
    ) -> tuple[Scope, ast.expr, ast.expr]:
        """The function's scope, and the reports of its start and of its end."""
        self.generic_visit(node.args)
        first = min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", []))])
        site = self.sites.add("enter", node, name=name, position=first)
        scope = Scope(node, self.scope, site)
        given = node.args
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        names = [each.arg for each in parameters if each]
        self.sites[site].function = site
        self.sites[site].names = names
        self.sites[site].variables = [scope.variables[each].number for each in names]
        start = note(site, key=ast.Tuple([ast.Name(each) for each in names]))
        end = note(self.sites.add("leave", node, function=site))
        return scope, ast.BoolOp(ast.Or(), [check_room(), start]), end

    def returned(self, value: ast.expr) -> ast.expr:
        channel = next(self.channels)
        facts = self.sites.formula(value)
        site = self.sites.add("return", value, takes=channel, function=self.scope.function, **facts)
        return call(site, self.guarded(channel, value))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        scope, start, end = self.enter(node, node.name)
        with self.inside(scope=scope, loops=0, guards=()):
            node.body = self.block(node.body)
            if not scope.pauses:
                body = [*node.body, ast.Return(self.returned(nothing(node.end_lineno or 0)))]
                node.body = [ast.Expr(start), ast.Try(body, [], [], [ast.Expr(end)])]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        with self.inside(channel=0):
            scope, start, end = self.enter(node, "<lambda>")
        with self.inside(scope=scope, guards=()):
            parts = ast.Tuple([start, self.returned(node.body), end])
            node.body = ast.Subscript(parts, ast.Constant(1))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if self.scope.pauses:
            return self.generic_visit(node)
        return ast.Return(self.returned(node.value or nothing(node.lineno)))

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        with self.inside(scope=Scope(node, self.scope, self.scope.function)):
            node.body = self.block(node.body)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        site = self.sites.add("catch", node.body[0], function=self.scope.function)
        node.body = [ast.Expr(note(site)), *self.block(node.body)]
        return node
