"""What a run did. It holds Python's own objects until `pack.py` turns them into numbers."""

from typing import Any

from .pack import Packed, contents, kind_of, pack

MOST_EVENTS = 2_000_000
# How many cells may be copied, to be kept or to be compared.
MOST_KEPT = 3_000_000
MOST_COMPARED = 30_000_000


class Tape:
    def __init__(self, sites: int) -> None:
        # Three items an event: a binding, a key and a value.
        self.events: list[Any] = []
        # Two items a binding: a site, and the container that it has turned to.
        self.bindings: list[Any] = [each for site in range(sites) for each in (site, None)]
        # By id: a container, and what it held until its first change.
        self.before: dict[int, tuple[Any, Any]] = {}
        self.kept = self.compared = 0
        # Set when the recording ends, which is before the run does if it is `cut`.
        self.packed: Packed | None = None
        self.cut = False
        self.shows_nodes = False

    def bind(self, site: int, container: Any) -> int:
        if self.packed:
            return 0
        self.bindings += (site, container)
        return len(self.bindings) // 2 - 1

    def meet(self, container: Any) -> Any:
        """Call this before a container changes. One that never does is copied only at the end."""
        if id(container) not in self.before and kind_of(container) and not self.packed:
            self.kept += len(container)
            if self.kept > MOST_KEPT:
                self.overflow()
            else:
                self.before[id(container)] = container, contents(container)
        return container

    def compare(self, cells: int) -> None:
        self.compared += cells
        if self.compared > MOST_COMPARED:
            self.overflow()

    def overflow(self) -> None:
        """Ends the recording here. The code runs on, and what it logs is thrown away."""
        self.cut = True
        self.finish()

    def finish(self) -> Packed:
        self.packed = self.packed or pack(self.events, self.bindings, self.before, self.shows_nodes)
        self.events.clear()
        self.bindings.clear()
        self.before.clear()
        return self.packed
