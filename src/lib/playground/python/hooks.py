"""The functions that rewritten code calls. Each does what the code asked, and notes it."""

from collections.abc import Callable, Iterable, Iterator
from types import MethodType
from typing import Any

from .plain import is_simple, key_part, plain_value
from .sites import Site
from .tape import Tape

type Hook = Callable[..., Any]

# Whole numbers this small need no conversion, and are the quickest to compare.
SMALL = 2**30 - 1
# Says that a hook is to fetch or store the value itself.
UNSET: Any = object()


def hooks_for(sites: list[Site], tape: Tape) -> dict[str, Hook]:
    makers = {
        "read": reader,
        "row": row_reader,
        "items": items_reader,
        "write": writer,
        "slice": slice_writer,
        "call": caller,
        "value": noter,
        "return": noter,
        "lap": noter,
    }
    hooks = {f"@{n}": makers[site.kind](tape, n, site) for n, site in enumerate(sites)}
    return {**hooks, "@get": get, "@append": append, "@build": build, "@slot": Slot}


# `reader` and `writer` run for every cell, so they repeat `Tape.add` rather than call it.
def reader(tape: Tape, number: int, _: Site) -> Hook:
    log, last, binding = tape.log, UNSET, 0

    def read(container: Any, key: Any, value: Any = UNSET) -> Any:
        nonlocal log, last, binding
        if container is not last:
            last, binding = container, tape.bind(number, container)
        if value is UNSET:
            value = container[key]
        log += (
            binding,
            key if type(key) is int and 0 <= key < SMALL else tape.key(container, key),
            value if type(value) is int and -SMALL < value < SMALL else tape.value(value),
        )
        if len(log) > tape.room:
            tape.overflow()
        return value

    return read


def writer(tape: Tape, number: int, _: Site) -> Hook:
    log, last, binding = tape.log, UNSET, 0

    def write(value: Any, container: Any, key: Any) -> None:
        nonlocal log, last, binding
        if container is not last:
            last, binding = container, tape.bind(number, container)
        if key is UNSET:
            key = len(container)
            container.append(value)
        else:
            container[key] = value
        log += (
            binding,
            key if type(key) is int and 0 <= key < SMALL else tape.key(container, key),
            value if type(value) is int and -SMALL < value < SMALL else tape.value(value),
        )
        if len(log) > tape.room:
            tape.overflow()

    return write


def row_reader(tape: Tape, number: int, _: Site) -> Hook:
    """For the `dp[i]` of `dp[i][j]`. Only a change of row is worth noting."""
    last_row = last_key = UNSET

    def read_row(container: Any, key: Any) -> Any:
        nonlocal last_row, last_key
        row = container[key]
        if row is not last_row or (type(key) is int and key != last_key):
            last_row, last_key = row, key
            tape.add(tape.bind(number, container), tape.key(container, key), tape.value(row))
        return row

    return read_row


def items_reader(tape: Tape, number: int, site: Site) -> Hook:
    read = reader(tape, number, site)

    def items(owner: Any) -> Iterable[Any]:
        pairs = owner.items()
        if type(pairs) is not type({}.items()):
            return pairs
        return ((key, read(owner, key, value)) for key, value in pairs)

    return items


def slice_writer(tape: Tape, number: int, _: Site) -> Hook:
    """After an assignment to a slice, notes every cell. The page keeps those that changed."""

    def note(container: Any) -> None:
        if type(container) is list:
            binding = tape.bind(number, container)
            for index, value in enumerate(container):
                tape.add(binding, index, tape.value(value))

    return note


def noter(tape: Tape, number: int, _: Site) -> Hook:
    binding = tape.bind(number)

    def note(value: Any = UNSET) -> Any:
        tape.add(binding, None, plain_value(value) if is_simple(value) else None)
        return value

    return note


def caller(tape: Tape, number: int, site: Site) -> Hook:
    """Notes a call's arguments, and then its result with no key."""
    binding = tape.bind(number)

    def call(function: Any, /, *args: Any, **keywords: Any) -> Any:
        site.cached = site.cached or hasattr(function, "cache_info")
        shown = [
            each for each in (*args, *keywords.values()) if type(each) is tuple or is_simple(each)
        ]
        tape.add(binding, [key_part(each) for each in shown] if site.cached else [], None)
        if type(function) is MethodType:
            # A bound method would be called through C, whose stack is far smaller.
            function, args = function.__func__, (function.__self__, *args)
        result = UNSET
        try:
            result = function(*args, **keywords)
            return result
        finally:
            tape.add(binding, None, None if result is UNSET else plain_value(result))

    return call


def get(read: Hook, owner: Any, *args: Any) -> Any:
    value = owner.get(*args)
    return read(owner, args[0], value) if isinstance(owner, dict) else value


def append(write: Hook, owner: Any, *args: Any) -> Any:
    if type(owner) is list and len(args) == 1:
        return write(args[0], owner, UNSET)
    return owner.append(*args)


def build(write: Hook, cells: Iterator[Any]) -> list[Any]:
    row: list[Any] = []
    for value in cells:
        write(value, row, UNSET)
    return row


class Slot:
    def __init__(self, write: Hook, container: Any) -> None:
        self.write = write
        self.container = container

    def __setitem__(self, key: Any, value: Any) -> None:
        self.write(value, self.container, key)
