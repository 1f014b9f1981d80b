"""A site is a place in the learner's code that reports what it does."""

import ast
from dataclasses import dataclass


@dataclass
class Site:
    kind: str
    line: int
    text: str
    # The variable that it reaches into, or the function that it calls.
    name: str
    # How many loops are round it, within its function.
    loops: int
    # Its index is written as a number, so a negative one is meant.
    literal: bool = False
    # It is in the test of an `if`.
    guard: bool = False
    # For a write or a return: its value's code, with «n» where site n stands.
    template: str = ""
    # For a call: whether the function turned out to be under `cache` or `lru_cache`.
    cached: bool = False


def root_name(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript):
        node = node.value
    return ast.unparse(node)


def last_name(node: ast.AST) -> str | None:
    """`f` for both `f` and `self.f`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def followed_functions(tree: ast.Module) -> set[str]:
    """The names of functions that are decorated, or that lead back to themselves."""
    leads_to: dict[str | None, set[str | None]] = {}
    decorated: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            calls = [call.func for call in ast.walk(node) if isinstance(call, ast.Call)]
            leads_to.setdefault(node.name, set()).update(map(last_name, calls))
            if node.decorator_list:
                decorated.add(node.name)
        elif isinstance(node, ast.Assign):
            # As in `solve = cache(lambda i: solve(i - 1))`.
            mentioned = map(last_name, ast.walk(node.value))
            leads_to.setdefault(last_name(node.targets[0]), set()).update(mentioned)
    leads_to.pop(None, None)

    def is_recursive(name: str) -> bool:
        reached: set[str | None] = set()
        while (
            fresh := set().union(*(leads_to.get(each, ()) for each in {name, *reached})) - reached
        ):
            reached |= fresh
        return name in reached

    return decorated | {name for name in leads_to if name and is_recursive(name)}
