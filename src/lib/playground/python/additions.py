"""Changes that add one small part to the learner's code. See `edits.py`."""

import ast
from itertools import combinations

from .program import INFINITIES, Changes, Node, Program

CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.Set)


def terms_of(program: Program) -> list[str]:
    """The values that the code already names, and the first item of each list."""
    firsts = [f"{table}[0]" for table in program.tables]
    return [*dict.fromkeys([*map(program.code, program.cells), *firsts, *program.scalars])]


def other_value(program: Program, node: Node) -> Changes:
    """A constant or a cell that should be another of the program's values."""
    match node:
        case ast.Assign([target], ast.Constant() as value):
            yield from ((value, cell) for cell in program.neighbours(target))
        case ast.Assign([ast.Name()], ast.Name(name) as value):
            # A memo's key may lack a part of the state.
            yield from ((value, f"({name}, {other})") for other in program.scalars)
        case ast.Constant(int()):
            negated = [f"-{table}[0]" for table in program.tables]
            yield from ((node, term) for term in [*terms_of(program), *negated])
        case ast.Subscript(ctx=ast.Load()) if node in program.cells:
            yield from ((node, term) for term in ["0", *terms_of(program)])


def missing_term(program: Program, node: Node) -> Changes:
    """A max, a min or a sum that lacks one of its values."""
    match node:
        case ast.Assign(value=value) | ast.Return(ast.expr() as value):
            if not any(isinstance(part, CONTAINERS) for part in ast.walk(value)):
                for term in ["0", *program.neighbours(value), *terms_of(program)]:
                    for form in "max({}, {})", "min({}, {})", "{} + {}":
                        yield value, form.format(program.code(value), term)


def missing_test(program: Program, node: Node) -> Changes:
    """An index that may fall below 0, or a result that may be impossible."""
    code = program.code
    match node:
        case ast.Return(ast.expr() as value):
            yield value, f"{code(value)} if {code(value)} != {INFINITIES[0]} else -1"
        case ast.Subscript(_, ast.BinOp(a, ast.Sub(), b), ast.Load()):
            yield node, f"({code(node)} if {code(a)} >= {code(b)} else 0)"
        case ast.If(test):
            inside = set(ast.walk(node))
            own = [code(cell) for cell in program.cells if cell in inside]
            tests = [code(part) for part in program.nodes if isinstance(part, ast.Compare)]
            tests += [f"{cell} != -1" for cell in own] + [f"{name} > 0" for name in program.scalars]
            old = f"({code(test)})" if isinstance(test, ast.BoolOp) else code(test)
            for other in dict.fromkeys(tests):
                yield from ((test, f"{other} {word} {old}") for word in ("and", "or"))


def missing_line(program: Program, node: Node) -> Changes:
    """A cell that is never set on one path, or a call that lacks a base case."""
    code, indent = program.code, "\n" + " " * node.col_offset
    written = {code(cell): cell for cell in program.cells if isinstance(cell.ctx, ast.Store)}
    resets = [
        f"{name} = {value}"
        for name, cell in written.items()
        for value in ("0", "1", "True", *INFINITIES, *program.neighbours(cell))
    ]
    match node:
        case ast.If(orelse=[], body=[*_, last]) if not isinstance(last, (ast.Return, ast.Continue)):
            inner = "\n" + " " * last.col_offset
            for reset in resets:
                yield last, f"{code(last)}{indent}else:{inner}{reset}"
        case ast.Continue() | ast.For():
            yield from ((node, f"{reset}{indent}{code(node)}") for reset in resets)
        case ast.FunctionDef(_, ast.arguments(args=args), [first, *_]) if is_recursive(node):
            names = [each.arg for each in args if each.arg in program.scalars]
            tests = [f"{name} {sign} 0" for name in names for sign in ("<", "==")]
            tests += [f"{a} {sign} {b}" for a, b in combinations(names, 2) for sign in ("==", ">")]
            inner = "\n" + " " * first.col_offset
            for test in tests:
                for value in "0", "1", *INFINITIES:
                    yield first, f"if {test}:{inner}    return {value}{inner}{code(first)}"


def is_recursive(function: ast.FunctionDef) -> bool:
    calls = [part.func for part in ast.walk(function) if isinstance(part, ast.Call)]
    return any(ast.unparse(each).rpartition(".")[2] == function.name for each in calls)
