"""Loads a paste, and finds the function in it that is the solution."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .faults import FILENAME, Refusal
from .leetcode import Namespace
from .nodes import show_values

type Function = Callable[..., Any]


@dataclass
class Definition:
    """A function of the paste, with the name and value of its class or, without one, its own."""

    name: str
    function: Function
    label: str
    owner: Any

    @property
    def spelling(self) -> str:
        """What a call to it begins with."""
        return f"{self.label}().{self.name}" if isinstance(self.owner, type) else self.name

    def expression(self, namespace: Namespace) -> str:
        """Makes a new instance each time that it is evaluated."""
        # A later class may have taken the name.
        namespace[self.label] = self.owner
        return self.spelling


def load(tree: ast.Module, namespace: Namespace) -> list[Definition]:
    """Runs the code a statement at a time, so that no definition is hidden by a later one."""
    # Only the whole file shows some errors, such as a `return` outside a function.
    compile(tree, FILENAME, "exec")
    found: list[Definition] = []
    for statement in tree.body:
        exec(compile(ast.Module([statement], []), FILENAME, "exec"), namespace)
        if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
            show_values(namespace[statement.name])
            found += definitions(statement.name, namespace[statement.name])
        elif isinstance(statement, ast.Assign):
            found += [
                d
                for name, f in list(namespace.items())
                if is_lambda(f)
                for d in definitions(name, f)
            ]

    # Functions that were pasted with `self` but without a class get one.
    loose = {d.name: d.owner for d in found if d.name == d.label and takes_self(d.function)}
    found = [each for each in found if each.label not in loose]
    if loose and "Solution" not in namespace:
        namespace["Solution"] = type("Solution", (), loose)
        found += definitions("Solution", namespace["Solution"])
    return found


def definitions(label: str, owner: Any) -> list[Definition]:
    classes = reversed(owner.__mro__) if isinstance(owner, type) else ()
    members = {name: f for each in classes for name, f in vars(each).items()} or {label: owner}
    unwrapped = {name: inspect.unwrap(getattr(f, "__func__", f)) for name, f in members.items()}
    return [
        Definition(name, function, label, owner)
        for name, function in unwrapped.items()
        if inspect.isfunction(function)
        and function.__code__.co_filename == FILENAME
        and not name.startswith("__")
    ]


def is_lambda(value: Any) -> bool:
    return inspect.isfunction(value) and value.__name__ == "<lambda>"


def find_entry(found: list[Definition], tree: ast.Module, name: str, arity: int) -> Definition:
    # Of several, LeetCode would take `Solution`, and a reader would expect the last.
    found = sorted(found, key=lambda each: (isinstance(each.owner, type), each.label == "Solution"))
    named = [each for each in found if simple(each.name) == simple(name)]
    if named:
        return named[-1]
    helpers = called_from_functions(tree)
    fitting = [each for each in found if each.name not in helpers and takes(each.function, arity)]
    if len({simple(each.name) for each in fitting}) != 1:
        raise Refusal("entry")
    return fitting[-1]


def parameters(function: Function) -> list[str]:
    return list(function.__code__.co_varnames[: function.__code__.co_argcount])


def takes_self(function: Function) -> bool:
    return parameters(function)[:1] == ["self"]


def takes(function: Function, arity: int) -> bool:
    count = len([name for name in parameters(function) if name not in ("self", "cls")])
    return count - len(function.__defaults__ or ()) <= arity <= count


def simple(name: str) -> str:
    return name.replace("_", "").lower()


def called_from_functions(tree: ast.Module) -> set[str]:
    return {
        called
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Call)
        and (called := ast.unparse(node.func).rpartition(".")[2]) != function.name
    }
