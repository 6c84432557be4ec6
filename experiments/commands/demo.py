"""Run every regime under both protocols on the bundled helpdesk dataset, with flan-t5-base on the CPU.

    groundedcache demo out=DIR

It needs no GPU, server, key or dataset. Its cells are small, and ask few questions: for narrower intervals,
pass dataset=helpdesk and a larger n.
"""

from groundedcache.experiments.config.command_line import PAPER_REGIMES, PAPER_ROUTERS, replay_command


def main(argv: list[str]) -> None:
    paper = ["protocol=paper", "n=16", f"regime={PAPER_REGIMES}", f"router={PAPER_ROUTERS}"]
    paired = [
        "n=12",
        f"regime={PAPER_REGIMES},referent_shift,scope_switch,collision,mixed,natural",
        "router=no_cache,naive,full,exact,verified,oracle",
    ]
    if not any(word.lstrip("+~").startswith("dataset") for word in argv):  # few questions, so that they come again
        paper += ["dataset=helpdesk_few", "rag.top_k=2", "dataset.sources=[express-delivery,freight]"]
        paired += ["dataset=helpdesk_few", "rag.top_k=2"]
    notice = "Generating with flan-t5-base on the CPU. The first run downloads about 1.1 GB of models."
    replay_command("demo", __doc__, argv, [paper, paired], notice)
