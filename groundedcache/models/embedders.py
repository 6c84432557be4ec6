"""Embedders turn texts into unit vectors."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from groundedcache.models.converted import can_convert, converted
from groundedcache.models.hub import REVISIONS, fetch
from groundedcache.models.loading import once, onnx_session, read_tokenizer, torch_model

MULTILINGUAL_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_WEIGHTS, _TOKENIZER = "onnx/model.onnx", "tokenizer.json"
_FORM = "mapped 1"
_WINDOW = 256  # where sentence-transformers cuts MiniLM's input
_BATCH_TOKENS = 512  # padding included. A larger batch falls out of the processor's cache.


class Embedder(Protocol):
    def encode(self, texts: Sequence[str], /) -> ArrayLike:
        """One row for each text."""


@dataclass(frozen=True)
class OnnxEmbedder:
    """A mean-pooled encoder on onnxruntime. `model` is a hub name or a folder with onnx/model.onnx."""

    model: str = "Xenova/all-MiniLM-L6-v2"

    @property
    def name(self) -> str:
        return self.model

    def load(self) -> None:
        _onnx(self.model)

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        tokenizer, session = _onnx(self.model)
        ids = [tokenizer.encode(text).ids for text in texts]
        vectors = np.empty((len(ids), session.get_outputs()[0].shape[-1]), np.float32)
        left = sorted(range(len(ids)), key=lambda row: -len(ids[row]))
        while left:
            rows = left[: max(1, _BATCH_TOKENS // len(ids[left[0]]))]
            vectors[rows] = _pooled(session, [ids[row] for row in rows])
            del left[: len(rows)]
        return vectors


@dataclass(frozen=True)
class SentenceTransformerEmbedder:
    """Any sentence-transformers model, by hub name or folder."""

    model: str = "sentence-transformers/all-MiniLM-L6-v2"

    @property
    def name(self) -> str:
        return self.model

    def load(self) -> None:
        torch_model(self.model, "SentenceTransformer")

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        vectors = torch_model(self.model, "SentenceTransformer").encode(
            list(texts), normalize_embeddings=True, show_progress_bar=False
        )
        return np.asarray(vectors, np.float32)


def _pooled(session: Any, batch: list[list[int]]) -> NDArray[np.float32]:
    ids = np.zeros((len(batch), len(batch[0])), np.int64)
    mask = np.zeros_like(ids)
    for row, tokens in enumerate(batch):
        ids[row, : len(tokens)] = tokens
        mask[row, : len(tokens)] = 1
    feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
    states = session.run(None, {wanted.name: feed[wanted.name] for wanted in session.get_inputs()})[0]
    sums = (mask[:, None, :].astype(np.float32) @ states)[:, 0]
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


@once
def _onnx(model: str) -> tuple[Any, Any]:
    if model in REVISIONS and can_convert(model, _FORM):  # any other may change under its name
        model = str(converted(model, _FORM, _write_mapped))
    return read_tokenizer(fetch(model, _TOKENIZER), _WINDOW), onnx_session(fetch(model, _WEIGHTS))


def _write_mapped(model: str, folder: Path) -> None:
    """Weights in a file of their own are mapped into memory, so that workers share the table of words."""
    import onnxruntime

    shutil.copyfile(fetch(model, _TOKENIZER), folder / _TOKENIZER)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.optimized_model_filepath = str(folder / _WEIGHTS)
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    (folder / _WEIGHTS).parent.mkdir()
    onnx_session(fetch(model, _WEIGHTS), options)
