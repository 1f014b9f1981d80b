"""Makes rewritten code faster: a call to a hook costs more than the statement that it reports.

In a statement with no branches, each read is left in place and its parts are kept in variables.
The log is written just after. The hook is still called for anything but a whole number in the
list that the site used last.
"""

import ast

from .shapes import called
from .sites import Site

APPEND = "_log.append(binding); _log.append({}); _log.append(value)"
USUAL = "container is last and _type(value) is _int and _type(key) is _int and key >= 0"
CODE = {
    "read": f"if {USUAL}: {APPEND.format('key')}\nelse: hook(container, key, value)",
    "write": f"if {USUAL}: container[key] = value; {APPEND.format('key')}\nelse: hook(value, container, key)",
    "value": f"if _type(value) is _int: {APPEND.format(0)}\nelse: hook(value)",
    "row": "if value is not last: hook(container, key, value)",
    "loop": "if _len(_log) > _room: _overflow()",
}
STRAIGHT = (
    ast.Name,
    ast.Constant,
    ast.BinOp,
    ast.UnaryOp,
    ast.Tuple,
    ast.Call,
    ast.operator,
    ast.unaryop,
    ast.Load,
)
QUIET_FUNCTIONS = ("max", "min", "abs", "len", "int")


def code_for(kind: str, number: int, place: ast.AST) -> ast.stmt:
    """Shared names begin with an underscore above. The rest belong to the site."""
    [statement] = ast.parse(CODE[kind]).body
    for node in ast.walk(statement):
        ast.copy_location(node, place)
        if isinstance(node, ast.Name):
            shared = node.id.startswith("_")
            node.id = f"@{node.id[1:]}" if shared else f"@{node.id.replace('hook', '')}{number}"
    return statement


class Inliner(ast.NodeTransformer):
    def __init__(self, sites: list[Site]) -> None:
        self.sites = {f"@{number}": (number, site.kind) for number, site in enumerate(sites)}
        self.reports: list[ast.stmt] = []

    def site_of(self, call: ast.Call) -> tuple[int, str]:
        return self.sites.get(called(call), (-1, ""))

    def is_straight(self, value: ast.expr) -> bool:
        """Whether all of it always runs, and none of it can log anything of its own."""
        parts = list(ast.walk(value))
        return all(isinstance(part, STRAIGHT) for part in parts) and all(
            self.site_of(part)[1] in CODE or called(part) in QUIET_FUNCTIONS
            for part in parts
            if isinstance(part, ast.Call)
        )

    def captured(self, node: ast.AST) -> ast.AST:
        """The expression with its hooks taken out. What they would log joins `reports`."""
        for field, child in ast.iter_fields(node):
            if isinstance(child, ast.expr):
                setattr(node, field, self.captured(child))
            elif isinstance(child, list):
                child[:] = map(self.captured, child)
        if not isinstance(node, ast.Call):
            return node
        number, kind = self.site_of(node)
        if kind not in CODE:
            return node

        def kept(name: str, value: ast.expr) -> ast.expr:
            return ast.copy_location(
                ast.NamedExpr(ast.Name(f"@{name}{number}", ast.Store()), value), node
            )

        self.reports.append(code_for(kind, number, node))
        if kind == "value":
            return kept("value", node.args[0])
        if kind == "write":
            return ast.Tuple(
                [kept(name, node.args[at]) for at, name in enumerate(("value", "container", "key"))]
            )
        container, key = kept("container", node.args[0]), kept("key", node.args[1])
        return kept("value", ast.copy_location(ast.Subscript(container, key), node))

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        # A target that is a cell logs its own write, which must come after the reads.
        if isinstance(node, ast.Assign) and any(
            isinstance(part, ast.Subscript) for target in node.targets for part in ast.walk(target)
        ):
            return node
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr)) and self.is_straight(node.value):
            self.reports = []
            value = self.captured(node.value)
            assert isinstance(value, ast.expr)
            if isinstance(node, ast.Expr) and isinstance(value, ast.Tuple):
                return [
                    *(ast.copy_location(ast.Expr(part), node) for part in value.elts),
                    *self.reports,
                ]
            node.value = value
            return [node, *self.reports]
        self.generic_visit(node)
        if isinstance(node, (ast.For, ast.While)):
            node.body.insert(0, code_for("loop", 0, node))
        return node
