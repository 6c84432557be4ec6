"""The runtime of the async calls. It is imported on first use, so that other programs do not load asyncio."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from groundedcache.primitives.forks import per_process
from groundedcache.serving.runtimes import Runtime

T = TypeVar("T")

_quick = per_process(partial(ThreadPoolExecutor, 32, "groundedcache-quick"))
_slow = per_process(partial(ThreadPoolExecutor, 256, "groundedcache-slow"))
_application = per_process(partial(ThreadPoolExecutor, 256, "groundedcache-application"))


class Offloading(Runtime):
    """Gives each step that could wait to a thread, and so keeps the event loop free."""

    suspends = True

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


OFFLOADING = Offloading()


def _offload(pool: ThreadPoolExecutor, step: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(pool.submit(copy_context().run, step))
