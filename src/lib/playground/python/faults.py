"""Turns an exception into a cause that the page can put into the reader's language."""

import ast
import re
import traceback
from collections import Counter
from typing import TypedDict

from .scopes import bound_name

FILENAME = "<your code>"
CALL = "<call>"
# Python's own words add nothing to these causes.
OUR_OWN = ("time", "output", "recursion")

PYTHON_2 = re.compile(
    r"Missing parentheses in call|multiple exception types|cannot be parenthesized"
    r"|'(map|filter|zip|dict_keys|dict_values|dict_items)' object is not subscriptable"
    r"|object of type '(map|filter|zip)' has no len|'range' object does not support item"
    r"|for \+: 'range' and|concatenate list \(not \"(range|map)\"\)|keyword argument 'cmp'"
)
FLOAT_AS_SIZE = re.compile(r"non-int of type 'float'|not float|'float' object cannot be interp")


class Fault(TypedDict):
    cause: str
    line: int | None
    detail: str


class Refusal(Exception):
    """Something that the playground cannot run, with a cause of its own."""

    def __init__(self, cause: str, line: int | None = None, detail: str = "") -> None:
        self.cause, self.line, self.detail = cause, line, detail


# These are not Exceptions, so that the learner's `except Exception` does not swallow them.
class TooMuchOutput(BaseException):
    pass


class OutOfTime(BaseException):
    pass


def describe(error: BaseException, tree: ast.Module | None) -> Fault:
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    lines = [line for file, line in places if file == FILENAME]
    line = lines[-1] if lines else None
    release(error)
    if isinstance(error, Refusal):
        return {"cause": error.cause, "line": error.line or line, "detail": error.detail}
    if isinstance(error, RecursionError) and lines:
        # The last line reached is a matter of chance. The commonest is the call that recurs.
        [(line, _)] = Counter(lines).most_common(1)
    if isinstance(error, NameError) and tree and error.name in set_in_main_block(tree):
        return {"cause": "mainBlock", "line": line, "detail": error.name or ""}
    if isinstance(error, (NameError, AttributeError)) and places[-1][0] == CALL:
        return {"cause": "unknownName", "line": None, "detail": error.name or ""}

    message = str(error)
    if isinstance(error, SyntaxError):
        line = error.lineno if error.filename == FILENAME else line
        message = error.msg
    detail = f"{type(error).__name__}: {message}".removesuffix(": ")[:300]
    cause = cause_of(error, message)
    return {"cause": cause, "line": line, "detail": "" if cause in OUR_OWN else detail}


def release(error: BaseException) -> None:
    """Frees a traceback a frame at a time. Python would recurse, past the browser's stack."""
    steps = []
    step, error.__traceback__ = error.__traceback__, None
    while step:
        steps.append(step)
        step.tb_next, step = None, step.tb_next
    # A frame holds its caller, so the deepest goes first.
    while steps:
        steps.pop()


def set_in_main_block(tree: ast.Module) -> set[str | None]:
    return {
        bound_name(node)
        for block in tree.body
        if isinstance(block, ast.If) and "__main__" in ast.unparse(block.test)
        for node in ast.walk(block)
    }


def cause_of(error: BaseException, message: str) -> str:
    if PYTHON_2.search(message):
        return "python2"
    if isinstance(error, TypeError) and FLOAT_AS_SIZE.search(message):
        return "float"
    causes = {
        SyntaxError: "syntax",
        ModuleNotFoundError: "package",
        RecursionError: "recursion",
        MemoryError: "memory",
        TooMuchOutput: "output",
        OutOfTime: "time",
    }
    if isinstance(error, OverflowError) and re.search("index-sized|ssize_t", message):
        return "memory"
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), "exception")
