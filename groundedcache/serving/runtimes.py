"""How a flow's steps are run. Flows are coroutines written once; the synchronous runtime never suspends them."""

import inspect
import os
import threading
import time
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from groundedcache.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

T = TypeVar("T")


class Runtime(Protocol):
    async def brief(self, is_instant: Callable[..., bool], step: Callable[..., T], *args: Any) -> T:
        """A quick step that, where `is_instant(*args)`, is over sooner than a thread could take it."""

    async def quick(self, step: Callable[..., T], *args: Any) -> T:
        """A step that waits on the store at most."""

    async def slow(self, step: Callable[..., T], *args: Any) -> T:
        """A step that may wait on a model, and so must not hold up the quick ones."""

    async def surely(self, step: Callable[[], None]) -> None:
        """A quick step that runs even if the caller is cancelled."""

    async def callback(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """One of the application's functions."""

    async def sleep(self, seconds: float) -> None: ...

    def spawn(self, flow: Coroutine[Any, Any, None]) -> None:
        """Run a flow that nobody waits for."""


def drive(flow: Coroutine[Any, Any, T]) -> T:
    """Run a flow that was given the `Blocking` runtime."""
    try:
        flow.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("a blocking flow was suspended")


class Blocking:
    async def quick(self, step: Callable[..., T], *args: Any) -> T:
        return step(*args)

    slow = quick

    async def brief(self, is_instant: Callable[..., bool], step: Callable[..., T], *args: Any) -> T:
        return step(*args)

    async def surely(self, step: Callable[[], None]) -> None:
        step()

    async def callback(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        value = function(*args, **kwargs)
        if inspect.iscoroutine(value):
            value.close()
            raise InputError("An async function needs the async calls: alookup, astore, aanswer or astream.")
        return value

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def spawn(self, flow: Coroutine[Any, Any, None]) -> None:
        threading.Thread(target=copy_context().run, args=(drive, flow), daemon=True).start()


class Offloading:
    """Keeps the event loop free. asyncio is imported late, since it would double the library's import time."""

    def __init__(self) -> None:
        self._tasks: set[object] = set()  # the loop itself holds tasks weakly
        self._in_threads: set[object] = set()

    async def brief(self, is_instant: Callable[..., bool], step: Callable[..., T], *args: Any) -> T:
        if self._in_threads or not is_instant(*args):  # a loop that never waits would starve those threads
            return await self.quick(step, *args)
        await self.sleep(0)  # or a caller who only ever hits would keep the loop from every other task
        return step(*args)

    async def quick(self, step: Callable[..., T], *args: Any) -> T:
        return await self._own("quick", partial(step, *args))

    async def slow(self, step: Callable[..., T], *args: Any) -> T:
        return await self._own("slow", partial(step, *args))

    async def surely(self, step: Callable[[], None]) -> None:
        import asyncio

        # Under anyio, every await of a cancelled task raises at once, so the step is handed over before the first.
        await asyncio.shield(asyncio.wrap_future(_pool("quick", os.getpid()).submit(step)))

    async def callback(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        step = partial(function, *args, **kwargs)
        value = step() if inspect.iscoroutinefunction(function) else await _offload("application", step)
        return await value if inspect.isawaitable(value) else value

    async def sleep(self, seconds: float) -> None:
        import asyncio

        await asyncio.sleep(seconds)

    def spawn(self, flow: Coroutine[Any, Any, None]) -> None:
        import asyncio

        task = asyncio.create_task(flow)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _own(self, pool: str, step: Callable[[], T]) -> T:
        self._in_threads.add(step)
        try:
            return await _offload(pool, step)
        finally:
            self._in_threads.discard(step)


async def _offload(pool: str, step: Callable[[], T]) -> T:
    import asyncio

    return await asyncio.get_running_loop().run_in_executor(_pool(pool, os.getpid()), copy_context().run, step)


@cache
def _pool(name: str, pid: int) -> "ThreadPoolExecutor":
    """Threads do not survive a fork, so each process has pools of its own."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(32 if name == "quick" else 256, f"groundedcache-{name}")
