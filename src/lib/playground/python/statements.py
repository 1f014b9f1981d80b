"""Changes to whole lines: loops or statements swapped, joined, or moved to another block."""

import ast
from collections.abc import Iterator
from itertools import chain, pairwise

# The first line, the last line, and their new text.
type Change = tuple[int, int, str]


def rearrangements(lines: list[str], tree: ast.Module) -> Iterator[Change]:
    def text_of(node: ast.stmt, indent: int | None = None) -> str:
        """A statement's lines, moved sideways if it is given another indent."""
        own = lines[node.lineno - 1 : node.end_lineno]
        if indent is None:
            return "\n".join(own)
        return "\n".join(" " * indent + line[node.col_offset :] for line in own)

    def end(node: ast.stmt) -> int:
        return node.end_lineno or node.lineno

    for node in ast.walk(tree):
        if not isinstance(node, (ast.FunctionDef, ast.For, ast.While, ast.If)):
            continue
        for block in node.body, getattr(node, "orelse", []):
            for first, second in pairwise(block):
                between = lines[end(first) : second.lineno - 1]
                swapped = [text_of(second), *between, text_of(first)]
                yield first.lineno, end(second), "\n".join(swapped)
                if isinstance(first, (ast.For, ast.While, ast.If)):
                    yield second.lineno, end(second), text_of(second, first.body[0].col_offset)
            for run in chain.from_iterable(runs_of(block, count) for count in (2, 3)):
                sides = [each.targets[0] for each in run], [each.value for each in run]
                joined = " = ".join(", ".join(map(ast.unparse, side)) for side in sides)
                yield run[0].lineno, end(run[-1]), " " * run[0].col_offset + joined
            if len(block) > 1 and not isinstance(node, ast.FunctionDef):
                yield block[-1].lineno, end(block[-1]), text_of(block[-1], node.col_offset)

        match node:
            case ast.For(body=[ast.For() as inner]) | ast.For(body=[_, ast.For() as inner]):
                outer_head, *between, inner_head = lines[node.lineno - 1 : inner.lineno]
                heads = [
                    outer_head[: node.col_offset] + inner_head.lstrip(),
                    *between,
                    inner_head[: inner.col_offset] + outer_head.lstrip(),
                ]
                yield node.lineno, inner.lineno, "\n".join(heads)
            case ast.If(orelse=[ast.If() as other]) if other.col_offset == node.col_offset:
                yield other.lineno, other.lineno, lines[other.lineno - 1].replace("elif", "if", 1)


def runs_of(block: list[ast.stmt], count: int) -> Iterator[list[ast.Assign]]:
    """So many assignments in a row, which may have been meant to happen at once."""
    for start in range(len(block) - count + 1):
        run = [each for each in block[start : start + count] if isinstance(each, ast.Assign)]
        if len(run) == count:
            yield run
