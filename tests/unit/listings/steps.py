"""Reads a listing and its calls as JSON, and prints the steps that each call takes.

It follows the list named `dp`, every inner function, and the dictionary named `memo`.
A listing with only a few variables or rows puts each new value in `current`, and it follows that.
"""

import ast
import json
import math
import sys
from types import FrameType
from typing import Any

job = json.load(sys.stdin)
steps: list[dict[str, Any]] = []
reads: list[dict[str, Any]] = []
memoised: list[bool] = []


def cell(key: tuple, value: Any) -> dict[str, Any]:
    return {"key": key, "value": json.dumps(value)}


def write(key: tuple, value: Any) -> None:
    steps.append({"kind": "write", **cell(key, value), "reads": reads.copy()})
    reads.clear()


def keep(value: Any) -> Any:
    if not isinstance(value, list):
        steps.append({"kind": "keep", "value": json.dumps(value)})
    return value


class Table(list):
    """A table or one of its rows. A cell that starts as neither 0 nor infinity is written."""

    def __init__(self, items: list, key: tuple = ()) -> None:
        self.key = key
        for index, item in enumerate(items):
            if isinstance(item, list):
                item = Table(item, (*key, index))
            elif item not in (0, math.inf, -math.inf):
                write((*key, index), item)
            self.append(item)

    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        if not isinstance(item, list):
            reads.append(cell((*self.key, index), item))
        return item

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        write((*self.key, index), value)


def follow_calls(frame: FrameType, event: str, value: Any) -> None:
    code = frame.f_code
    if code.co_filename != "listing" or code.co_name == job["entry"] or "<" in code.co_name:
        return
    key = tuple(frame.f_locals[name] for name in code.co_varnames[: code.co_argcount])
    if event == "call":
        memoised.append((key if len(key) > 1 else key[0]) in frame.f_locals.get("memo", {}))
        steps.append({"kind": "call", "key": key})
    elif event == "return":
        if memoised.pop() and steps[-1]["kind"] == "call":
            steps[-1] = {"kind": "hit", **cell(key, value)}
        else:
            steps.append({"kind": "return", **cell(key, value)})


tree = ast.parse(job["source"])
for node in ast.walk(tree):
    match node:
        case ast.Assign(targets=[ast.Name("dp")]) | ast.AnnAssign(target=ast.Name("dp")):
            node.value = ast.Call(ast.Name("Table", ast.Load()), [node.value], [])
        case ast.Assign(targets=[ast.Name("current") | ast.Subscript(ast.Name("current"))]):
            node.value = ast.Call(ast.Name("keep", ast.Load()), [node.value], [])

scope: dict[str, Any] = {"Table": Table, "keep": keep}
exec(compile(ast.fix_missing_locations(tree), "listing", "exec"), scope)

for args in job["calls"]:
    steps.clear()
    reads.clear()
    sys.setprofile(follow_calls)
    getattr(scope["Solution"](), job["entry"])(*args)
    sys.setprofile(None)
    print(json.dumps(steps))
