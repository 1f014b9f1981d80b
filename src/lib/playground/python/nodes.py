"""Shows the nodes of a tree or a linked list by their values, where Python gives an address."""

from typing import Any

VALUE_NAMES = ("val", "value", "data", "key")
MOST_NODES = 500


class Node:
    def __repr__(self) -> str:
        return spelled(self)


def fields_of(value: object) -> dict[str, Any]:
    """An object's own attributes. No method of the learner's is called."""
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}


def value_of_node(node: object) -> int | float | str | None:
    """None unless it is a node with a short, plain value."""
    held = next((fields_of(node)[name] for name in VALUE_NAMES if name in fields_of(node)), None)
    is_short = type(held) in (int, float) and abs(held or 0) < 1e15
    return held if is_short or (type(held) is str and len(held) < 20) else None


def spelled(value: Any) -> str:
    """Like `repr`, but an object is written with its attributes, as a call would make it."""
    seen: set[int] = set()

    def spell(part: Any) -> str:
        if type(part) in (list, tuple) and any(map(fields_of, part[:MOST_NODES])):
            inside = ", ".join([spell(each) for each in part])
            return f"[{inside}]" if type(part) is list else f"({inside}{',' * (len(part) == 1)})"
        if type(part).__repr__ not in (object.__repr__, Node.__repr__):
            return repr(part)
        if id(part) in seen or len(seen) > MOST_NODES:
            return "…"
        seen.add(id(part))
        fields = list(fields_of(part).values())
        while len(fields) > 1 and fields[-1] is None:
            fields.pop()
        return f"{type(part).__name__}({', '.join([spell(each) for each in fields])})"

    return spell(value)
