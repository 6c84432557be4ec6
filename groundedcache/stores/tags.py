"""Tags in memory: which keys carry one, and when it was last dropped."""

from collections import OrderedDict
from collections.abc import Collection

from groundedcache.stores.base import TOMBSTONES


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
        self.epoch = 0
        self._dropped_at: OrderedDict[str, int] = OrderedDict()
        self._oldest_epoch = 0
        self._for_good: set[str] = set()

    def add(self, tag: str, for_good: bool) -> None:
        self.epoch += 1
        if for_good:
            self._for_good.add(tag)
            return
        self._dropped_at[tag] = self.epoch
        self._dropped_at.move_to_end(tag)
        if len(self._dropped_at) > TOMBSTONES:
            _, self._oldest_epoch = self._dropped_at.popitem(last=False)

    def refuse(self, tags: Collection[str], epoch: int | None) -> bool:
        """Whether an answer that was begun in `epoch` may rest on something that has been dropped since."""
        if not self._for_good.isdisjoint(tags):
            return True
        if epoch is None or epoch == self.epoch:
            return False
        return epoch < self._oldest_epoch or any(self._dropped_at.get(tag, 0) > epoch for tag in tags)
