"""The `groundedcache` command. Each subcommand's module loads only when it is called."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from groundedcache.errors import GroundedCacheError

COMMANDS = {
    "demo": "run every regime on the bundled dataset",
    "run": "replay one workload through one router",
    "sweep": "replay a grid of settings, and plot the frontier",
    "reproduce": "rebuild the paper's tables and figures",
    "vllm": "check the GPU, run a vLLM server, or run the paper's grid on one",
    "headline": "tune every rival on natural traffic's dev split, and compare them on test",
    "compare": "paired differences between two runs",
    "report": "rebuild a run's tables, figures and report.html from its rows",
    "calibrate": "choose the verifier's thresholds from labelled question pairs",
    "train": "rebuild the verifier, or fine-tune it on labelled question pairs",
    "pairs": "count the paraphrases and traps that each policy serves",
    "proxy": "an OpenAI-compatible server with the cache in front of another",
    "cache": "administer a store: stats, list, verdicts, approve, invalidate, forget, audit",
    "models": "fetch: download the models, for use offline and read-only",
    "indexes": "compare the vector indexes and the similarity graph",
    "speed": "time each path of the cache beside GPTCache",
    "stress": "load a store with many processes, kills and concurrent callers",
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="groundedcache",
        description="Measure answer caches for RAG, and administer GroundedCache stores.",
        epilog="commands:\n" + "\n".join(f"  {name:<11}{summary}" for name, summary in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="each has its own --help")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="...", help="the command's arguments")
    words = sys.argv[1:] if argv is None else list(argv)
    command = parser.parse_args(words[:1] or ["--help"]).command
    try:
        importlib.import_module(f"groundedcache.experiments.commands.{command}").main(words[1:])
    except GroundedCacheError as error:
        print(f"groundedcache {command}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(f"groundedcache {command}: interrupted.", file=sys.stderr)
        return 130
    return 0
