"""The limits on time and output, and what the page hears while the code is still running."""

import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType

from .faults import CALL, FILENAME, OutOfTime, TooMuchOutput

SECONDS = 10
MOST_OUTPUT = 20_000
# A batch of calls reports after this long, so that the page can show progress.
BATCH_SECONDS = 0.25


@contextmanager
def time_limit(seconds: float = SECONDS) -> Iterator[None]:
    """The worker interrupts Python many times a second, so a hang has a line."""
    deadline = time.monotonic() + seconds

    def tick(_: int, frame: FrameType | None) -> None:
        if time.monotonic() < deadline:
            return
        # Raised in our own code, it could skip the line below that ends this limit.
        while frame and frame.f_code.co_filename not in (FILENAME, CALL):
            frame = frame.f_back
        if frame:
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


@contextmanager
def quietly(output: QuietOutput, seconds: float = SECONDS) -> Iterator[None]:
    """Surrounds one call of a check."""
    with time_limit(seconds), redirect_stdout(output), redirect_stderr(output):
        yield


def printed(value: object) -> str:
    """The run is over, so the learner's own `__repr__` can do no harm."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        text = repr(value)
    finally:
        sys.set_int_max_str_digits(limit)
    return text if len(text) <= MOST_OUTPUT else f"{text[:MOST_OUTPUT]}…"


signal.signal(signal.SIGINT, signal.SIG_IGN)
