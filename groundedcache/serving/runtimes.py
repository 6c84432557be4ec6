"""How a flow's steps are run. Flows are coroutines written once; the synchronous runtime never suspends them."""

import inspect
import threading
import time
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from typing import Any, TypeVar

from groundedcache.errors import InputError

T = TypeVar("T")


def drive(flow: Coroutine[Any, Any, T]) -> T:
    """Run a flow that was given the plain `Runtime`."""
    try:
        flow.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("a blocking flow was suspended")


class Runtime:
    """Runs each step at once, in the caller's thread."""

    suspends = False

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
