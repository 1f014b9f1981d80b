"""Answers the page's requests: record one call, find the solution, judge, change or compare it."""

import ast
import gc
import json
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from . import paste
from .compare import compare
from .depth import DEEP_FRAMES, FRAMES, run_generators_in_python
from .dialects import divide_as_python_2
from .edits import edits_of
from .entry import find_entry, load
from .faults import CALL, Refusal, describe
from .fields import with_stale_fields, without_print
from .hooks import install
from .leetcode import Namespace, fresh_namespace
from .limits import BATCH_SECONDS, Output, QuietOutput, announce_call, printed, quietly, time_limit
from .pack import Packed
from .rewrite import Rewriter
from .sift import is_right, sift
from .sites import Sites
from .tape import Tape
from .trees import call_of, release

type Json = dict[str, Any]

# The module under check, its entry point and its tree. They last from one batch to the next.
loaded: tuple[Namespace, str, ast.Module | None] = {}, "", None
# What exists by now lasts for good, so `forget` need not look through it.
gc.freeze()


def handle(text: str) -> tuple[str, bytes, list[str]]:
    """The reply as JSON, then a recording's numbers and its things."""
    request = json.loads(text)
    sys.setrecursionlimit(FRAMES)
    if request["kind"] == "judge":
        return json.dumps(judge(request)), b"", []

    forget()
    if request["kind"] == "entry":
        return json.dumps(load_solution(request)), b"", []
    if request["kind"] == "edits":
        source, tree = paste.parse(request["source"])
        return json.dumps({"source": source, "edits": edits_of(source, tree)}), b"", []
    if request["kind"] == "sift":
        return json.dumps(sift(request)), b"", []
    if request["kind"] == "compare":
        return json.dumps(compare(request)), b"", []

    if request.get("trees"):
        # A tree is at most as deep as its list is long.
        sys.setrecursionlimit(min(DEEP_FRAMES, FRAMES + 6 * request["call"].count(",")))
    output = Output()
    with redirect_stdout(output), redirect_stderr(output):
        reply, packed = record(request)
    reply["recording"] |= {
        "lots": [[size, len(lot) // size] for size, lot in packed.numbers],
        "events": packed.events,
        "bindings": packed.bindings,
        "tooLarge": packed.too_large or not request["isRecorded"],
    }
    return (
        json.dumps({**reply, "output": output.getvalue()}),
        b"".join(lot for _, lot in packed.numbers),
        packed.things,
    )


def forget() -> None:
    """A cache and its function refer to each other, so the last run's memory is freed only now."""
    global loaded
    release()
    loaded = {}, "", None
    gc.collect()


def record(request: Json) -> tuple[Json, Packed]:
    namespace, source, sites = fresh_namespace(), request["source"], Sites("")
    tape, tree, found = Tape(0), None, []
    try:
        source, tree = paste.parse(source, request["call"])
        sites, rewritten = Sites(source), ast.parse(source)
        if request["isRecorded"]:
            Rewriter(rewritten, sites).visit(rewritten)
        run_generators_in_python(rewritten)
        tape = Tape(len(sites))
        install(sites, tape, namespace)
        with time_limit():
            found = load(rewritten, namespace)
            if "entry" in request:
                entry = find_entry(found, tree, request["entry"], request["arity"])
                call = parse_call(call_of(entry.expression(namespace), request["call"], request))
            else:
                call = parse_call(request["call"])
            # What the file does by itself, such as its own tests, is the run only in a script.
            if {each.label for each in found} & {
                n.id for n in ast.walk(call) if isinstance(n, ast.Name)
            }:
                tape = Tape(len(sites))
                install(sites, tape, namespace)
            value = eval(compile(call, CALL, "eval"), namespace)
        announce_call()
        tape.finish()
        with time_limit():
            outcome = {"value": printed(value)}
    except BaseException as error:
        fault = describe(error, tree)
        if "entry" not in request:
            fault = with_stale_fields(fault, "call", request, found, namespace)
        outcome = {"fault": fault}
    try:
        announce_call()
        packed = tape.finish()
    except MemoryError:
        packed = Packed(too_large=True)
    recording = {"source": source, "sites": [vars(site) for site in sites], "cut": tape.cut}
    return {"outcome": outcome, "recording": recording}, packed


def parse_call(text: str) -> ast.Expression:
    try:
        return ast.Expression(without_print(ast.parse(text.strip(), mode="eval").body))
    except SyntaxError:
        raise Refusal("call") from None


def load_solution(request: Json) -> Json:
    """Gives the name that the code has for its solution, or a fault."""
    global loaded
    tree = None
    try:
        namespace, (source, tree) = fresh_namespace(), paste.parse(request["source"])
        runnable = ast.parse(source)
        if request.get("asPython2"):
            divide_as_python_2(runnable)
        run_generators_in_python(runnable)
        with quietly(QuietOutput()):
            found = load(runnable, namespace)
        entry = find_entry(found, tree, request["entry"], request["arity"])
        loaded = namespace, entry.expression(namespace), tree
        return {"name": entry.name}
    except BaseException as error:
        return {"fault": describe(error, tree)}


def judge(request: Json) -> Json:
    """Calls share the module, as on LeetCode. Each has its own instance and arguments."""
    if request["fresh"] and "fault" in (reply := load_solution(request)):
        return reply | {"outcomes": []}

    if request["isLarge"]:
        sys.setrecursionlimit(max(DEEP_FRAMES, sys.getrecursionlimit()))
        # The last call's cache may be large too.
        gc.collect()

    outcomes: list[Json] = []
    deadline = time.monotonic() + BATCH_SECONDS
    for arguments, answers in request["cases"]:
        call = call_of(loaded[1], arguments, request)
        outcomes.append(attempt(call, answers, request["seconds"]))
        if not outcomes[-1]["isRight"] or time.monotonic() > deadline:
            break
    return {"outcomes": outcomes}


def attempt(call: str, answers: list[str], seconds: float) -> Json:
    announce_call()
    output = QuietOutput()
    try:
        with quietly(output, seconds):
            value = eval(call, loaded[0])
            return {"value": printed(value), "isRight": is_right(value, answers)}
    except BaseException as error:
        return {"fault": describe(error, loaded[2]), "output": output.getvalue(), "isRight": False}
