"""The learner's code as a repair sees it: its parts with their text, and the values that it names."""

import ast
from collections.abc import Iterator

type Node = ast.expr | ast.stmt
# A part of the code, and the text to put in its place.
type Changes = Iterator[tuple[Node, str]]

INFINITIES = ("float('inf')", "float('-inf')")


class Program:
    def __init__(self, lines: list[str], tree: ast.Module) -> None:
        # Python counts columns in bytes of UTF-8.
        self.lines = [line.encode() for line in lines]
        self.nodes = sorted(code_in(tree), key=lambda node: (node.lineno, node.col_offset))

        own = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)} - {"self"}
        names = [n for n in self.nodes if isinstance(n, ast.Name)]
        own |= {n.id for n in names if isinstance(n.ctx, ast.Store)}
        indexed = {n.value for n in self.nodes if isinstance(n, ast.Subscript)}
        self.variables = [n for n in names if n.id in own]
        self.tables = sorted({n.id for n in self.variables if n in indexed})
        self.scalars = sorted(own - {*self.tables, "_"})
        self.cells = [n for n in self.nodes if isinstance(n, ast.Subscript) and n not in indexed]

    def code(self, node: Node) -> str:
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode()

    def replacing(self, node: Node, text: str) -> str:
        """The whole lines of a part, with other text in its place."""
        before = self.lines[node.lineno - 1][: node.col_offset]
        after = self.lines[(node.end_lineno or 0) - 1][node.end_col_offset :]
        return before.decode() + text + after.decode()

    def operand(self, node: ast.expr) -> str:
        """Its code, safe to stand beside an operator."""
        is_loose = isinstance(node, (ast.IfExp, ast.BoolOp, ast.Compare, ast.BinOp, ast.NamedExpr))
        return f"({self.code(node)})" if is_loose else self.code(node)

    def plus(self, node: ast.expr, step: int) -> str:
        """Its code with a number added, as a person would write it."""
        base, offset = self.code(node), step
        match node:
            case ast.Constant(int(value)):
                return str(value + step)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
                return str(step - value)
            case ast.BinOp(left, ast.Add() | ast.Sub() as sign, ast.Constant(int(value))):
                base, offset = self.code(left), step + (value if type(sign) is ast.Add else -value)
        return f"{base} {'+' if offset > 0 else '-'} {abs(offset)}" if offset else base

    def neighbours(self, node: ast.expr) -> Iterator[str]:
        """The cells or the calls whose index or argument differs from this one's by one."""
        match node:
            case ast.Subscript(whole, index) if not isinstance(index, (ast.Slice, ast.Tuple)):
                yield from (f"{self.code(whole)}[{self.plus(index, step)}]" for step in (-1, 1))
                yield from (f"{row}[{self.code(index)}]" for row in self.neighbours(whole))
            case ast.Call(function, arguments):
                texts = [self.code(each) for each in arguments]
                for at, argument in enumerate(arguments):
                    for step in -1, 1:
                        moved = [*texts[:at], self.plus(argument, step), *texts[at + 1 :]]
                        yield f"{self.code(function)}({', '.join(moved)})"


def code_in(node: ast.AST) -> Iterator[Node]:
    """Every statement and expression but annotations, which do not change what the code does."""
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                if isinstance(child, (ast.expr, ast.stmt)):
                    yield child
                yield from code_in(child)
