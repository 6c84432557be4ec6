"""`groundedcache vllm check | serve | reproduce`."""

import argparse
import os
import shlex
import signal
import sys
from pathlib import Path

from groundedcache.errors import GroundedCacheError
from groundedcache.experiments import vllm
from groundedcache.experiments.commands import reproduce
from groundedcache.experiments.processes import HOST

_GRID_OPTIONS = ("--max-model-len", "4096")  # the grid's prompts are far shorter, and a longer window takes memory


def main(argv: list[str]) -> None:
    args = _parser().parse_intermixed_args(argv)
    if not args.cpu:
        print(f"Found {vllm.check_gpu(args.model)}.", flush=True)
    if args.action == "check":
        return
    options = [*(_GRID_OPTIONS if args.action == "reproduce" else ()), *args.options]
    url = f"http://{HOST}:{args.port}"
    os.environ.update(VLLM_BASE_URL=url, VLLM_MODEL=args.model)
    for ending in (signal.SIGTERM, signal.SIGHUP):  # as Ctrl-C, so that the server does not stay behind
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    if args.action == "reproduce":
        reproduce.check(args.words)
    with vllm.running(args.python, args.model, args.port, options, args.log) as server:
        if args.action == "reproduce":
            return reproduce.main(args.words)
        print(f"Ready. In another shell: export VLLM_BASE_URL={url}", flush=True)
        raise GroundedCacheError(f"vLLM ended with status {server.wait()}. See {args.log}.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "groundedcache vllm",
        description="check: is this machine's GPU fit for the model? serve: run vLLM on loopback, with its usage "
        "statistics off, until Ctrl-C. reproduce: start it, run the paper's grid, and stop it.",
    )
    add = parser.add_argument
    add("action", choices=["check", "serve", "reproduce"])
    add("words", nargs="*", metavar="KEY=VALUE", help="as for `groundedcache reproduce`")
    add("--model", default=vllm.PAPER_MODEL, help=f"default: {vllm.PAPER_MODEL}")
    add("--port", type=int, default=8000, help="default: 8000")
    add("--python", default=sys.executable, help="of the environment that has vLLM (default: this one)")
    add("--cpu", action="store_true", help="it is a build for the CPU, so look for no GPU")
    add("--options", type=shlex.split, default=[], help='more for the server, as in --options="--enforce-eager"')
    add("--log", type=Path, default=Path("runs/vllm.log"), help="the server's (default: runs/vllm.log)")
    return parser
