"""The graph article's experiment, rerun on banking77, with the two things that it does not report."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import numpy as np
import pandas as pd

from groundedcache.entry import Entry, Vector
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies.redis_server import RedisServer
from groundedcache.experiments.studies.vectors import public_file
from groundedcache.models.embedders import OnnxEmbedder
from groundedcache.stores.redis import RedisStore
from groundedcache.workloads.tabular import read_records

REQUESTS = 210
THRESHOLD = 0.7
DRAWS = 5
PUBLISHED = [
    {"search": "linear scan (published)", "entries_checked": 42},
    {"search": "graph (published)", "entries_checked": 12.1, "model_calls": 116, "calls_saved": 0.448},
]


def article(server: RedisServer) -> Table:
    questions = list(read_records(public_file("banking77/test.csv"), ["text", "category"]))
    rows = []
    for seed in range(DRAWS):
        drawn = [questions[i] for i in np.random.default_rng(seed).choice(len(questions), REQUESTS, replace=False)]
        vectors = OnnxEmbedder().encode([question["text"] for question in drawn])
        intents = np.array([question["category"] for question in drawn])
        # The article does not give its order. Similar questions one after another are the graph's best case.
        for order, turns in {"random": np.arange(REQUESTS), "by intent": intents.argsort(kind="stable")}.items():
            for search, index in {"linear scan": "exact", "graph": "graph"}.items():
                counts = replay(server, index, vectors[turns], intents[turns].tolist())
                rows.append({"order": order, "search": search, **counts})
    means = pd.DataFrame(rows).groupby(["order", "search"], sort=False, as_index=False).mean()
    return Table(
        "graph_article",
        f"{REQUESTS} random banking77 questions, MiniLM, no gates and no generator: the nearest entry found at cosine "
        f"{THRESHOLD} or more is served, and a miss is stored. Means of {DRAWS} draws. Entries checked are for each "
        "request. A missed match was in the cache and not found; a wrong hit has another intent. The published rows "
        "are the article's, on its own questions and embedder.",
        pd.concat([means, pd.DataFrame(PUBLISHED)]),
    )


def replay(server: RedisServer, index: str, vectors: Vector, intents: Sequence[str]) -> dict[str, Any]:
    server.client.flushall()
    stored: list[int] = []
    counts: Counter[str] = Counter()
    with closing(RedisStore(server.url, index=index)) as store:
        for number, (vector, intent) in enumerate(zip(vectors, intents, strict=True)):
            counts["scanned"] += len(stored)
            if found := store.candidates("bank", "bank", vector, 1, THRESHOLD, 0):
                counts["wrong"] += found[0].answer != intent
                continue
            counts["missed"] += bool((vectors[stored] @ vector >= THRESHOLD).any())
            store.put(Entry(str(number), "bank", "bank", "", intent, vector=vector), None, 0)
            stored.append(number)
    return {
        "entries_checked": (store.graph.checked if index == "graph" else counts["scanned"]) / len(vectors),
        "model_calls": len(stored),
        "calls_saved": 1 - len(stored) / len(vectors),
        "matches_missed": counts["missed"],
        "wrong_hits": counts["wrong"],
    }
