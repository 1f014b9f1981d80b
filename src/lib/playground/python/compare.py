"""Looks for small arguments on which a solution and the learner's own brute force disagree."""

import ast
import copy
import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from . import paste
from .depth import run_generators_in_python
from .draws import Draw, draw, lower_rolls, size
from .entry import Definition, load
from .faults import CALL, Refusal, describe
from .fields import with_stale_fields, without_arguments, without_print
from .leetcode import Namespace, fresh_namespace
from .limits import MOST_OUTPUT, SECONDS, QuietOutput, announce_call, printed, quietly

MOST_DRAWS = 1000
DRAW_SECONDS = 1
TRY_SECONDS = 5
SHRINK_SECONDS = 2

type Json = dict[str, Any]


class Broken(Exception):
    """An error in one part: the `code`, the `call`, the `brute` force or the `random` arguments."""

    def __init__(self, report: Json) -> None:
        self.report = report


class Pair:
    """The two functions, in a module that has just been loaded."""

    def __init__(self, request: Json, seconds: float = SECONDS) -> None:
        self.request, self.seconds, self.tree = request, seconds, None
        self.found: list[Definition] = []
        self.namespace: Namespace = fresh_namespace()
        self.has_answered = False
        with self.running("code"):
            source, self.tree = paste.parse(
                request["source"], f"{request['call']} {request['brute']}"
            )
            runnable = ast.parse(source)
            run_generators_in_python(runnable)
            self.found = load(runnable, self.namespace)
        with self.running("call"):
            self.solution = self.function(callee(request["call"]))
        with self.running("brute"):
            self.brute = self.function(without_arguments(request["brute"], self.found))
            if self.brute == self.solution:
                raise Refusal("same")
        with self.running("random"):
            self.random = compile(request["random"].strip(), CALL, "eval")

    @contextmanager
    def running(self, part: str, drawn: Draw | None = None) -> Iterator[None]:
        announce_call()
        try:
            with quietly(QuietOutput(), self.seconds):
                yield
        except BaseException as error:
            fault = describe(error, self.tree)
            if part != "code":
                fault = with_stale_fields(fault, part, self.request, self.found, self.namespace)
            report = {"kind": "broken", "part": part, "fault": fault}
            raise Broken(report | (shown(drawn) if drawn else {})) from None

    def function(self, text: str) -> str:
        """An expression for the function. A method may go by its name alone."""
        methods = [each for each in self.found if each.name == text != each.label]
        if methods and not any(each.label == text for each in self.found):
            text = methods[-1].expression(self.namespace)
        if not callable(eval(compile(text, CALL, "eval"), self.namespace)):
            raise Refusal("function")
        return text

    def draw(self, seed: int, rolls: list[int]) -> Draw:
        with self.running("random"):
            drawn = draw(lambda: eval(self.random, self.namespace), seed, rolls)
            # The expression may hand out one list again and again.
            drawn.arguments = copy.deepcopy(drawn.arguments)
            return drawn

    def call(self, function: str, drawn: Draw) -> Any:
        value = eval(function, self.namespace)(*copy.deepcopy(drawn.arguments))
        return plain(value)

    def disagreement(self, drawn: Draw) -> Json | None:
        with self.running("brute", drawn):
            right = self.call(self.brute, drawn)
            expected = {"right": printed(right)}
        self.has_answered |= right is not None
        try:
            with self.running("code"):
                value = self.call(self.solution, drawn)
                if agree(value, right):
                    return None
                theirs = {"value": printed(value)}
        except Broken as broken:
            theirs = {"fault": broken.report["fault"]}
        return {"theirs": theirs} | expected | shown(drawn) | {"function": self.solution}


def compare(request: Json) -> Json:
    try:
        maker, pair = Pair(request), Pair(request)
        draws = [maker.draw(seed, []) for seed in within(DRAW_SECONDS, range(MOST_DRAWS))]
        different = {printed(each.arguments): each for each in draws}
        ordered = sorted(different.values(), key=lambda each: size(each.arguments))
        passed = 0
        for drawn in within(TRY_SECONDS, ordered):
            if found := pair.disagreement(drawn):
                return {"kind": "differ", "passed": passed} | smallest(request, drawn, found)
            passed += 1
    except Broken as broken:
        return broken.report
    if not pair.has_answered:
        fault = {"cause": "noResult", "line": None, "detail": ""}
        return {"kind": "broken", "part": "brute", "fault": fault}
    return {
        "kind": "agree",
        "passed": passed,
        "untried": len(ordered) - passed,
        "draws": len(draws),
        "isDrawingSlow": len(draws) < MOST_DRAWS,
    }


def smallest(request: Json, drawn: Draw, found: Json) -> Json:
    """Each try has a module of its own, so that what is reported fails by itself."""
    if is_hang(found):
        return found | {"leaks": False}
    alone = Pair(request).disagreement(drawn)
    if not alone:
        return found | {"leaks": True}

    maker, deadline = Pair(request, SHRINK_SECONDS), time.monotonic() + SHRINK_SECONDS
    candidates = lower_rolls(drawn.rolls)
    while time.monotonic() < deadline and (rolls := next(candidates, None)) is not None:
        with suppress(Broken):
            other = maker.draw(drawn.seed, rolls)
            if size(other.arguments) < size(drawn.arguments):
                again = Pair(request, SHRINK_SECONDS).disagreement(other)
                if again and not is_hang(again):
                    drawn, alone, candidates = other, again, lower_rolls(other.rolls)
    return alone | {"leaks": False}


def within[T](seconds: float, items: Iterable[T]) -> Iterator[T]:
    deadline = time.monotonic() + seconds
    for item in items:
        yield item
        if time.monotonic() > deadline:
            return


def is_hang(found: Json) -> bool:
    return found["theirs"].get("fault", {}).get("cause") == "time"


def callee(call: str) -> str:
    """The function that the call to run calls."""
    with suppress(SyntaxError):
        if isinstance(node := without_print(ast.parse(call.strip(), mode="eval").body), ast.Call):
            return ast.unparse(node.func)
    raise Refusal("call")


def shown(drawn: Draw) -> Json:
    """The arguments as text, and whether that text can be run."""
    text = ", ".join(printed(each) for each in drawn.arguments)
    try:
        is_literal = ast.literal_eval(f"[{text}]") == list(drawn.arguments)
    except Exception:
        is_literal = False
    return {"given": text[:MOST_OUTPUT], "isLiteral": is_literal}


def plain(value: Any) -> Any:
    """A generator's items. Only they can be compared."""
    return list(value) if isinstance(value, Iterator) else value


def agree(a: Any, b: Any) -> bool:
    """Python's `==`, but for what would differ unfairly: rounding, tuples, and nodes of a tree."""
    if a == b:
        return True
    # A whole number is exact, so a float that differs from it is wrong.
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9)
    if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(agree(x, y) for x, y in zip(a, b, strict=True))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(agree(a[key], b[key]) for key in a)
    return type(a) is type(b) and hasattr(a, "__dict__") and agree_inside(a, b)


def agree_inside(a: object, b: object) -> bool:
    return type(a).__eq__ is object.__eq__ and agree(vars(a), vars(b))
