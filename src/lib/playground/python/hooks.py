"""The functions that rewritten code calls. Each does what the code asked, and notes it."""

from collections.abc import Callable, Iterable, Iterator
from types import MethodType
from typing import Any

from .plain import is_simple, key_part, plain_value
from .sites import Site
from .tape import Tape

type Hook = Callable[..., Any]

# Says that a hook is to fetch or store the value itself.
UNSET: Any = object()


def install(sites: list[Site], tape: Tape) -> None:
    """Puts the hooks, and the names that inlined code uses, among the code's globals."""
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
    names: dict[str, Any] = {"get": get, "append": append, "build": build, "slot": Slot}
    names |= {"log": tape.log, "room": tape.room, "overflow": tape.overflow}
    names |= {"type": type, "int": int, "len": len}
    for number, site in enumerate(sites):
        names[str(number)] = makers[site.kind](tape, number, site)
        names[f"last{number}"], names[f"binding{number}"] = UNSET, tape.bind(number)
    tape.namespace.update({f"@{name}": value for name, value in names.items()})


def binder(tape: Tape, number: int) -> Callable[[Any], int]:
    """Gives a site's binding to a container, and tells inlined code if that is a plain list."""
    last, binding = UNSET, 0

    def bind(container: Any) -> int:
        nonlocal last, binding
        if container is not last:
            last, binding = container, tape.bind(number, container)
            tape.namespace[f"@last{number}"] = container if type(container) is list else UNSET
            tape.namespace[f"@binding{number}"] = binding
        return binding

    return bind


def reader(tape: Tape, number: int, _: Site) -> Hook:
    bind = binder(tape, number)

    def read(container: Any, key: Any, value: Any = UNSET) -> Any:
        binding = bind(container)
        if value is UNSET:
            value = container[key]
        tape.add_cell(binding, container, key, value)
        return value

    return read


def writer(tape: Tape, number: int, _: Site) -> Hook:
    bind = binder(tape, number)

    def write(value: Any, container: Any, key: Any) -> None:
        binding = bind(container)
        if key is UNSET:
            key = len(container)
            container.append(value)
        else:
            container[key] = value
        tape.add_cell(binding, container, key, value)

    return write


def row_reader(tape: Tape, number: int, _: Site) -> Hook:
    """For the `dp[i]` of `dp[i][j]`. Only a change of row is worth noting."""
    last = f"@last{number}"

    def read_row(container: Any, key: Any, row: Any = UNSET) -> Any:
        if row is UNSET:
            row = container[key]
        if row is not tape.namespace[last]:
            tape.namespace[last] = row
            tape.add_cell(tape.bind(number, container), container, key, row)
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
                tape.add_cell(binding, container, index, value)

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
