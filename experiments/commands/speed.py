"""`groundedcache speed`: time each path of the cache beside GPTCache."""

import argparse
from pathlib import Path

STORES = ("memory", "sqlite", "redis")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "groundedcache speed",
        description="Time each path of the cache beside GPTCache. Needs GROUNDEDCACHE_DATA, the gptcache and "
        "sentence-transformers extras, a quiet machine and, for that store, redis-server on PATH.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--out", type=Path, default=Path("runs/speed"), help="where the tables go")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 100_000], help="entries in each cache")
    parser.add_argument("--stores", nargs="+", choices=STORES, default=STORES, help="which of our stores")
    parser.add_argument("--calls", type=int, default=50, help="calls for each path, length and interface")
    args = parser.parse_args(argv)
    if min(args.calls, *args.sizes) < 1:
        parser.error("--calls and --sizes must be 1 or more")

    from groundedcache.experiments.studies.speed import measure

    tables = measure(args.sizes, args.stores, args.calls)
    for table in tables:
        table.save(args.out)
    print(f"{tables[0].text()}\n\nThe times themselves are in {args.out}.")
