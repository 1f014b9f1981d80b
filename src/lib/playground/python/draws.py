"""Random arguments from the learner's own expression, and smaller ones that it could also make.

What shrinks is the dice, never the arguments. So a sorted list stays sorted, and a size stays true.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any


@dataclass
class Draw:
    arguments: tuple[Any, ...]
    seed: int
    # The whole numbers that `random` chose, each counted from its lowest.
    rolls: list[int]


def draw(make: Callable[[], Any], seed: int, wanted: list[int]) -> Draw:
    """The first rolls are those wanted, as far as they are possible. The rest are random."""
    dice, rolls = random.Random(f"dice {seed}"), []

    def roll(sides: int) -> int:
        at = len(rolls)
        rolls.append(min(wanted[at], sides - 1) if at < len(wanted) else dice.randrange(sides))
        return rolls[-1]

    # `randint`, `choice`, `sample` and `shuffle` all ask this method of one hidden instance.
    shared = vars(vars(random)["_inst"])
    random.seed(seed)
    shared["_randbelow"] = roll
    try:
        made = make()
    finally:
        del shared["_randbelow"]
    return Draw(made if isinstance(made, tuple) else (made,), seed, rolls)


def lower_rolls(rolls: list[int]) -> Iterator[list[int]]:
    for at, roll in enumerate(rolls):
        for less in sorted({0, roll // 2, roll - 1}) if roll else ():
            yield [*rolls[:at], less, *rolls[at + 1 :]]
    # A roll may be a length, and a later one the item to leave out.
    for at, roll in enumerate(rolls):
        for item in range(at + 1, len(rolls)) if roll else ():
            yield [*rolls[:at], roll - 1, *rolls[at + 1 : item], *rolls[item + 1 :]]


def size(value: Any) -> tuple[int, float]:
    """How many items it holds, and then how large they are."""
    if isinstance(value, (int, float)):
        return 0, abs(value)
    if isinstance(value, str):
        return len(value), sum(map(ord, value))
    if isinstance(value, dict):
        return size(list(value.items()))
    if isinstance(value, (list, tuple, set, frozenset)):
        sizes = [size(each) for each in value]
        return sum(1 + items for items, _ in sizes), sum(amount for _, amount in sizes)
    return 0, 0
