"""`groundedcache stress`: load a store with many processes, kills and concurrent callers."""

import argparse
import tempfile
from pathlib import Path

from groundedcache.errors import GroundedCacheError

FAULTS = ("lost", "wrong_hits", "wrong_answers", "damaged", "stale_hits", "cache_emptied")
"""Columns that must be 0 or False."""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "groundedcache stress",
        description="Load temporary stores through the public API, with a hashing embedder and no model. "
        "Fails if anything is lost or wrongly served.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--out", type=Path, default=Path("runs/stress"), help="where the tables go")
    parser.add_argument("--processes", type=int, default=8, help="processes that share one store")
    parser.add_argument("--writes", type=int, default=1000, help="answers that each process stores")
    parser.add_argument("--kills", type=int, default=100, help="writers killed during their writes")
    parser.add_argument("--callers", type=int, default=200, help="concurrent async callers")
    parser.add_argument("--requests", type=int, default=100, help="requests from each caller")
    parser.add_argument(
        "--redis-kills", type=int, default=0, help="also start a Redis (redis-server on PATH) and kill it this often"
    )
    args = parser.parse_args(argv)
    if min(args.processes, args.writes, args.kills, args.callers, args.requests) < 1 or args.redis_kills < 0:
        parser.error("every count must be 1 or more")

    from groundedcache.experiments.studies import stress_redis, stress_sqlite

    faults = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        loads = [
            lambda: stress_sqlite.many_processes(folder / "processes.db", args.processes, args.writes),
            lambda: stress_sqlite.kills(folder / "kills.db", args.kills),
            lambda: stress_sqlite.concurrent_callers(folder / "callers.db", args.callers, args.requests),
        ]
        if args.redis_kills:
            loads.append(lambda: stress_redis.redis_kills(folder, args.redis_kills, args.processes))
        for load in loads:
            table = load()
            table.save(args.out)
            print(table.text(), end="\n\n")
            faults += [f"{table.name}.{fault}" for fault in FAULTS if fault in table.frame and table.frame[fault].any()]
    if faults:
        raise GroundedCacheError(f"The store failed: see {', '.join(faults)} in {args.out}.")
    print(f"Nothing was lost or wrongly served. The tables are in {args.out}.")
