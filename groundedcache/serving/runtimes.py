"""How a flow's steps are run. Flows are coroutines written once; the synchronous runtime never suspends them."""

import asyncio
import inspect
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from groundedcache.errors import InputError
from groundedcache.primitives.forks import per_process

T = TypeVar("T")

_quick = per_process(partial(ThreadPoolExecutor, 32, "groundedcache-quick"))
_slow = per_process(partial(ThreadPoolExecutor, 256, "groundedcache-slow"))
_application = per_process(partial(ThreadPoolExecutor, 256, "groundedcache-application"))


def drive(flow: Coroutine[Any, Any, T]) -> T:
    """Run a flow that was given the plain `Runtime`."""
    try:
        flow.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("a blocking flow was suspended")


class Runtime:
    """Runs each step at once, in the caller's thread."""

    async def brief(self, is_instant: Callable[..., bool], step: Callable[..., T], *args: Any) -> T:
        """A quick step that, where `is_instant(*args)`, is over sooner than a thread could take it."""
        return step(*args)

    async def quick(self, step: Callable[..., T], *args: Any) -> T:
        """A step that waits on the store at most."""
        return step(*args)

    async def slow(self, step: Callable[..., T], *args: Any) -> T:
        """A step that may wait on a model, and so must not hold up the quick ones."""
        return step(*args)

    async def surely(self, step: Callable[[], None]) -> None:
        """A quick step that runs even if the caller is cancelled."""
        step()

    async def callback(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """One of the application's functions."""
        value = function(*args, **kwargs)
        if inspect.iscoroutine(value):
            value.close()
            raise InputError("An async function needs the async calls: alookup, astore, aanswer or astream.")
        return value

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def spawn(self, flow: Coroutine[Any, Any, None]) -> None:
        """Run a flow that nobody waits for."""
        threading.Thread(target=copy_context().run, args=(drive, flow), daemon=True).start()


class Offloading(Runtime):
    """Gives each step that could wait to a thread, and so keeps the event loop free."""

    def __init__(self) -> None:
        self._tasks: set[object] = set()  # the loop itself holds tasks weakly
        self._in_threads: set[object] = set()

    async def brief(self, is_instant: Callable[..., bool], step: Callable[..., T], *args: Any) -> T:
        if self._in_threads or not is_instant(*args):  # a loop that never waits would starve those threads
            return await self.quick(step, *args)
        await asyncio.sleep(0)  # or a caller who only ever hits would keep the loop from every other task
        return step(*args)

    async def quick(self, step: Callable[..., T], *args: Any) -> T:
        return await self._own(_quick(), partial(step, *args))

    async def slow(self, step: Callable[..., T], *args: Any) -> T:
        return await self._own(_slow(), partial(step, *args))

    async def surely(self, step: Callable[[], None]) -> None:
        # Under anyio, every await of a cancelled task raises at once, so the step is handed over before the first.
        await asyncio.shield(_offload(_quick(), step))

    async def callback(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        step = partial(function, *args, **kwargs)
        value = step() if inspect.iscoroutinefunction(function) else await _offload(_application(), step)
        return await value if inspect.isawaitable(value) else value

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def spawn(self, flow: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(flow))
        task.add_done_callback(self._tasks.discard)

    async def _own(self, pool: ThreadPoolExecutor, step: Callable[[], T]) -> T:
        self._in_threads.add(step)
        try:
            return await _offload(pool, step)
        finally:
            self._in_threads.discard(step)


def _offload(pool: ThreadPoolExecutor, step: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(pool.submit(copy_context().run, step))
