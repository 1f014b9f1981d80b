"""Parses code as it is really pasted. Every line keeps its number."""

import ast
import re
import textwrap

from .dialects import refuse_python_2, without_unused_python_2
from .faults import FILENAME, Refusal

FENCE = re.compile(r"^\s*(```|~~~)")
NUMBERED = re.compile(r"^\s*\d+[.:|]?(\s|$|(?=class|def|from|import))")


def parse(source: str, calls: str = "") -> tuple[str, ast.Module]:
    """The code as it is run, and its tree. `calls` is the other code that will use it."""
    source = without_unused_python_2(re.sub("\r\n?", "\n", source), calls)
    try:
        tree = ast.parse(source, FILENAME)
    except SyntaxError:
        # Tidying could change a string, so it is only for code that does not run as it is.
        source, tree = parse_tidied(source)
    refuse_python_2(tree)
    return source, tree


def parse_tidied(source: str) -> tuple[str, ast.Module]:
    spaced = re.sub("[\u00a0\u3000]", " ", re.sub("[\u200b\ufeff]", "", source))
    lines = inside_fence(spaced.expandtabs(4).split("\n"))
    tidied = textwrap.dedent("\n".join(lines))
    try:
        return tidied, ast.parse(tidied, FILENAME)
    except SyntaxError:
        refuse_line_numbers(lines)
        raise


def inside_fence(lines: list[str]) -> list[str]:
    """Blanks Markdown fences, and any prose round them."""
    fences = [index for index, line in enumerate(lines) if FENCE.match(line)]
    if len(fences) % 2:
        return ["" if index in fences else line for index, line in enumerate(lines)]
    inside = {
        index for a, b in zip(fences[::2], fences[1::2], strict=True) for index in range(a + 1, b)
    }
    return [line if index in inside or not fences else "" for index, line in enumerate(lines)]


def refuse_line_numbers(lines: list[str]) -> None:
    numbered = [number for number, line in enumerate(lines, 1) if NUMBERED.match(line)]
    if len(numbered) >= max(2, sum(1 for line in lines if line.strip()) / 2):
        raise Refusal("lineNumbers", numbered[0])
