"""Answers the page's two requests: record one call, or make many calls unrecorded."""

import ast
import io
import json
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import asdict
from typing import Any

from . import leetcode, paste
from .faults import FILENAME, Refusal, TooMuchOutput, describe
from .hooks import install
from .inline import Inliner
from .plain import plain_value
from .rewrite import Rewriter
from .tape import Tape

MOST_OUTPUT = 20_000
MOST_DEPTH = 1_500
# A batch of cases reports after this long, so that the page can show progress.
BATCH_SECONDS = 0.25

type Json = dict[str, Any]

# The module under check, and its entry point. They last from one batch to the next.
loaded: tuple[leetcode.Namespace, str] = {}, ""


class Output(io.StringIO):
    def write(self, text: str, /) -> int:
        room = MOST_OUTPUT - self.tell()
        written = super().write(text[:room])
        if len(text) > room:
            raise TooMuchOutput
        return written


class Silence(io.StringIO):
    def write(self, text: str, /) -> int:
        return len(text)


def handle(text: str) -> tuple[str, bytes]:
    """The reply as JSON, and a recording's log."""
    request = json.loads(text)
    # A call may take three frames: its own, its cache's and our hook's.
    sys.setrecursionlimit(3 * MOST_DEPTH)
    output = Output() if request["kind"] == "record" else Silence()
    with redirect_stdout(output), redirect_stderr(output):
        reply, log = record(request) if request["kind"] == "record" else (judge(request), b"")
    return json.dumps({**reply, "output": output.getvalue()}, separators=(",", ":")), log


def load(tree: ast.Module, namespace: leetcode.Namespace) -> None:
    exec(compile(tree, FILENAME, "exec"), namespace)
    leetcode.adopt_methods(namespace)


def record(request: Json) -> tuple[Json, bytes]:
    namespace = leetcode.fresh_namespace()
    tape, sites = Tape(namespace), []
    try:
        original = paste.parse(request["source"])
        rewriter = Rewriter(original)
        sites = rewriter.sites
        tree = rewriter.visit(paste.parse(request["source"]))
        # Inlined code logs after each statement, so it loses the reads of one that raises.
        if not request.get("careful"):
            Inliner(sites).visit(ast.fix_missing_locations(tree))
        # What the file does at its top level, such as its own tests, is not the run.
        install(sites, Tape(namespace))
        load(ast.fix_missing_locations(tree), namespace)

        in_file = len(sites)
        call = ast.fix_missing_locations(rewriter.visit(call_for(request, namespace, original)))
        for site in sites[in_file:]:
            site.line = 0
        install(sites, tape)
        outcome = {"value": result_of(eval(compile(call, "<call>", "eval"), namespace))}
    except BaseException as error:
        outcome = {"fault": describe(error)}
    log = tape.packed()
    recording = {
        "sites": [asdict(site) for site in sites],
        "bindings": list(tape.bindings),
        "containers": tape.containers,
        "extras": tape.extras,
        "cut": tape.cut,
    }
    return {"outcome": outcome, "recording": recording}, log


def call_for(request: Json, namespace: leetcode.Namespace, tree: ast.Module) -> ast.Expression:
    if "entry" in request:
        entry = leetcode.find_entry(namespace, tree, request["entry"], request["arity"])
        return ast.parse(f"{entry}({request['call']})", mode="eval")
    try:
        return ast.parse(request["call"].strip(), mode="eval")
    except SyntaxError:
        raise Refusal("call") from None


def judge(request: Json) -> Json:
    """Calls share the module, as on LeetCode. Each has its own instance and arguments."""
    global loaded
    try:
        if request["fresh"]:
            tree, namespace = paste.parse(request["source"]), leetcode.fresh_namespace()
            load(tree, namespace)
            loaded = (
                namespace,
                leetcode.find_entry(namespace, tree, request["entry"], request["arity"]),
            )
    except BaseException as error:
        return {"fault": describe(error), "outcomes": []}

    namespace, entry = loaded
    outcomes: list[Json] = []
    deadline = time.monotonic() + BATCH_SECONDS
    for arguments in request["calls"]:
        try:
            outcomes.append({"value": result_of(eval(f"{entry}({arguments})", namespace))})
        except BaseException as error:
            outcomes.append({"fault": describe(error)})
        if "fault" in outcomes[-1] or time.monotonic() > deadline:
            break
    return {"outcomes": outcomes}


def result_of(value: Any) -> Any:
    """The run is over, so the learner's own `__repr__` can do no harm."""
    return plain_value(value) if type(value) in (int, float) else repr(value)[:MOST_OUTPUT]
