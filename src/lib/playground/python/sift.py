"""Tries many changed programs on a few small cases, to find those that deserve a whole check."""

import ast
import sys
import time
from typing import Any

from .entry import find_entry, load
from .leetcode import fresh_namespace
from .limits import BATCH_SECONDS, QuietOutput, announce_call, quietly
from .trees import call_of

# A change may recurse for ever through a built-in, and the browser's stack holds this many frames.
FRAMES = 250


def is_right(value: object, answers: list[str]) -> bool:
    """As with Python's own `==`, True is 1 and 3.0 is 3, but 1 is not "1"."""
    return type(value) in (int, bool, float, str) and value in map(ast.literal_eval, answers)


def sift(request: dict[str, Any]) -> list[bool]:
    sys.setrecursionlimit(FRAMES)
    survived: list[bool] = []
    deadline = time.monotonic() + BATCH_SECONDS
    for source in request["sources"]:
        announce_call()
        try:
            survived.append(passes(source, request))
        except BaseException:
            survived.append(False)
        if time.monotonic() > deadline:
            break
    return survived


def passes(source: str, request: dict[str, Any]) -> bool:
    namespace, tree, output = fresh_namespace(), ast.parse(source), QuietOutput()
    with quietly(output, 5 * request["seconds"]):
        found = load(tree, namespace)
    function = find_entry(found, tree, request["entry"], request["arity"]).expression(namespace)
    for index, (arguments, answers) in enumerate(request["cases"]):
        try:
            with quietly(output, request["seconds"]):
                if not is_right(eval(call_of(function, arguments, request), namespace), answers):
                    return False
        except RecursionError:
            # The first case is the failing input, which may rightly go deeper than this allows.
            if index > 0:
                return False
    return True
