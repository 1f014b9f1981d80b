"""The functions that rewritten code calls. Each does what the code asked, and logs it."""

import operator
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import chain, repeat
from typing import Any

from .calls import caller, guard
from .changes import perform
from .nodes import VALUE_NAMES
from .pack import kind_of
from .sites import DEFAULT, Site, Sites
from .tape import MOST_EVENTS, Tape

type Hook = Callable[..., Any]

OPERATORS = {
    "Add": "add", "Sub": "sub", "Mult": "mul", "MatMult": "matmul", "Div": "truediv",
    "FloorDiv": "floordiv", "Mod": "mod", "Pow": "pow", "LShift": "lshift", "RShift": "rshift",
    "BitOr": "or", "BitAnd": "and", "BitXor": "xor",
}  # fmt: skip
# No container is this, so a site that has just begun turns to its first.
NONE_YET = object()


def install(sites: Sites, tape: Tape, namespace: dict[str, Any]) -> None:
    """Puts a hook for each site, and the shared ones, among the code's globals."""
    names: dict[str, Any] = {
        "len": len,
        "type": type,
        "list": list,
        "slice": slice,
        "dict": dict,
        "itself": Itself(),
    }
    names |= {"log": tape.events.extend, "events": tape.events, "room": 3 * MOST_EVENTS}
    # A node is shown by its value only if the code never changes one.
    changed = [site.name.partition(".") for site in sites if site.kind == "set"]
    tape.shows_nodes = not any(a != "self" and b.endswith(VALUE_NAMES) for a, _, b in changed)
    names |= {"overflow": tape.overflow, "meet": tape.meet}
    names["target"] = lambda site, container: Target(
        tape, sites[site].partner, names[str(site)], container
    )
    names["attribute"] = lambda site, owner: Attribute((tape, site, owner))
    for number, site in enumerate(sites):
        if site.kind == "call":
            names[str(number)] = caller(tape, number, sites)
        else:
            names[str(number)] = MAKERS.get(site.kind, noter)(tape, number, site)
    namespace.update({f"@{name}": value for name, value in names.items()})


def reader(tape: Tape, number: int, _: Site) -> Hook:
    log, last, binding = tape.events.extend, NONE_YET, 0

    def read(container: Any, key: Any) -> Any:
        nonlocal last, binding
        if container is not last:
            if isinstance(container, defaultdict):
                return read_default(tape, number, container, key)
            last, binding = container, tape.bind(number, container)
        value = container[key]
        log((binding, key, value))
        return value

    return read


def read_default(tape: Tape, number: int, container: defaultdict[Any, Any], key: Any) -> Any:
    """To read a missing key of a defaultdict is to write it."""
    is_new = key not in container
    value = tape.meet(container)[key]
    if is_new and key in container:
        tape.events.extend((tape.bind(DEFAULT, container), key, value))
    tape.events.extend((tape.bind(number, container), key, value))
    return value


def row_reader(tape: Tape, number: int, site: Site) -> Hook:
    """For the `dp[i]` of `dp[i][j]`, which is the same row many times over."""
    read = reader(tape, number, site)
    last, last_key, last_row = NONE_YET, 0, NONE_YET

    def read_row(container: Any, key: Any) -> Any:
        nonlocal last, last_key, last_row
        if container is last and key == last_key and container[key] is last_row:
            return last_row
        row = read(container, key)
        if type(container) is list and kind_of(row):
            last, last_key, last_row = container, key, row
        return row

    return read_row


def slicer(tape: Tape, number: int, site: Site) -> Hook:
    def sliced(container: Any, key: Any) -> Any:
        value = container[key]
        if type(container) is str and value and key.step is None:
            places = range(len(container))[key]
            for each, at in (number, places[-1]), (site.partner, places[0]):
                tape.events.extend((tape.bind(each, container), at, container[at]))
        return value

    return sliced


def getter(tape: Tape, number: int, _: Site) -> Hook:
    log, last, binding = tape.events.extend, NONE_YET, 0

    def get(owner: Any, key: Any, *rest: Any) -> Any:
        nonlocal last, binding
        value = owner.get(key, *rest)
        if owner is not last:
            last, binding = owner, tape.bind(number, owner)
        log((binding, key, value))
        return value

    return get


def writer(tape: Tape, number: int, site: Site) -> Hook:
    log, last, binding = tape.events.extend, NONE_YET, 0

    def write(value: Any, container: Any, key: Any) -> None:
        nonlocal last, binding
        if type(key) is slice:
            perform(tape, site.partner, operator.setitem, (container, key, value), {})
            return log((number, 0, 0))
        if container is not last:
            last, binding = container, tape.bind(number, tape.meet(container))
        container[key] = value
        log((binding, key, value))

    if not site.operator:
        return write
    combine = in_place(site)

    def update(old: Any, change: Any, container: Any, key: Any) -> None:
        if type(old) is int and container is last and type(key) is not slice:
            container[key] = value = combine(old, change)
            log((binding, key, value))
        elif kind_of(old):
            write(perform(tape, site.partner, combine, (old, change), {}), container, key)
        else:
            write(combine(old, change), container, key)

    return update


def setter(tape: Tape, number: int, site: Site) -> Hook:
    if not site.operator:
        return noter(tape, number, site)
    log, combine = tape.events.extend, in_place(site)

    def update(old: Any, change: Any) -> Any:
        if type(old) is not int and kind_of(old):
            value = perform(tape, site.partner, combine, (old, change), {})
        else:
            value = combine(old, change)
        log((number, 0, value))
        return value

    return update


def in_place(site: Site) -> Hook:
    return getattr(operator, f"i{OPERATORS[site.operator]}")


def noter(tape: Tape, number: int, _: Site) -> Hook:
    log = tape.events.extend

    def note(value: Any) -> Any:
        log((number, 0, value))
        return value

    return note


def pairer(tape: Tape, number: int, _: Site) -> Hook:
    def pair(key: Any, value: Any) -> tuple[Any, Any]:
        tape.events.extend((number, key, value))
        return key, value

    return pair


def walker(tape: Tape, number: int, _: Site) -> Hook:
    """For a loop over `a`, `a[1:]`, `d.items()` or `[0] + a`: each part is an object and a way."""
    log = tape.events.extend

    def walk(
        items: Iterable[Any], places: Iterator[tuple[int, Any]], paired: bool
    ) -> Iterator[Any]:
        for item, (binding, key) in zip(items, places):  # noqa: B905
            log((binding, key, item[1] if paired else item))
            yield item

    def over(*parts: tuple[Any, Any]) -> Iterable[Any]:
        items = reduce(operator.add, [taken(whole, way) for whole, way in parts])
        keys = [keys_of(whole, way) for whole, way in parts]
        if None in keys or tape.packed:
            # Nothing is known of these items, so nothing from an earlier loop may stand for them.
            log((number, 0, 0))
            return items
        places = [
            zip(repeat(tape.bind(number, whole)), each or ())
            for (whole, _), each in zip(parts, keys, strict=True)
        ]
        # A list may grow while a loop goes over it.
        if len(parts) == 1 and parts[0][1] is None:
            places = [zip(repeat(tape.bind(number, items)), range(2**31 - 1))]
        return walk(items, chain(*places), parts[0][1] == "items")

    return over


def taken(whole: Any, way: slice | str | None) -> Any:
    if isinstance(way, str):
        return reversed(whole) if way == "reversed" else getattr(whole, way)()
    return whole if way is None else whole[way]


def keys_of(whole: Any, way: slice | str | None) -> Iterable[Any] | None:
    if way in ("items", "values"):
        return iter(whole) if type(whole) in (dict, defaultdict, Counter, OrderedDict) else None
    if type(whole) not in (list, str, tuple):
        return None
    return taken(range(len(whole)), way)


class Target:
    """Stands for a container among other targets, or where a slice is assigned or deleted."""

    def __init__(self, tape: Tape, site: int, write: Hook, container: Any) -> None:
        self.tape, self.site, self.write, self.container = tape, site, write, container

    def __setitem__(self, key: Any, value: Any) -> None:
        self.write(value, self.container, key)

    def __delitem__(self, key: Any) -> None:
        perform(self.tape, self.site, operator.delitem, (self.container, key), {})


class Attribute(tuple[Tape, int, Any]):
    """Stands for the `self` of `self.dp = …`."""

    def __setattr__(self, name: str, value: Any) -> None:
        tape, site, owner = self
        setattr(owner, name, value)
        tape.events.extend((site, 0, value))


class Itself:
    """Turns the `1:` of `a[1:]` into a value."""

    def __getitem__(self, key: Any) -> Any:
        return key


MAKERS: dict[str, Callable[[Tape, int, Site], Hook]] = {
    "read": reader,
    "row": row_reader,
    "letter": slicer,
    "get": getter,
    "write": writer,
    "set": setter,
    "pair": pairer,
    "each": walker,
    "next": walker,
    "change": guard,
}
