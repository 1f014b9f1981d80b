"""Keeps recursion off the browser's stack, which holds only a few hundred calls.

Python calls Python without that stack, but `min(f(x) for x in xs)` runs its generator from C.
"""

import ast
import functools
import importlib
import sys
from collections.abc import Iterable
from typing import Any

MOST_DEPTH = 1_500
# A call can take several frames: its own, its cache's, a generator's and ours.
FRAMES = 6 * MOST_DEPTH
# At a problem's limits, a memo may go as deep as the largest number: 10,000 in Coin Change.
DEEP_FRAMES = 6 * 12_000
TAKE_ALL = ("sum", "min", "max", "prod", "sorted", "list", "tuple", "set")


def use_python_cache() -> None:
    sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
    importlib.reload(functools)
    del sys.modules["_functools"]


def first_that_is(wanted: bool, items: Iterable[Any]) -> list[bool]:
    for item in items:
        if bool(item) is wanted:
            return [wanted]
    return []


HELPERS = {"@first": first_that_is}


def names_in(node: ast.AST) -> set[str]:
    parts = list(ast.walk(node))
    attributes = {part.attr for part in parts if isinstance(part, ast.Attribute)}
    return attributes | {part.id for part in parts if isinstance(part, ast.Name)}


def run_generators_in_python(tree: ast.Module) -> None:
    """A generator that calls the learner's functions runs first, and hands the built-in a list."""
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and any(isinstance(p, ast.Lambda) for p in ast.walk(node)):
            own |= names_in(node.targets[0])
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [ast.GeneratorExp() as items, *_]) if (
                name not in own and own & names_in(items)
            ):
                if name in TAKE_ALL:
                    node.args[0] = ast.ListComp(items.elt, items.generators)
                elif name in ("any", "all"):
                    node.args[0] = ast.Call(
                        ast.Name("@first"), [ast.Constant(name == "any"), items]
                    )
    ast.fix_missing_locations(tree)
