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
from groundedcache.experiments.studies.speed_arms import CALLERS, Item, Ours, Peer
from groundedcache.experiments.studies.vectors import METHOD, make_vectors, public_embeddings, public_file
from groundedcache.models.embedders import OnnxEmbedder, SentenceTransformerEmbedder
from groundedcache.workloads.datasets import mtrag, pairs

PEERS: dict[str, Any] = {"GPTCache": SentenceTransformerEmbedder(), "GPTCache on ONNX": OnnxEmbedder()}
INTERFACES = ("sync", "async")
LONG_WORDS = 12
TURN = 10
FILL_BATCH = 5_000
CROWD = 10
"""Times the calls on each path."""
# Each path, and the outcome that shows that our cache took it.
PATHS = {"exact repeat": "exact", "miss, no near candidate": "no_candidate", "first paraphrase": "similar"}

_METHOD = (
    "Live timing in one run; no generator. GPTCache is on SQLite + FAISS, with the same MiniLM on "
    "sentence-transformers or, as ours is, on ONNX. Rewordings are SQuAD paraphrases."
)

Step = tuple[str, str, str, list[Item]]
"""The path, the length of its questions, the action, and the items."""


def measure(sizes: Sequence[int], stores: Sequence[str], calls: int) -> list[Table]:
    real, texts = public_embeddings(), list(pd.read_csv(public_file("banking77/test.csv"))["text"])
    steps = list(_embedded_steps(calls))
    rows = pd.DataFrame([row for size in sizes for row in _run(size, stores, steps, real, texts, calls)])
    return [*_tables(rows), _crowd(stores, CROWD * calls)]


def _reworded() -> list[tuple[Item, Item]]:
    """Each question that has a paraphrase, and that paraphrase, both with the same three passages."""
    data = pairs.load(limit=10_000)
    passages = [Evidence(document.id, document.text) for document in data.documents]
    place = {passage.source: at for at, passage in enumerate(passages)}
    items = (
        (Item(q.text, q.gold, tuple(passages[place[q.sources[0]] - at] for at in range(3))), q.paraphrases[0])
        for q in data.questions
        if q.paraphrases
    )
    return [(item, item._replace(question=paraphrase)) for item, paraphrase in items]


def _embedded_steps(calls: int) -> Iterator[Step]:
    others = list(dict.fromkeys(question.standalone or question.text for question in mtrag.load(limit=110).questions))
    paraphrased = _reworded()
    for length in ("short", "long"):
        fits = lambda text: (len(text.split()) > LONG_WORDS) == (length == "long")  # noqa: B023, E731
        chosen = [both for both in paraphrased if fits(both[0].question)][: 2 * calls]
        stored, reworded = [first for first, _ in chosen], [second for _, second in chosen]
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
    for name in (*stores, *PEERS):
        arms[name] = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        kind = (Peer, folder / name.replace(" ", "_"), PEERS[name]) if name in PEERS else (Ours, locations[name])
        arms[name].submit(speed_arms.start, *kind, capacity).result()
    return arms


def _crowd(stores: Sequence[str], lookups: int) -> Table:
    stored, asked = zip(*_reworded()[:lookups], strict=True)
    rows = []
    with ExitStack() as stack:
        for name, arm in _open_arms(stack, stores, capacity=10 * lookups).items():
            for interface in INTERFACES[: 1 if name in PEERS else None]:
                seconds, outcomes = arm.submit(speed_arms.call, "crowd", interface, stored, asked).result()
                shed = sum(outcome.endswith(("_busy", "_timeout", "_error", "_unavailable")) for outcome in outcomes)
                counts = {"lookups": len(outcomes), "hits": outcomes.count("similar"), "given up": shed}
                rows.append(
                    {"cache": name, "interface": interface, **counts, "a second": (len(asked) - shed) / seconds}
                )
    frame = pd.DataFrame(rows)
    rates = frame.set_index("cache")["a second"]
    caption = (
        f"Rewordings a second that {CALLERS} concurrent threads or tasks look up for the first time, one cache after "
        f"another. A lookup that was given up, for a full queue, a time-out or an error, does not count. {_METHOD}"
    )
    return Table(
        "speed_crowd", caption, frame.assign(**{f"x {peer}": frame["a second"] / rates[peer] for peer in PEERS})
    )


def _tables(rows: pd.DataFrame) -> list[Table]:
    call = ["entries", "path", "questions", "interface", "item"]
    rows["ms"] = rows.pop("seconds") * 1000
    peers = rows[rows["store"].isin(PEERS)].pivot(index=call, columns="store", values="ms")
    ours = rows[~rows["store"].isin(PEERS)].join(peers, on=call)
    ours["taken"] = ~ours["path"].isin(PATHS) | (ours["outcome"] == ours["path"].map(PATHS))

    def medians(*keys: str) -> pd.DataFrame:
        times = ours[ours["taken"]].groupby(list(keys), sort=False)
        frame = pd.DataFrame({"calls": times.size(), "share on this path": ours.groupby(list(keys))["taken"].mean()})
        frame = frame.loc[times.size().index].assign(**{"p50 ms": times["ms"].median()})
        frame["p95 ms"] = times["ms"].quantile(0.95)
        for peer in PEERS:
            frame[f"{peer} ms"] = times[peer].median()
            frame[f"x {peer}"] = frame[f"{peer} ms"] / frame["p50 ms"]
        return frame.reset_index()

    pooled = medians("entries", "path", "store", "interface")
    pooled["arm"] = pooled["store"] + " " + pooled["interface"]
    wide = pd.concat(
        {peer: pooled.pivot_table(f"x {peer}", ["entries", "path"], "arm", sort=False) for peer in PEERS},
        names=["beside"],
    )
    method = (
        f"{_METHOD} The caches take turns. Other questions are mtRAG turns; long is over {LONG_WORDS} words. Medians "
        f"are over the questions for which our cache took the path. Filler: {METHOD}."
    )
    detail = medians("entries", "path", "questions", "interface", "store")
    return [
        Table("speed", f"Speed as a multiple of GPTCache's, at p50. {method}", wide.round(1).reset_index()),
        Table("speed_detail", f"Time for each call. {method}", detail),
    ]
