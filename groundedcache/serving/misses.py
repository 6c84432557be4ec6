"""Links a `store()` to the `lookup()` before it, so that the two plain calls are as safe as `answer()`."""

import threading
from collections import OrderedDict

from groundedcache.serving.call import Call, Miss

LIMIT = 16_384


class OpenMisses:
    """The most recent misses whose answers are still being generated."""

    def __init__(self) -> None:
        self._open: OrderedDict[tuple[str, str | None], tuple[Miss, int]] = OrderedDict()
        self._lock = threading.Lock()

    def remember(self, call: Call) -> None:
        # The latest miss stands for all with this evidence: if that text was still retrieved after an
        # invalidation, an answer that was begun on the same text before it is as good.
        name = (call.flight, call.conversation)
        with self._lock:
            _, waiting = self._open.pop(name, (None, 0))
            self._open[name] = (call.miss, waiting + 1)
            if len(self._open) > LIMIT:
                self._open.popitem(last=False)

    def recall(self, call: Call) -> None:
        name = (call.flight, call.conversation)
        with self._lock:
            call.miss, waiting = self._open.pop(name, (call.miss, 0))
            if waiting > 1:
                self._open[name] = (call.miss, waiting - 1)
