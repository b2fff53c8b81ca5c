"""Reading and decoding in other threads, while the networks run."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")


def ahead(
    make: Callable[[Given], Made], each: Iterable[Given], count: int, threads: int = 1
) -> Iterator[Future[Made]]:
    """In order, with no more than `count` begun beyond the one last given."""
    with ThreadPoolExecutor(threads) as pool:
        begun: deque[Future[Made]] = deque()
        for given in each:
            begun.append(pool.submit(make, given))
            if len(begun) > count:
                yield begun.popleft()
        yield from begun
