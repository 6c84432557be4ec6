"""Times each path through the public API beside GPTCache, in turns of a few calls each."""

import multiprocessing
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from groundedcache import Evidence
from groundedcache.entry import Vector
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies import speed_arms
from groundedcache.experiments.studies.redis_server import RedisServer
from groundedcache.experiments.studies.speed_arms import Item, Ours, Peer
from groundedcache.experiments.studies.vectors import METHOD, make_vectors, public_embeddings, public_file
from groundedcache.workloads.datasets import mtrag, pairs

PEER = "gptcache"
INTERFACES = ("sync", "async")
LONG_WORDS = 12
TURN = 10
FILL_BATCH = 5_000
# Each path, and the outcome that shows that our cache took it.
PATHS = {"exact repeat": "exact", "miss, no near candidate": "no_candidate", "first paraphrase": "similar"}

Step = tuple[str, str, str, list[Item]]
"""The path, the length of its questions, the action, and the items."""


def measure(sizes: Sequence[int], stores: Sequence[str], calls: int) -> list[Table]:
    real, texts = public_embeddings(), list(pd.read_csv(public_file("banking77/test.csv"))["text"])
    steps = list(_embedded_steps(calls))
    rows = pd.DataFrame([row for size in sizes for row in _run(size, stores, steps, real, texts, calls)])
    return _tables(rows)


def _embedded_steps(calls: int) -> Iterator[Step]:
    data = pairs.load(limit=10_000)
    passages = [Evidence(document.id, document.text) for document in data.documents]
    place = {passage.source: at for at, passage in enumerate(passages)}
    others = list(dict.fromkeys(question.standalone or question.text for question in mtrag.load(limit=110).questions))
    for length in ("short", "long"):
        fits = lambda text: (len(text.split()) > LONG_WORDS) == (length == "long")  # noqa: B023, E731
        chosen = [question for question in data.questions if question.paraphrases and fits(question.text)][: 2 * calls]
        stored = [Item(q.text, q.gold, tuple(passages[place[q.sources[0]] - at] for at in range(3))) for q in chosen]
        reworded = [item._replace(question=q.paraphrases[0]) for item, q in zip(stored, chosen, strict=True)]
        unrelated = [item._replace(question=text) for item, text in zip(stored, filter(fits, others), strict=False)]
        yield "store", length, "store", stored
        for path, items in zip(PATHS, (stored, unrelated, reworded), strict=True):
            yield path, length, "lookup", items


def _made_up(texts: Sequence[str], vectors: Vector, first: int) -> list[Item]:
    """Real questions, made distinct by a number. Each has a page of its own, so no gate lets it reach the verifier."""
    return [
        Item(
            f"{texts[number % len(texts)]} (case {number})",
            "It takes 3 working days.",
            (
                Evidence(
                    f"page {number}", f"Case {number}: it takes 3 working days, counted from the day of the request."
                ),
            ),
            vector,
        )
        for number, vector in enumerate(vectors, first)
    ]


def _run(
    size: int, stores: Sequence[str], steps: list[Step], real: Vector, texts: list[str], calls: int
) -> Iterator[dict[str, Any]]:
    stored, asked = make_vectors(real, size, 2 * calls)
    fresh = _made_up(texts, asked, size)
    steps = [*steps, *((f"{action}, embedding excluded", "", action, fresh) for action in ("lookup", "store"))]
    with ExitStack() as stack:
        arms = _open_arms(stack, stores, capacity=size + 10 * calls)
        for at in tqdm(range(0, size, FILL_BATCH), f"filling to {size:,}", disable=None):
            batch = _made_up(texts, stored[at : at + FILL_BATCH], at)
            for filled in [arm.submit(speed_arms.call, "fill", batch) for arm in arms.values()]:
                filled.result()
        for path, length, action, items in tqdm(steps, "timing", disable=None):
            # The interfaces share a cache, so each has its own half of the questions.
            for at, (half, interface), (name, arm) in product(
                range(0, len(items), 2 * TURN), enumerate(INTERFACES), arms.items()
            ):
                turn = items[at + half : at + 2 * TURN : 2]
                for number, timed in enumerate(arm.submit(speed_arms.call, "time", action, interface, turn).result()):
                    cell = {"entries": size, "path": path, "questions": length, "interface": interface}
                    yield {**cell, "store": name, "item": at + 2 * number, **timed._asdict()}


def _open_arms(stack: ExitStack, stores: Sequence[str], capacity: int) -> dict[str, ProcessPoolExecutor]:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    locations: dict[str, str | Path | None] = {"memory": None, "sqlite": folder / "answers.db"}
    if "redis" in stores:
        locations["redis"] = stack.enter_context(RedisServer(folder / "redis")).url
    arms = {}
    for name in (*stores, PEER):
        arms[name] = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        kind = (Peer, folder / PEER) if name == PEER else (Ours, locations[name])
        arms[name].submit(speed_arms.start, *kind, capacity).result()
    return arms


def _tables(rows: pd.DataFrame) -> list[Table]:
    cell = ["entries", "path", "questions", "interface"]
    both = rows[rows["store"] != PEER].merge(rows[rows["store"] == PEER], on=[*cell, "item"], suffixes=("", "_peer"))
    both["taken"] = ~both["path"].isin(PATHS) | (both["outcome"] == both["path"].map(PATHS))
    keys = [*cell, "store"]
    times = both[both["taken"]].groupby(keys, sort=False)
    detail = pd.DataFrame(
        {
            "calls": times.size(),
            "share on this path": both.groupby(keys, sort=False)["taken"].mean(),
            "p50 ms": times["seconds"].median() * 1000,
            "p95 ms": times["seconds"].quantile(0.95) * 1000,
            "GPTCache p50 ms": times["seconds_peer"].median() * 1000,
        }
    ).reset_index()
    detail["speed-up"] = detail["GPTCache p50 ms"] / detail["p50 ms"]
    wide = detail.assign(arm=detail["store"] + " " + detail["interface"]).pivot_table(
        "speed-up", ["entries", "path", "questions"], "arm", sort=False
    )
    method = (
        "Live timing, interleaved in one run; no generator. GPTCache is on SQLite + FAISS and sentence-transformers, "
        f"with the same MiniLM. Questions are SQuAD paraphrases and mtRAG turns; long is over {LONG_WORDS} words. "
        f"Medians are over the questions for which our cache took the path. Filler: {METHOD}."
    )
    return [
        Table("speed", f"Speed as a multiple of GPTCache's, at p50. {method}", wide.round(1).reset_index()),
        Table("speed_detail", f"Time for each call. {method}", detail),
    ]
