"""Long work is a generator that pauses every few milliseconds, so that its caller stays in charge.

A browser's worker cannot interrupt Python, but it can stop stepping a generator.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Run the work to its end, and return what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        outcome: T = end.value
        return outcome
