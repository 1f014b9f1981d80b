"""A site is a place in the learner's code that reports what it does. See `replay/recording.ts`."""

import ast
from dataclasses import dataclass, field, replace
from typing import Any

# Sites that stand for no place: a cell is set, a cell goes, a defaultdict makes a missing cell.
PUT, DROP, DEFAULT = range(3)


@dataclass
class Site:
    kind: str
    line: int = 0
    # Its code, and where in the source that starts.
    text: str = ""
    start: int = 0
    # The variable that it sets or reaches into, or the function that it begins or calls.
    name: str = ""
    variable: int = 0
    # The site that begins the function which owns the variable, or which this site is in.
    function: int = 0

    # A value is worked out from others. A channel carries them from the sites that feed it to
    # the site that takes it. One that `keeps` it leaves it full for another, as in `a = b = x`.
    feeds: int = 0
    takes: int = 0
    keeps: bool = False
    # The code of the value that it takes, where that starts, and the + of a +=.
    formula: str = ""
    formula_start: int = 0
    operator: str = ""

    # The site that reports if this one turns out to change many cells at once.
    partner: int = 0

    # For `dp[i][j]`: the code of each index, and the site of `dp[i]`.
    indexes: list[str] = field(default_factory=list)
    row: int = 0
    # Which argument it is; or, for a function, the line that its first decorator is on.
    position: int = 0
    # Its index is written as a number, so a negative one is meant.
    literal: bool = False
    # The variables that its formula mentions, or a function's parameters and their names.
    variables: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)


class Sites(list[Site]):
    def __init__(self, source: str) -> None:
        super().__init__([Site("put"), Site("drop"), Site("default")])
        self.lines = source.split("\n")
        self.starts = [0]
        for line in self.lines:
            self.starts.append(self.starts[-1] + js_length(line) + 1)

    def add(self, kind: str, node: ast.expr | ast.stmt, **facts: Any) -> int:
        text, start = self.code_of(node)
        self.append(Site(kind, node.lineno, text, start, **facts))
        return len(self) - 1

    def add_like(self, site: int, **changes: Any) -> int:
        self.append(replace(self[site], **changes))
        return len(self) - 1

    def formula(self, value: ast.expr) -> dict[str, Any]:
        text, start = self.code_of(value)
        return {"formula": text, "formula_start": start}

    def code_of(self, node: ast.expr | ast.stmt) -> tuple[str, int]:
        """Python counts columns in bytes of UTF-8. A statement gives only its first line."""
        last = node.lineno if isinstance(node, ast.stmt) else node.end_lineno
        lines = [line.encode() for line in self.lines[node.lineno - 1 : last]]
        before = lines[0][: node.col_offset].decode()
        if last == node.end_lineno:
            lines[-1] = lines[-1][: node.end_col_offset]
        text = b"\n".join(lines)[node.col_offset :].decode()
        return text, self.starts[node.lineno - 1] + js_length(before)


def js_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
