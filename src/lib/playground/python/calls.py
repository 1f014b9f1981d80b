"""The hooks that a function passes through on its way to being called."""

import inspect
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any

from .changes import perform
from .faults import FILENAME
from .sites import Site, Sites
from .tape import Tape

type Function = Callable[..., Any]


def guard(tape: Tape, number: int, _: Site) -> Callable[[Function], Function]:
    """The learner's functions report for themselves. Any other is watched."""

    def guarded(function: Function) -> Function:
        inner = function.__func__ if isinstance(function, MethodType) else function
        if isinstance(function, type) or is_learners(inner):
            return function
        return lambda *args, **keywords: perform(tape, number, function, args, keywords)

    return guarded


def is_learners(function: Function) -> bool:
    return type(function) is FunctionType and (
        function.__code__.co_filename == FILENAME or "cache_info" in function.__dict__
    )


def caller(tape: Tape, number: int, sites: Sites) -> Callable[[Function], Function]:
    """Logs that a call is on its way, and notices when a cache answers it."""
    events = tape.events
    guarded = guard(tape, sites[number].partner, sites[number])
    last, given, is_cached = None, guarded, 0

    def prepare(function: Function) -> Function:
        nonlocal last, given, is_cached
        if function is not last:
            asking = through_cache(function)
            last, given, is_cached = function, asking or guarded(function), int(bool(asking))
        events.extend((number, 0, is_cached))
        return given

    def through_cache(function: Function) -> Function | None:
        # A bound method is called through C, whose stack holds only a few hundred calls.
        bound = (function.__self__,) if isinstance(function, MethodType) else ()
        cached = function.__func__ if isinstance(function, MethodType) else function
        if type(cached) is not FunctionType or "cache_info" not in cached.__dict__:
            return None
        inner = inspect.unwrap(cached)
        if not is_learners(inner):
            return None
        code = inner.__code__
        start = next(
            index
            for index, site in enumerate(sites)
            if site.kind == "enter"
            and (site.name, site.position) == (code.co_name, code.co_firstlineno)
        )
        count = len(sites[start].names)

        def ask(*args: Any, **keywords: Any) -> Any:
            args, logged = bound + args, len(events)
            value = cached(*args, **keywords)
            if len(events) == logged:
                is_whole = len(args) == count == code.co_argcount
                # A start with a value is a call that the cache answered.
                events.extend(
                    (start, args if is_whole else parameters(inner, args, keywords), (value,))
                )
            return value

        return ask

    return prepare


def parameters(
    function: Function, args: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Any, ...]:
    bound = inspect.signature(function).bind(*args, **keywords)
    bound.apply_defaults()
    return tuple(bound.arguments.values())
