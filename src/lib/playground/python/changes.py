"""Finds what an operation did to a container by comparing it with how it was just before.

No operation is special, so `sort`, `heappush` and a slice with a stride are all the same. The
few names below only narrow down where to look.
"""

from collections.abc import Callable, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from .pack import contents, kind_of
from .sites import DROP, PUT
from .tape import Tape

LOOKS_ONLY = set(
    "get items keys values index count copy deepcopy most_common elements total __contains__ "
    "__getitem__ bisect bisect_left bisect_right join nlargest nsmallest".split()
)
CHANGES_FIRST_ARGUMENT = "setitem delitem iadd isub imul ior iand ixor".split()
CHANGES_END = ("append", "extend", "iadd")
CHANGES_ONE_KEY = ("pop", "setdefault", "add", "discard", "remove", "setitem", "delitem")

type Report = Callable[[], None]


def watch(tape: Tape, container: Any, operation: str, args: Sequence[Any]) -> Report:
    """Call the result after the operation, to log each cell that it set or removed."""
    tape.meet(container)
    log = tape.events.extend

    def report_list() -> None:
        after = list.__getitem__(container, slice(start, None))
        put, drop = tape.bind(PUT, container), tape.bind(DROP, container)
        differing = compress(count(), map(is_not, earlier, after, strict=False))
        for index in (*differing, *range(len(earlier), len(after))):
            log((put, start + index, after[index]))
        for index in reversed(range(len(after), len(earlier))):
            log((drop, start + index, 0))

    def keyed() -> dict[Any, Any]:
        if operation not in CHANGES_ONE_KEY or not args:
            tape.compare(len(container))
            return contents(container)
        is_set = kind_of(container) == "set"
        return {key: None if is_set else container[key] for key in args[:1] if key in container}

    def report_keyed() -> None:
        after = keyed()
        put, drop = tape.bind(PUT, container), tape.bind(DROP, container)
        for key, value in after.items():
            if key not in held or held[key] is not value:
                log((put, key, value))
        for key in held:
            if key not in after:
                log((drop, key, 0))

    if kind_of(container) != "list":
        held = keyed()
        return report_keyed
    takes_last = operation == "pop" and not args
    start = max(0, len(container) - takes_last) if takes_last or operation in CHANGES_END else 0
    earlier = list.__getitem__(container, slice(start, None))
    tape.compare(len(earlier))
    return report_list


def perform(
    tape: Tape,
    site: int,
    function: Callable[..., Any],
    args: Sequence[Any],
    keywords: dict[str, Any],
) -> Any:
    """Calls a function that is not the learner's. One event of the site closes what it changed."""
    operation = getattr(function, "__name__", "")
    owner = getattr(function, "__self__", None)
    if operation in LOOKS_ONLY or tape.packed:
        return function(*args, **keywords)
    rest: Sequence[Any]
    if kind_of(owner):
        watched, rest = [owner], args
    elif operation in CHANGES_FIRST_ARGUMENT:
        watched, rest = [each for each in args[:1] if kind_of(each)], args[1:]
    else:
        watched, rest = [each for each in args if kind_of(each)], []

    place = where(watched[0], operation, rest) if watched else 0
    reports = [watch(tape, each, operation, rest) for each in watched]
    try:
        return function(*args, **keywords)
    finally:
        for each, report in zip(watched, reports, strict=True):
            report()
            tape.events.extend((tape.bind(site, each), place, rest[-1] if place else 0))
        if not watched:
            tape.events.extend((site, 0, 0))


def where(container: Any, operation: str, args: Sequence[Any]) -> tuple[int, int] | int:
    """Where the items of the last argument go in a list: the first index, and the stride."""
    if kind_of(container) != "list" or not args or kind_of(args[-1]) != "list":
        return 0
    if operation in ("extend", "iadd"):
        return len(container), 1
    if operation == "setitem" and type(args[0]) is slice:
        start, _, stride = args[0].indices(len(container))
        return start, stride
    return 0
