"""Run the paper's grid, and put the published figures beside ours: 2 datasets, 6 regimes, 5 variants and no_cache.

    groundedcache reproduce out=DIR

It uses the server at VLLM_BASE_URL if that is set, and otherwise flan-t5-base on the CPU.
GROUNDEDCACHE_DATA names a folder with the datasets. Without it they are downloaded.
"""

import os

from groundedcache.experiments.config.command_line import PAPER_REGIMES, PAPER_ROUTERS, replay_command

_GRID = ("protocol=paper", "dataset=hotpotqa,mtrag", f"regime={PAPER_REGIMES}", f"router={PAPER_ROUTERS}")


def main(argv: list[str]) -> None:
    if os.environ.get("VLLM_BASE_URL"):
        generator, notice = "vllm", "Generating with the server at VLLM_BASE_URL."
    else:
        generator = "local"
        notice = "VLLM_BASE_URL is not set: generating with flan-t5-base on the CPU, not with the paper's Qwen2.5-7B."
    replay_command("reproduce", __doc__, argv, [[*_GRID, f"generator={generator}"]], notice)


def check(words: list[str]) -> None:
    """Raise what is wrong with these settings, before a server is started for them."""
    from groundedcache.experiments.config.grid import expand

    expand([[*_GRID, "generator=vllm", *words]], None, "runs")
