"""Recognises Python 2."""

import ast
import re

from .faults import PYTHON_2, Refusal

CLASS = re.compile(r"^class (\w+).*(?:\n(?:[ \t#].*|$))*", re.MULTILINE)
DEFINED = re.compile(r"\bdef ((?!__)\w+)")
OLD_NAMES = {"xrange", "long", "unicode", "raw_input", "basestring", "cmp", "maxint"}
OLD_ATTRIBUTES = {"maxint", "iteritems", "iterkeys", "itervalues", "has_key"}


def refuse_python_2(tree: ast.Module) -> None:
    """Before anything runs: an early return could let such code pass some inputs first."""
    nodes = list(ast.walk(tree))
    own = {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)
    }
    own |= {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    own |= {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    for node in nodes:
        match node:
            case ast.Name(name) if name in OLD_NAMES - own:
                raise Refusal("python2", node.lineno, name)
            case ast.Attribute(_, name) if name in OLD_ATTRIBUTES - own:
                raise Refusal("python2", node.lineno, name)


def is_python_2(source: str) -> bool:
    try:
        refuse_python_2(ast.parse(source))
    except SyntaxError as error:
        return bool(PYTHON_2.search(error.msg))
    except Refusal:
        return True
    return False


def without_unused_python_2(source: str, calls: str) -> str:
    """Blanks each Python 2 class that another solution stands in for, and that nothing names."""
    for block in reversed(list(CLASS.finditer(source))):
        name, before, after = block[1], source[: block.start()], source[block.end() :]
        rest = re.sub("#.*", "", before + after)
        if re.search(rf"^class {name}\b", after, re.MULTILINE):
            is_unused = not re.search(rf"\({name}\)", rest)
        else:
            shared = set(DEFINED.findall(block[0])) & set(DEFINED.findall(rest))
            is_unused = (
                name != "Solution" and bool(shared) and not re.search(rf"\b{name}\b", rest + calls)
            )
        if is_unused and is_python_2(block[0]):
            source = before + "\n" * block[0].count("\n") + after
    return source


def divide_as_python_2(tree: ast.Module) -> None:
    """Makes every `/` round down."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
