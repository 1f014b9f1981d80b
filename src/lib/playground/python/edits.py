"""Small changes to the learner's code, one at a time. Each is text, so the rest keeps its form."""

import ast
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypedDict

from .additions import missing_line, missing_term, missing_test, other_value
from .program import Changes, Node, Program
from .slips import combined, compared, constant, looped, renamed, shifted, stated
from .statements import rearrangements

# More could not be tried in the time that a repair has.
MOST_EDITS = 8000


class Edit(TypedDict):
    """New text for the lines from `line` to `last`."""

    line: int
    last: int
    text: str


def edits_of(source: str, tree: ast.Module) -> list[Edit]:
    """The smallest changes come first: they are the likeliest, and the easiest to read."""
    lines = source.split("\n")
    program = Program(lines, tree)

    def of_parts(*kinds: Callable[[Program, Node], Changes]) -> Iterator[Edit]:
        for kind in kinds:
            for part, text in chain.from_iterable(kind(program, node) for node in program.nodes):
                last = part.end_lineno or part.lineno
                yield Edit(line=part.lineno, last=last, text=program.replacing(part, text))

    candidates = chain(
        of_parts(compared, shifted, looped, constant, combined, stated),
        (Edit(line=a, last=b, text=text) for a, b, text in rearrangements(lines, tree)),
        of_parts(renamed, other_value, missing_term, missing_test, missing_line),
    )
    edits: dict[tuple[int, int, str], Edit] = {}
    for edit in (trimmed(each, lines) for each in islice(candidates, MOST_EDITS)):
        if edit["text"] != "\n".join(lines[edit["line"] - 1 : edit["last"]]):
            edits.setdefault((edit["line"], edit["last"], edit["text"]), edit)
    return list(edits.values())


def trimmed(edit: Edit, lines: list[str]) -> Edit:
    """Leaves out the first and last lines that stay as they were."""
    line, last, new = edit["line"], edit["last"], edit["text"].split("\n")
    while line < last and len(new) > 1 and new[0] == lines[line - 1]:
        line, new = line + 1, new[1:]
    while line < last and len(new) > 1 and new[-1] == lines[last - 1]:
        last, new = last - 1, new[:-1]
    return {"line": line, "last": last, "text": "\n".join(new)}
