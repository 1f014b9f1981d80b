"""Recognises code that is not Python 3."""

import ast
import re

from .faults import Refusal

# The first that matches names the language. Only code that Python cannot read is tested.
LANGUAGES = {
    "C++": r"#include|\bvector\s*<|\bpublic\s*:|\bstd::|using namespace",
    "Java": r"\b(public|private)\s+(static\s+)?(class|int|long|boolean|void|String)\b|\bnew int\[",
    "JavaScript": r"\bfunction\b[\w ]*\(|\b(const|let|var)\s+\w+\s*[=:]|\)\s*=>",
}
OLD_NAMES = {"xrange", "long", "unicode", "raw_input", "basestring", "cmp", "maxint"}
OLD_ATTRIBUTES = {"maxint", "iteritems", "iterkeys", "itervalues", "has_key"}


def refuse_other_language(source: str) -> None:
    for language, signs in LANGUAGES.items():
        if re.search(signs, source) and re.search(r"[{;]\s*$", source, re.MULTILINE):
            raise Refusal("language", detail=language)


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


def divide_as_python_2(tree: ast.Module) -> None:
    """Makes every `/` round down."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
