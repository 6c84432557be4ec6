"""`groundedcache proxy --upstream URL --port PORT`."""

import argparse
import os
import sys

from groundedcache.errors import InputError
from groundedcache.experiments.config.prices import add_price_option, read_prices


def main(argv: list[str]) -> None:
    options = vars(_parser().parse_args(argv))
    host, port, workers, grace = (options.pop(name) for name in ("host", "port", "workers", "grace"))
    if not 0 < port < 2**16:
        raise InputError(f"--port must be from 1 to 65535, got {port}.")
    if workers < 1 or grace < 0:
        raise InputError("--workers must be 1 or more, and --grace 0 or more.")
    if workers > 1 and not options.get("store"):
        raise InputError("Several workers need a store that they share. Give --store a file or a Redis URL.")

    from groundedcache.integrations.proxy.app import serve
    from groundedcache.integrations.proxy.settings import TOKEN_VARIABLE, ProxySettings

    if options.get("retrieve"):
        sys.path.append(os.getcwd())
    options |= {"prices": read_prices(options["prices"]), "admin_token": os.environ.get(TOKEN_VARIABLE, "").strip()}
    serve(ProxySettings(**options), host, port, workers, grace)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="groundedcache proxy",
        description="An OpenAI-compatible server that answers from the cache where that is safe, and else from the "
        "upstream. Set GROUNDEDCACHE_ADMIN_TOKEN to switch on its endpoints for administration.",
        argument_default=argparse.SUPPRESS,  # ProxySettings has them
    )
    add = parser.add_argument
    add("--upstream", metavar="URL", required=True, help="such as http://127.0.0.1:8000/v1")
    add("--port", type=int, default=8080, help="default: 8080")
    add("--host", default="127.0.0.1", help="default: 127.0.0.1, for this machine alone")
    add("--store", metavar="LOCATION", help="an SQLite file or a Redis URL (default: memory)")
    add("--workers", type=int, default=1, help="processes (default: 1)")
    add("--policy", help="a name, or a file from calibrate or train (default: verified)")
    add("--max-age", metavar="SECONDS", type=float, help="of an answer (default: a day)")
    add("--capacity", metavar="ENTRIES", type=int, help="default: the store's, or 100,000")
    add("--retrieve", metavar="MODULE:FUNCTION|URL", help="retrieve with this, and put the passages into the prompt")
    add("--judge", metavar="MODEL", nargs="?", const="", help="let the upstream judge (default: the request's model)")
    add("--share-keys", action="store_true", help="share answers between all API keys that the upstream accepts")
    add("--ignore", metavar="NAME", action="append", help="a parameter or header that changes no answer")
    add("--drop-documents", action="store_true", help="for an upstream that rejects the documents field")
    add_price_option(parser)
    add("--max-body", metavar="BYTES", type=int, help="a larger one gets 413 (default: 32 MiB)")
    add("--upstream-timeout", metavar="SECONDS", type=float, help="of silence (default: 600)")
    add("--grace", metavar="SECONDS", type=int, default=20, help="for open requests at shutdown (default: 20)")
    return parser
