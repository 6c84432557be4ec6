"""Tags in memory: which keys carry one, and when it was last dropped."""

import math
import time
from collections import OrderedDict
from collections.abc import Collection

from groundedcache.stores.base import LONGEST_HOLD_S, TOMBSTONES, first_epoch


class TaggedKeys:
    """Most tags mark a single entry, and a set would triple what they cost, so a lone key is kept bare."""

    def __init__(self) -> None:
        self._keys: dict[str, str | set[str]] = {}

    def keys(self, tag: str) -> list[str]:
        keys = self._keys.get(tag, ())
        return [keys] if isinstance(keys, str) else list(keys)

    def add(self, key: str, tags: Collection[str]) -> None:
        for tag in tags:
            keys = self._keys.setdefault(tag, key)
            if isinstance(keys, set):
                keys.add(key)
            elif keys != key:
                self._keys[tag] = {keys, key}

    def remove(self, key: str, tags: Collection[str]) -> None:
        for tag in set(tags):
            keys = self._keys[tag]
            if isinstance(keys, set) and len(keys) > 1:
                keys.remove(key)
            else:
                del self._keys[tag]


class Tombstones:
    def __init__(self) -> None:
        self.epoch = self._oldest_epoch = first_epoch()
        self._dropped_at: OrderedDict[str, int] = OrderedDict()
        self._for_good: set[str] = set()
        self._holds: OrderedDict[str, tuple[float, float]] = OrderedDict()  # until when, and when it was made

    def add(self, tag: str, for_good: bool, hold_until: float | None) -> None:
        self.epoch += 1
        if for_good:
            self._for_good.add(tag)
        self._dropped_at[tag] = self.epoch
        self._dropped_at.move_to_end(tag)
        if len(self._dropped_at) > TOMBSTONES:
            _, self._oldest_epoch = self._dropped_at.popitem(last=False)
        while self._holds and next(iter(self._holds.values()))[1] <= time.monotonic() - LONGEST_HOLD_S:
            self._holds.popitem(last=False)
        if hold_until is not None:
            self._holds[tag] = max(hold_until, self._held_until(tag)), time.monotonic()
            self._holds.move_to_end(tag)

    def refuse(self, tags: Collection[str], epoch: int | None, sure: bool, now: float) -> bool:
        """Whether an answer that was begun in `epoch` may rest on something that has been dropped since."""
        if not self._for_good.isdisjoint(tags):
            return True
        if (epoch is None or not sure) and any(now < self._held_until(tag) for tag in tags):
            return True
        if epoch is None or epoch == self.epoch:
            return False
        return not self._oldest_epoch <= epoch < self.epoch or any(self._dropped_at.get(tag, 0) > epoch for tag in tags)

    def _held_until(self, tag: str) -> float:
        until, made = self._holds.get(tag, (-math.inf, -math.inf))
        return until if made > time.monotonic() - LONGEST_HOLD_S else -math.inf
