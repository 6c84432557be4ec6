"""`groundedcache speed`: time each path of the cache beside GPTCache, or the proxy beside LiteLLM's."""

import argparse
import shutil
from pathlib import Path

STORES = ("memory", "sqlite", "redis")


def main(argv: list[str]) -> None:
    parser = _parser()
    args = parser.parse_args(argv)
    calls = args.calls if args.calls is not None else 150 if args.proxy else 50
    if min(calls, *args.sizes) < 1:
        parser.error("--calls and --sizes must be 1 or more")
    if not (args.seconds > 0 and args.soak > 0):
        parser.error("--seconds and --soak must be above 0")
    if args.litellm and not (args.proxy and shutil.which(args.litellm)):
        parser.error("--litellm needs --proxy, and must name an executable")

    if args.proxy:
        from groundedcache.experiments.studies.proxy_speed import comparison

        stores = args.stores or [store for store in STORES if store != "redis" or shutil.which("redis-server")]
        litellm = Path(found) if args.litellm and (found := shutil.which(args.litellm)) else None
        shown = tables = comparison.measure(stores, litellm, calls, args.seconds, args.soak)
    else:
        from groundedcache.experiments.studies import speed

        tables = speed.measure(args.sizes, args.stores or STORES, calls)
        shown = [table for table in tables if table.name != "speed_detail"]
    for table in tables:
        table.save(args.out)
    print(*(table.text() for table in shown), f"The times themselves are in {args.out}.", sep="\n\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "groundedcache speed",
        description="Time each path of the cache beside GPTCache, which needs the gptcache and sentence-transformers "
        "extras, or time the proxy. Both need GROUNDEDCACHE_DATA, a quiet machine and, for that store, redis-server "
        "on PATH.",
    )
    add = parser.add_argument
    add("--out", type=Path, default=Path("runs/speed"), help="where the tables go (default: runs/speed)")
    add("--sizes", type=int, nargs="+", default=[1_000, 100_000], help="entries in each cache (default: 1000 100000)")
    add("--stores", nargs="+", choices=STORES, help="ours (default: all; with --proxy, Redis only if it is on PATH)")
    add("--calls", type=int, help="for each path, length and interface (default: 50), or each kind of miss (150)")
    add = parser.add_argument_group("the proxy").add_argument
    add("--proxy", action="store_true", help="time the proxy instead: exact hits, misses and a soak")
    add("--litellm", metavar="EXECUTABLE", help="time this too; install litellm[proxy] in an environment of its own")
    add("--seconds", type=float, default=5.0, help="of exact hits, for each server (default: 5)")
    add("--soak", metavar="SECONDS", type=float, default=15.0, help="for each store (default: 15)")
    return parser
