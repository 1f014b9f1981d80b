"""What a run did, as the page will read it: `playground/replay/recording.ts` is the other side."""

import struct
from itertools import repeat
from operator import is_
from typing import Any

from .plain import plain_key, plain_value

MOST_EVENTS = 1_000_000
MOST_CELLS = 1_000_000
# The container of a site that has none, or whose container is not a list or a dict.
NOTHING = -1


class Tape:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        # Three whole numbers an event: a binding, an index and a value. That is quickest to
        # write and to send. Any other event is (~binding, its place in `extras`, 0).
        self.log: list[int] = []
        self.extras: list[tuple[Any, Any]] = []
        # A binding is a site together with the container that it is using.
        self.bindings: dict[tuple[int, int], int] = {}
        # What each container held when it was first used.
        self.containers: list[dict[str, Any]] = []
        self.handles: dict[int, int] = {}
        # An id is unique only while its object lives.
        self.alive: list[Any] = []
        self.cells = 0
        # How long the log may be. Past that, the code runs on unrecorded.
        self.room = 3 * MOST_EVENTS
        self.cut = False

    def overflow(self) -> None:
        self.cut = True
        del self.log[self.room :]

    def add(self, binding: int, key: Any, value: Any) -> None:
        if len(self.log) >= self.room:
            return self.overflow()
        self.log += (~binding, len(self.extras), 0)
        self.extras.append((key, value))

    def add_cell(self, binding: int, container: Any, key: Any, value: Any) -> None:
        if len(self.log) >= self.room:
            self.overflow()
        elif type(key) is int and type(value) is int and 0 <= key < 2**31:
            self.log += (binding, key, value)
        else:
            self.add(binding, self.key(container, key), self.value(value))

    def packed(self) -> bytes:
        """The log as 64-bit integers."""
        if len(self.log) > self.room:
            self.overflow()
        log = self.log
        try:
            return struct.pack(f"<{len(log)}q", *log)
        except struct.error:
            for at in range(0, len(log), 3):
                if abs(log[at + 2]) >= 2**63:
                    self.extras.append((log[at + 1], plain_value(log[at + 2])))
                    log[at : at + 3] = ~log[at], len(self.extras) - 1, 0
            return struct.pack(f"<{len(log)}q", *log)

    def bind(self, site: int, container: Any = None) -> int:
        handle = self.handles.get(id(container))
        if handle is None:
            handle = self.meet(container)
        return self.bindings.setdefault((site, handle), len(self.bindings))

    def meet(self, container: Any, depth: int = 0) -> int:
        if self.cut or not isinstance(container, (list, dict)):
            return NOTHING
        # These go round anything that a subclass overrides.
        is_list = isinstance(container, list)
        values = list.copy(container) if is_list else list(dict.values(container))
        self.cells += len(values) + 1
        if self.cells > MOST_CELLS:
            self.room, self.cut = len(self.log), True
            return NOTHING

        handle = self.handles[id(container)] = len(self.containers)
        self.alive.append(container)
        keys = None if is_list else [plain_key(key) for key in dict.keys(container)]
        entry = {"keys": keys, "values": values, "length": len(values)}
        self.containers.append(entry)
        if values and all(map(is_, values, repeat(values[0]), strict=False)):
            # Most tables start as one value repeated, which is sent once.
            entry["values"] = [self.value(values[0], depth + 1)]
        elif set(map(type, values)) != {int} or max(max(values), -min(values)) >= 2**53:
            entry["values"] = [self.value(value, depth + 1) for value in values]
        return handle

    def value(self, value: Any, depth: int = 0) -> Any:
        if depth > 4 or not isinstance(value, (list, dict)):
            return plain_value(value)
        handle = self.handles.get(id(value))
        return {"row": self.meet(value, depth) if handle is None else handle}

    def key(self, container: Any, key: Any) -> Any:
        if not (isinstance(container, list) and isinstance(key, int)):
            return plain_key(key)
        return int(key) if key >= 0 else {"wrapped": key, "at": list.__len__(container) + key}
