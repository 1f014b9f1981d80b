"""Python's keys and values as JSON. None of the learner's own methods is called."""

from typing import Any

SCALARS = (int, float, bool, str, type(None))
LONGEST = 60


def plain_value(value: Any) -> Any:
    """A number, or the value as Python would print it."""
    kind = type(value)
    if kind is int:
        if abs(value) < 2**53:
            return value
        return {"big": str(value)} if value.bit_length() < 3000 else "<int>"
    if kind is float and abs(value) < 2**53:
        return value
    return printed(value)


def printed(value: Any) -> str:
    if not is_simple(value):
        return f"<{type(value).__name__}>"
    text = repr(value)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def is_simple(value: Any) -> bool:
    if type(value) in (tuple, set, frozenset):
        return len(value) <= LONGEST and all(type(item) in SCALARS for item in value)
    return type(value) in SCALARS and not (type(value) is int and value.bit_length() >= 3000)


def plain_key(key: Any) -> list[int | str]:
    """A key's parts: one for each item of a tuple."""
    return [key_part(part) for part in (key if type(key) is tuple and key else (key,))]


def key_part(part: Any) -> int | str:
    if type(part) is int and abs(part) < 2**53:
        return part
    # Different keys must stay different, so these are not shortened.
    if type(part) is tuple:
        return f"({', '.join(str(key_part(item)) for item in part)})"
    return repr(part) if is_simple(part) else printed(part)
