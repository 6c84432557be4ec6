"""A stopwatch for memoised work: a remembered model call costs what it cost when it was made."""

import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from groundedcache.experiments.memo.calls import Memo, Memoised, own_code
from groundedcache.models.hub import REVISIONS
from groundedcache.models.pairs import Pair, PairModel
from groundedcache.primitives.hashing import digest

_BATCH = 128

Key = tuple[str, str]


class Meter:
    def __init__(self, memo: Memo, timing: str) -> None:
        self._memo = memo
        self._timing = timing
        self._calls: dict[Key, Memoised] = {}
        self._offset = 0.0
        self.paid: set[Key] = set()
        """The calls that the current request has made. It pays for each once: a question is embedded once."""

    def start(self, paid: Iterable[Key] = ()) -> float:
        """Begin a stage of a request that has already paid for some calls. Return the time."""
        self.paid = set(paid)
        return self.now()

    def now(self) -> float:
        return perf_counter() + self._offset

    def spend(self, seconds: float) -> None:
        """For simulated work."""
        self._offset += seconds

    def resume(self, at: float, paid: set[Key]) -> None:
        """Go on with a request at this time, after work whose own time does not count."""
        self._offset, self.paid = at - perf_counter(), paid

    @contextmanager
    def indexing(self) -> Iterator[None]:
        """For work that no request waits for. It always uses the memo."""
        timing, self._timing = self._timing, "none"
        try:
            yield
        finally:
            self._timing = timing

    def recall(
        self, task: str, texts: Sequence[str], compute: Callable[[list[str]], list[bytes]], load: Callable[[], object]
    ) -> list[bytes]:
        """`compute(texts)`, from the memo where possible. `task` names the model, and `load` is never timed."""
        start = self.now()
        unpaid = [text for text in dict.fromkeys(texts) if (task, text) not in self.paid]
        if missing := [text for text in unpaid if not self._known(task, text)]:
            load()
            self._compute(task, missing, compute)
        self.paid.update((task, text) for text in unpaid)
        self._offset = start + sum(self._calls[task, text].seconds or 0 for text in unpaid) - perf_counter()
        return [self._calls[task, text].value for text in texts]

    def _known(self, task: str, text: str) -> bool:
        if self._timing == "live":
            return False
        timed = self._timing == "composed"
        call = self._calls.get((task, text))
        if call is None or (timed and call.seconds is None):
            call = self._memo.get(digest(task, text), timed)
        if call is not None:
            self._calls[task, text] = call
        return call is not None

    def _compute(self, task: str, texts: list[str], compute: Callable[[list[str]], list[bytes]]) -> None:
        batches: Any = [texts[first : first + _BATCH] for first in range(0, len(texts), _BATCH)]
        for batch in tqdm(batches, "embedding", leave=False, disable=None) if len(batches) > 1 else batches:
            start = perf_counter()
            values = compute(batch)
            share = None if self._timing == "none" else (perf_counter() - start) / len(batch)
            for text, value in zip(batch, values, strict=True):
                call = Memoised(value, share)
                self._calls[task, text] = call if self._timing == "live" else self._memo.put(digest(task, text), call)


class MeteredEmbedder:
    """Any embedder, memoised, with unit vectors."""

    def __init__(self, embedder: Any, identity: str, meter: Meter) -> None:
        self._embedder, self._meter = embedder, meter
        self.name: str = getattr(embedder, "name", type(embedder).__name__)
        self._task = f"embed {identity} {REVISIONS.get(self.name)}{own_code(embedder)}"

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        # A text's share of a batch is less than it takes alone, so the two are remembered apart.
        task = self._task if len(texts) == 1 else f"{self._task} in a batch"
        rows = self._meter.recall(task, texts, self._compute, getattr(self._embedder, "load", lambda: None))
        return np.frombuffer(bytearray().join(rows), np.float32).reshape(len(texts), -1)

    def _compute(self, texts: list[str]) -> list[bytes]:
        vectors = np.asarray(self._embedder.encode(texts), np.float32)
        return [row.tobytes() for row in vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)]


class MeteredPairModel:
    """The verifier's model, memoised. Pairs are scored one by one, so no time or score depends on a batch."""

    def __init__(self, model: PairModel, meter: Meter) -> None:
        self._model, self._meter = model, meter
        self.name = model.name

    def score(self, pairs: Sequence[Pair]) -> list[float]:
        return [self._score(pair) for pair in pairs]

    def _score(self, pair: Pair) -> float:
        def compute(keys: list[str]) -> list[bytes]:
            return [struct.pack("<d", *self._model.score([pair]))]

        load = getattr(self._model, "load", lambda: None)
        return struct.unpack("<d", *self._meter.recall(f"verify {self.name}", [digest(*pair[:3])], compute, load))[0]
