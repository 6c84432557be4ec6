"""Every index at every size: what it checks, finds and costs."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure
from tqdm import tqdm

from groundedcache.entry import Vector
from groundedcache.experiments.analysis.chart import Chart
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies import index_arms
from groundedcache.experiments.studies.redis_server import RedisServer
from groundedcache.experiments.studies.vectors import METHOD, make_vectors
from groundedcache.stores import open_store

IN_PROCESS = ("exact", "sketch", "hnsw")
ON_REDIS = ("vectorset", "sketch", "graph")
COLUMNS = ["entries", "index", "entries_checked", "recall", "round_trips", "p50_ms", "p99_ms", "memory_mb", "reopen_s"]
LONE_ENTRIES = 1000
LARGEST_GRAPH = 30_000
"""Each new entry searches the graph, so a larger one takes too long to fill."""


def scale(server: RedisServer, folder: Path, real: Vector, sizes: Sequence[int], queries: int) -> Table:
    rows = []
    with tqdm(total=len(sizes) * (len(IN_PROCESS) + len(ON_REDIS)), unit="index", disable=None) as progress:
        for size in sizes:
            stored, asked = make_vectors(real, size, queries)
            data = (stored, asked, index_arms.true_matches(stored, asked))
            file = folder / f"{size}.db"
            with closing(open_store(file, capacity=size)) as store:
                index_arms.fill(store, stored)
            for index in IN_PROCESS:
                rows.append({"entries": size, "index": index} | index_arms.in_process(index, file, *data))
                progress.update()
            for index in ON_REDIS:
                if index != "graph" or size <= LARGEST_GRAPH:
                    rows.append(
                        {"entries": size, "index": f"Redis {index}"} | index_arms.on_redis(index, server, *data)
                    )
                progress.update()
            rows.append({"entries": size, "index": "the article's graph"} | index_arms.as_published(*data))
    return Table(
        "indexes",
        f"{queries} searches in one scope, timed live, with no generator. Recall is of the {index_arms.K} nearest "
        f"entries at cosine {index_arms.FLOOR} or more. In process, time and memory are the index's; on Redis "
        f"{server.client.info('server')['redis_version']} over loopback they are the store's whole search and the "
        "server's whole data. Reopening runs from a new client, on SQLite or Redis, to its first result. "
        f"{METHOD}.",
        pd.DataFrame(rows, columns=COLUMNS),
    )


def tiny_partitions(server: RedisServer, real: Vector) -> Table:
    """Each conversation's history makes a partition, so most partitions hold one entry."""
    stored, _ = make_vectors(real, LONE_ENTRIES, 0)
    rows = [
        {"index": index}
        | {
            column: index_arms.redis_bytes(index, server, stored, one_partition=together) // LONE_ENTRIES
            for column, together in {"one_partition": True, "a_partition_each": False}.items()
        }
        for index in ON_REDIS
    ]
    caption = f"Bytes of Redis memory for each of {LONE_ENTRIES} entries, which have a vector but no text or tags."
    return Table("index_partitions", caption, pd.DataFrame(rows))


def chart(table: Table) -> Chart:
    def paint(figure: Figure) -> None:
        recall, latency = figure.subplots(1, 2)
        indexes = table.frame.groupby("index", sort=False)
        for (name, rows), marker in zip(indexes, "os^Dvx+"[: indexes.ngroups], strict=True):
            recall.plot(rows["entries"], rows["recall"], marker=marker, fillstyle="none", label=name)
            latency.plot(rows["entries"], rows["p50_ms"], marker=marker, fillstyle="none")
        recall.set(xscale="log", xlabel="entries", ylabel="recall against exact search", ylim=(-0.03, 1.03))
        latency.set(xscale="log", yscale="log", xlabel="entries", ylabel="search, p50 (ms)")
        for axis in (recall.xaxis, latency.xaxis, latency.yaxis):
            axis.set_major_formatter("{x:,g}")
            axis.set_minor_formatter("")
        recall.legend(loc="center right")

    return Chart.draw(table.name, table.caption, paint, (8.5, 3.6))
