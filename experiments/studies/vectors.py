"""Any number of realistic question vectors, made cheaply from the embeddings of a few thousand real questions.

A *step* is the difference between a real question's embedding and its nearest neighbour's: the way in which similar
questions really differ. An entry is a random real question plus half of each of two random steps. A query is a random
entry plus 0.2 to 1.0 of a random step. Both are scaled to unit length.
"""

from pathlib import Path

import numpy as np
import pandas as pd

from groundedcache.entry import Vector
from groundedcache.errors import InputError
from groundedcache.models.embedders import OnnxEmbedder
from groundedcache.workloads.datasets.published import local_file

METHOD = (
    "Vectors are MiniLM embeddings of banking77 and HotpotQA questions, each moved by the differences between "
    "other questions and their nearest neighbours"
)


def public_file(name: str) -> Path:
    """A file of the public datasets."""
    if (path := local_file(None, name)) is None:
        raise InputError(f"This needs {name}. Set GROUNDEDCACHE_DATA to the folder that holds it.")
    return path


def public_embeddings() -> Vector:
    """MiniLM on the questions of banking77 and HotpotQA. Takes about 15 s."""
    banking = pd.read_csv(public_file("banking77/test.csv"))["text"]
    hotpot = pd.read_json(public_file("hotpotqa/validation_sample.jsonl"), lines=True)["question"]
    return OnnxEmbedder().encode([*banking, *hotpot])


def make_vectors(real: Vector, entries: int, queries: int, seed: int = 0) -> tuple[Vector, Vector]:
    """Entries and queries, one a row, from the unit vectors `real`."""
    rng = np.random.default_rng(seed)
    similarity = real @ real.T
    np.fill_diagonal(similarity, -1)
    steps = real - real[similarity.argmax(axis=1)]
    stored = rng.choice(real, entries)
    for _ in range(2):
        stored += rng.choice(steps / 2, entries)
    lengths = rng.uniform(0.2, 1.0, (queries, 1)).astype(np.float32)
    asked = rng.choice(_normalise(stored), queries) + lengths * rng.choice(steps, queries)
    return stored, _normalise(asked)


def _normalise(rows: Vector) -> Vector:
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return rows
