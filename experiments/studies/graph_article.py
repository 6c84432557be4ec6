"""The graph article's experiment, rerun on banking77, with the two things that it does not report."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import numpy as np
import pandas as pd

from groundedcache.entry import Entry, Vector
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies.graph_as_published import PublishedGraph
from groundedcache.experiments.studies.redis_server import RedisServer
from groundedcache.experiments.studies.vectors import public_file
from groundedcache.models.embedders import OnnxEmbedder
from groundedcache.stores.redis import RedisStore
from groundedcache.workloads.tabular import read_records

REQUESTS = 210
THRESHOLD = 0.7
DRAWS = 20
SEARCHES = {"linear scan": "exact", "graph": "graph", "graph, linked as in the article": None}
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
            for search, index in SEARCHES.items():
                counts = replay(server, index, vectors[turns], intents[turns].tolist())
                rows.append({"order": order, "search": search, **counts})
    means = pd.DataFrame(rows).groupby(["order", "search"], sort=False, as_index=False).mean()
    return Table(
        "graph_article",
        f"{REQUESTS} random banking77 questions, MiniLM, no gates and no generator: the nearest entry found at cosine "
        f"{THRESHOLD} or more is served, and a miss is stored. Means of {DRAWS} draws. Entries checked are for each "
        "request. Recall is the share of the matches in the cache that were found; a wrong hit has another intent. The "
        "published rows are the article's, on its own questions and embedder.",
        pd.concat([means, pd.DataFrame(PUBLISHED)]),
    )


def replay(server: RedisServer, index: str | None, vectors: Vector, intents: Sequence[str]) -> dict[str, Any]:
    """Without an index, on the article's own graph."""
    server.client.flushall()
    stored: list[int] = []
    counts: Counter[str] = Counter()
    published = PublishedGraph()
    with closing(RedisStore(server.url, index=index or "exact")) as store:

        def nearest(vector: Vector) -> list[int]:
            if index is None:
                return published.search(vector, 1, THRESHOLD)
            return [int(entry.key) for entry in store.candidates("bank", "bank", vector, 1, THRESHOLD, 0)]

        for number, vector in enumerate(vectors):
            counts["scanned"] += len(stored)
            counts["matches"] += bool((vectors[stored] @ vector >= THRESHOLD).any())
            if found := nearest(vector):
                counts["wrong"] += intents[stored[found[0]]] != intents[number]
                continue
            if index is None:
                published.add(vector)
            else:
                store.put(Entry(str(len(stored)), "bank", "bank", "", "", vector=vector), None, 0)
            stored.append(number)
    checked, hits = store.graph.checked or published.checked or counts["scanned"], len(vectors) - len(stored)
    return {
        "entries_checked": checked / len(vectors),
        "share_checked": checked / counts["scanned"],
        "recall": hits / counts["matches"],
        "model_calls": len(stored),
        "calls_saved": hits / len(vectors),
        "wrong_hits": counts["wrong"],
    }
