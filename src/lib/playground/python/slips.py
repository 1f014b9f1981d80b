"""Changes to one sign, number or name of the learner's code. See `edits.py`."""

import ast
import re
from itertools import combinations

from .program import INFINITIES, Changes, Node, Program

COMPARISONS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip
OPERATORS = {
    ast.Add: "- *", ast.Sub: "+", ast.Mult: "+", ast.Div: "//", ast.FloorDiv: "%", ast.Mod: "//",
    ast.BitOr: "&", ast.BitAnd: "|", ast.BitXor: "|", ast.LShift: ">>", ast.RShift: "<<",
}  # fmt: skip
COUNTERPARTS = {
    "min": "max", "max": "min sum", "sum": "max min", "any": "all", "all": "any",
    "bisect_left": "bisect_right", "bisect_right": "bisect_left", "bisect": "bisect_left",
}  # fmt: skip
CONSTANTS = ("0", "1", "-1", *INFINITIES)


def compared(program: Program, node: Node) -> Changes:
    """Another comparison, in one place or in every part of an `and` or an `or`."""
    code = program.code
    match node:
        case ast.Compare(left, ops, others) if all(type(op) in COMPARISONS for op in ops):
            signs = [COMPARISONS[type(op)] for op in ops]
            for at, own in enumerate(signs):
                # With or without the equal sign comes first.
                for sign in sorted(COMPARISONS.values(), key=lambda each: each[0] != own[0]):
                    rest = zip([*signs[:at], sign, *signs[at + 1 :]], others, strict=True)
                    yield node, code(left) + "".join(f" {s} {code(each)}" for s, each in rest)
        case ast.BoolOp():
            for sign in COMPARISONS.values():
                yield node, re.sub("[<>=!]=|[<>]", sign, code(node))


def shifted(program: Program, node: Node) -> Changes:
    """An index, a bound, a size, an argument or a value that is out by one."""
    places: list[ast.expr | None] = []
    match node:
        case ast.Slice(lower, upper):
            places = [lower, upper]
        case ast.Tuple(parts) | ast.Call(_, parts):
            places = [*parts]
        case ast.Subscript(_, part) | ast.Assign(value=part) | ast.Return(part):
            places = [part]
        case ast.Compare(left, _, parts):
            places = [*parts, left]
        case ast.IfExp(_, body, orelse):
            places = [body, orelse]
        case ast.BinOp(ast.List() as filler, ast.Mult(), size):
            for step in 1, -1:
                yield node, f"{program.code(filler)} * ({program.plus(size, step)})"
    for place in places:
        if isinstance(
            place, (ast.Name, ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.Constant)
        ):
            yield from ((place, program.plus(place, step)) for step in (1, -1))


def looped(program: Program, node: Node) -> Changes:
    """A loop that goes the other way, starts later, or takes its items in order."""
    code, plus = program.code, program.plus
    for loop in getattr(node, "generators", [node] if isinstance(node, ast.For) else []):
        items = loop.iter
        match items:
            case ast.Call(ast.Name("range"), [start, stop, ast.UnaryOp(_, ast.Constant(1))]):
                yield items, f"range({plus(stop, 1)}, {plus(start, 1)})"
            case ast.Call(ast.Name("reversed"), [inner]):
                yield items, code(inner)
            case ast.Call(ast.Name("range"), [stop]):
                yield from ((items, f"range(1, {end})") for end in (code(stop), plus(stop, 1)))
            case ast.Name(name):
                yield from (
                    (items, form.format(name)) for form in ("list({})", "sorted({})", "{}[1:]")
                )
        yield items, f"reversed({code(items)})"


def constant(_: Program, node: Node) -> Changes:
    match node:
        case ast.Constant(bool(value)):
            yield node, str(not value)
        case ast.Constant(int(value)):
            larger = [str(10 * value)] if value >= 10 else []
            yield from (
                (node, each) for each in (str(value + 1), str(value - 1), *CONSTANTS, *larger)
            )
        case ast.UnaryOp(ast.USub(), ast.Constant()) | ast.Call(ast.Name("float")):
            yield from ((node, each) for each in CONSTANTS)
        case ast.Name("inf") | ast.Attribute(_, "inf" | "maxsize"):
            yield from ((node, each) for each in CONSTANTS)


def combined(program: Program, node: Node) -> Changes:
    """Another way to put the same values together, or one of them alone."""
    code, operand = program.code, program.operand
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            for other in COUNTERPARTS.get(name, "").split():
                yield node, code(node).removesuffix(name) + other
        case ast.BinOp(ast.List([ast.BinOp(ast.List()) | ast.List() as row]), ast.Mult(), size):
            yield node, f"[{code(row)} for _ in range({code(size)})]"
        case ast.BinOp(left, sign, right):
            for other in OPERATORS.get(type(sign), "").split():
                yield node, f"{operand(left)} {other} {operand(right)}"
            yield from ((node, code(each)) for each in (left, right))
            yield from ((node, f"{pick}({code(left)}, {code(right)})") for pick in ("max", "min"))
            if isinstance(sign, ast.Sub):
                yield node, f"{code(right)} - {operand(left)}"
                yield node, f"abs({code(node)})"
        case ast.BoolOp(sign, values):
            yield node, (" or " if isinstance(sign, ast.And) else " and ").join(map(code, values))
            yield from ((node, code(each)) for each in values)
        case ast.UnaryOp(_, inner):
            yield node, code(inner)
        case ast.Call(ast.Name("max" | "min" | "abs" | "sum" | "sorted" | "set"), values):
            yield node, " + ".join(map(code, values))
            for each in values:
                yield from ((node, form) for form in (code(each), f"{code(each)}[-1]"))
        case ast.Call(function, [first, second]):
            yield node, f"{code(function)}({code(second)}, {code(first)})"
        case ast.Subscript(ast.Subscript(table, row), column):
            yield node, f"{code(table)}[{code(column)}][{code(row)}]"


def stated(program: Program, node: Node) -> Changes:
    """A statement that should keep, add, copy or return something else."""
    code = program.code
    match node:
        case ast.Break():
            yield node, "continue"
        case ast.Continue():
            yield from ((node, other) for other in ("break", "pass"))
        case ast.AugAssign(target, _, value) | ast.Assign([target], value):
            for sign in "=", "+=", "-=":
                yield node, f"{code(target)} {sign} {code(value)}"
            for form in "{0} or {1}", "max({0}, {1})", "min({0}, {1})", "-{1}", "{1}.copy()":
                yield node, f"{code(target)} = {form.format(code(target), code(value))}"
        case ast.Return(ast.expr() as value):
            for table in program.tables:
                for form in "max({})", "min({})", "sum({})", "{}[-1]", "max(map(max, {}))":
                    yield value, form.format(table)


def renamed(program: Program, node: Node) -> Changes:
    """Another variable in one place, or two that change places throughout a statement."""
    if isinstance(node, ast.Name) and node in program.variables:
        others = program.tables if node.id in program.tables else program.scalars
        yield from ((node, other) for other in others)
    elif isinstance(node, (ast.Assign, ast.AugAssign, ast.Return, ast.Compare)):
        words = re.split(r"(\w+)", program.code(node))
        for a, b in combinations(sorted({*words} & {*program.tables, *program.scalars}), 2):
            for swap in {a: b, b: a}, {a: b}, {b: a}:
                yield node, "".join(swap.get(word, word) for word in words)
