"""The limits on time and output, and what the page hears while the code is still running."""

import io
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from .faults import OutOfTime, TooMuchOutput

SECONDS = 10
MOST_OUTPUT = 20_000


@contextmanager
def time_limit() -> Iterator[None]:
    """The worker interrupts Python several times a second, so a hang has a line."""
    deadline = time.monotonic() + SECONDS

    def tick(_: int, __: FrameType | None) -> None:
        if time.monotonic() > deadline:
            raise OutOfTime

    signal.signal(signal.SIGINT, tick)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def announce_call() -> None:
    """Restarts the page's own clock. If that ends Python, the page knows which call it was in."""
    os.write(2, b".")


class Output(io.StringIO):
    """What a run prints. It goes to the page at once, for the same reason."""

    def write(self, text: str, /) -> int:
        kept = text[: MOST_OUTPUT - self.tell()]
        os.write(1, kept.encode(errors="replace"))
        super().write(kept)
        if kept != text:
            raise TooMuchOutput
        return len(text)


class QuietOutput(io.StringIO):
    """What one call of a check prints. Too much is cut, because LeetCode would allow it."""

    def write(self, text: str, /) -> int:
        super().write(text[: MOST_OUTPUT - self.tell()])
        return len(text)


signal.signal(signal.SIGINT, signal.SIG_IGN)
