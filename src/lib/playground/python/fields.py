"""The fields under "Other". After a paste, they may all still name the old code's functions."""

import ast
import builtins
from contextlib import suppress
from typing import Any

from .entry import Definition
from .faults import Fault
from .leetcode import Namespace

type Json = dict[str, Any]


def without_arguments(text: str, found: list[Definition]) -> str:
    """`slow(n)` means `slow`, but `cache(slow)` is a function as it stands."""
    with suppress(SyntaxError):
        if isinstance(node := ast.parse(text.strip(), mode="eval").body, ast.Call):
            given = {ast.unparse(each).rpartition(".")[2] for each in node.args}
            if not given & {each.name for each in found}:
                return ast.unparse(node.func)
    return text.strip()


def with_stale_fields(
    fault: Fault, field: str, request: Json, found: list[Definition], namespace: Namespace
) -> Json:
    """To an unknown name in one field, adds those in the others and the functions on offer."""
    if fault["cause"] != "unknownName":
        return {**fault}
    known = {*namespace, *vars(builtins), *(each.name for each in found)}
    texts = {
        "call": request["call"],
        "brute": without_arguments(request.get("brute", ""), found),
        "random": request.get("random", ""),
    }
    names = {each: unknown_name(text, known) for each, text in texts.items()}
    names[field] = fault["detail"]
    stale = [{"field": each, "name": name} for each, name in names.items() if name]
    functions = list(dict.fromkeys(each.spelling for each in found))
    return {**fault, "names": {"stale": stale, "functions": functions}}


def unknown_name(text: str, known: set[str]) -> str | None:
    try:
        nodes = list(ast.walk(ast.parse(text.strip(), mode="eval")))
    except SyntaxError:
        return None
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return next((name.id for name in names if name.id not in known | bound), None)


def without_print(call: ast.expr) -> ast.expr:
    """In `print(f(3))`, the call that has a result is `f(3)`."""
    match call:
        case ast.Call(ast.Name("print"), [ast.Call() as inner]):
            return inner
    return call
