"""What LeetCode provides without being asked: its imports, and the call to the solution."""

import ast
import builtins
import functools
import importlib
import inspect
import sys
from collections.abc import Callable
from typing import Any

from .faults import FILENAME, Refusal

MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json typing"
).split()

type Namespace = dict[str, Any]


def use_python_cache() -> None:
    """The C version of `cache` recurses on the browser's stack, which holds only a few hundred."""
    sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
    importlib.reload(functools)
    del sys.modules["_functools"]


def implicit_names() -> Namespace:
    names: Namespace = {}
    for module in MODULES:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES)}", names)
    # `pow` and `open` must stay the built-in ones, and `Counter` the real class.
    exec("from collections import *", names)
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


use_python_cache()
IMPLICIT = implicit_names()


def fresh_namespace() -> Namespace:
    # Any name but "__main__", so that the learner's own test block does not run.
    return {**IMPLICIT, "__name__": "solution"}


def adopt_methods(namespace: Namespace) -> None:
    """Gives a class to functions that were pasted with `self` but without one."""
    methods = {name: f for name, f in own(namespace).items() if parameters(f)[:1] == ["self"]}
    if methods and "Solution" not in namespace:
        namespace["Solution"] = type("Solution", (), {**methods, "__module__": "solution"})


def find_entry(namespace: Namespace, tree: ast.Module, name: str, arity: int) -> str:
    """An expression for the solution, which makes a new instance each time it is evaluated."""
    classes = [
        (label, value)
        for label, value in namespace.items()
        if isinstance(value, type) and value.__module__ == "solution"
    ]
    # Of several, LeetCode would take `Solution`, and a reader would expect the last.
    classes.sort(key=lambda item: item[0] == "Solution")
    functions = {key: f for key, f in own(namespace).items() if parameters(f)[:1] != ["self"]}
    for label, value in classes:
        functions |= {f"{label}().{key}": f for key, f in own(vars(value)).items()}

    named = [path for path in functions if simple(path) == simple(name)]
    if named:
        return named[-1]
    helpers = called_from_functions(tree)
    fitting = [
        path
        for path, function in functions.items()
        if path.rpartition(".")[2] not in helpers and takes(function, arity)
    ]
    if len({simple(path) for path in fitting}) != 1:
        raise Refusal("entry")
    return fitting[-1]


def own(names: Any) -> dict[str, Callable[..., Any]]:
    """The functions that the learner wrote, under any decorators."""
    unwrapped = {name: inspect.unwrap(f) for name, f in names.items() if callable(f)}
    return {
        name: function
        for name, function in unwrapped.items()
        if inspect.isfunction(function)
        and function.__code__.co_filename == FILENAME
        and not name.startswith("__")
    }


def parameters(function: Callable[..., Any]) -> list[str]:
    return list(function.__code__.co_varnames[: function.__code__.co_argcount])


def takes(function: Callable[..., Any], arity: int) -> bool:
    count = len([name for name in parameters(function) if name not in ("self", "cls")])
    return count - len(function.__defaults__ or ()) <= arity <= count


def simple(path: str) -> str:
    return path.rpartition(".")[2].replace("_", "").lower()


def called_from_functions(tree: ast.Module) -> set[str]:
    return {
        called
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Call)
        and (called := ast.unparse(node.func).rpartition(".")[2]) != function.name
    }
