"""Small questions about syntax, and small pieces of it, for the rewriter."""

import ast
import copy


def is_cell(node: ast.Subscript) -> bool:
    return not any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))


def builds_cells(row: ast.ListComp) -> bool:
    """Whether its items are worked out from cells, rather than being rows or blanks."""
    parts = list(ast.walk(row.elt))
    reads = any(isinstance(part, ast.Subscript) and is_cell(part) for part in parts)
    return reads and not any(
        isinstance(part, (ast.List, ast.ListComp, ast.Await)) for part in parts
    )


def items_owner(node: ast.expr) -> ast.expr | None:
    """`counts`, given `counts.items()`."""
    match node:
        case ast.Call(ast.Attribute(owner, "items"), [], []):
            return owner
    return None


def called(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""


def statement(call: ast.Call) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


class Blanks(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ast.unparse(node.args[0]) if called(node) == "@get" else called(node)
        return (
            ast.Name(f"«{name[1:]}»")
            if name[:1] == "@" and name[1:].isdigit()
            else self.generic_visit(node)
        )


def template(value: ast.expr) -> str:
    return ast.unparse(Blanks().visit(copy.deepcopy(value)))
