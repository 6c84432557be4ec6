"""Our own verifier: a small cross-encoder on onnxruntime. docs/verifier-model.md is its model card."""

import hashlib
import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from threading import Thread
from typing import Any

import numpy as np

from groundedcache.errors import InputError
from groundedcache.models.loading import once, onnx_session, read_tokenizer, threads
from groundedcache.models.pairs import WARM_UP, Pair

SHIPPED = Path(__file__).parent / "verifier"
WEIGHTS, TOKENIZER = "model.onnx", "tokenizer.json"
WINDOW = 160
"""The most tokens in a pair, about 110 words."""
_START, _END, _UNKNOWN = 1, 2, 3


@dataclass(frozen=True)
class TrainedModel:
    """`folder` is one that `groundedcache train` wrote. By default it is the model in the package."""

    folder: str | os.PathLike[str] = SHIPPED

    def __post_init__(self) -> None:
        if absent := [file for file in (WEIGHTS, TOKENIZER) if not Path(self.folder, file).is_file()]:
            raise InputError(f"{self.folder} has no {absent[0]}. Give a folder that `groundedcache train` wrote.")

    @cached_property
    def name(self) -> str:
        weights = Path(self.folder, WEIGHTS).resolve()
        return f"groundedcache-verifier/{_checksum(weights, weights.stat().st_mtime_ns)}"

    @property
    def workers(self) -> int:
        """A second core does not make one pair faster, so each core takes a pair."""
        return threads()

    def load(self) -> None:
        self.score([WARM_UP])

    def score(self, pairs: Sequence[Pair]) -> list[float]:
        """Each pair runs alone, because int8 arithmetic would make its score depend on the rest of a batch."""
        tokenizer, session = _runtime(str(self.folder), self.name)
        scores, left = [0.0] * len(pairs), iter(range(len(pairs)))

        def work() -> None:
            for at in left:
                if tokens := encoded(tokenizer, *sorted(pairs[at][:2])):
                    feed = dict(zip(("ids", "novel"), np.array(tokens, np.int64)[:, None], strict=True))
                    scores[at] = 1 / (1 + math.exp(-session.run(None, feed)[0].item()))

        helpers = [Thread(target=work, daemon=True) for _ in range(min(len(pairs), self.workers) - 1)]
        for helper in helpers:
            helper.start()
        work()
        for helper in helpers:
            helper.join()
        return scores


def encoded(tokenizer: Any, first: str, second: str) -> tuple[list[int], list[int]] | None:
    """The pair's tokens, and for each a 1 if the other question lacks it.

    None if they do not fit, or if the questions differ in a character that the vocabulary does not have.
    """
    a, b = (tokenizer.encode(text).ids for text in (first, second))
    if len(a) + len(b) + 3 > WINDOW:
        return None
    if _UNKNOWN in (*a, *b) and _unknown(tokenizer, first) != _unknown(tokenizer, second):
        return None
    novel_a, novel_b = ([int(token not in other) for token in own] for own, other in ((a, set(b)), (b, set(a))))
    return [_START, *a, _END, *b, _END], [0, *novel_a, 0, *novel_b, 0]


def _unknown(tokenizer: Any, text: str) -> list[str]:
    return [character for character in text if not character.isascii() and _UNKNOWN in tokenizer.encode(character).ids]


@cache
def _checksum(file: Path, _changed: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:8]


@once
def _runtime(folder: str, _version: str) -> tuple[Any, Any]:
    return read_tokenizer(Path(folder, TOKENIZER)), onnx_session(Path(folder, WEIGHTS), cores=1)
