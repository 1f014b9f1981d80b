"""Turns an exception into a cause that the page can put into the reader's language."""

import re
import traceback
from typing import TypedDict

FILENAME = "<your code>"

PYTHON_2 = re.compile(
    r"Missing parentheses in call|multiple exception types|cannot be parenthesized"
    r"|name '(xrange|long|unicode|raw_input|basestring|cmp)' is not"
    r"|no attribute '(maxint|iteritems|iterkeys|itervalues|has_key)'"
)
FLOAT_AS_SIZE = re.compile(r"non-int of type 'float'|not float|'float' object cannot be interp")


class Fault(TypedDict):
    cause: str
    line: int | None
    detail: str


class Refusal(Exception):
    """Something wrong with what was pasted, found before it runs."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        self.cause = cause
        self.line = line


class TooMuchOutput(BaseException):
    """Not an Exception, so that the learner's `except Exception` does not swallow it."""


def describe(error: BaseException) -> Fault:
    if isinstance(error, Refusal):
        return {"cause": error.cause, "line": error.line, "detail": ""}

    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    message = str(error)
    if isinstance(error, SyntaxError):
        line = error.lineno if error.filename == FILENAME else line
        message = error.msg
    detail = f"{type(error).__name__}: {message}".removesuffix(": ")[:300]
    return {"cause": cause_of(error, message), "line": line, "detail": detail}


def cause_of(error: BaseException, message: str) -> str:
    if PYTHON_2.search(message):
        return "python2"
    if isinstance(error, TypeError) and FLOAT_AS_SIZE.search(message):
        return "division"
    causes = {
        SyntaxError: "syntax",
        ModuleNotFoundError: "package",
        RecursionError: "recursion",
        MemoryError: "memory",
        TooMuchOutput: "output",
    }
    if isinstance(error, OverflowError) and re.search("index-sized|ssize_t", message):
        return "memory"
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), "exception")
