"""`groundedcache indexes`: compare the vector indexes and the similarity graph."""

import argparse
import tempfile
from pathlib import Path


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "groundedcache indexes",
        description="Rerun the graph article's experiment on banking77, then measure every index at each size. "
        "Needs GROUNDEDCACHE_DATA, the redis extra, and Redis 8's redis-server on PATH; it starts its own server.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--out", type=Path, default=Path("runs/indexes"), help="where the tables and the figure go")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 10_000, 100_000], help="entries in each index")
    parser.add_argument("--queries", type=int, default=1000, help="searches for each index and size")
    args = parser.parse_args(argv)
    if min(args.queries, *args.sizes) < 1:
        parser.error("--queries and --sizes must be 1 or more")

    from groundedcache.experiments.analysis.table import Table
    from groundedcache.experiments.studies import graph_article, index_scale
    from groundedcache.experiments.studies.redis_server import RedisServer
    from groundedcache.experiments.studies.vectors import public_embeddings

    def publish(table: Table) -> Table:
        table.save(args.out)
        print(table.text(), end="\n\n")
        return table

    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        publish(graph_article.article(server))
        real = public_embeddings()
        publish(index_scale.tiny_partitions(server, real))
        table = publish(index_scale.scale(server, Path(folder), real, sorted(set(args.sizes)), args.queries))
    index_scale.chart(table).save(args.out)
    print(f"The tables and the figure are in {args.out}.")
