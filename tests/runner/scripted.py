"""A workload small enough to work out by hand, as a dataset and a regime."""

from dataclasses import replace

from groundedcache import Scope
from groundedcache.workloads.dataset import Dataset, Document, Turn
from groundedcache.workloads.workload import Edit, Request, Workload

WORDS = (
    "dataset._target_=tests.runner.scripted.dataset",
    "regime._target_=tests.runner.scripted.regime",
    "rag.top_k=1",
)


def dataset():
    pages = Document("warranty", "The warranty lasts 24 months."), Document("gifts", "Gift wrapping costs 3 euros.")
    return Dataset("scripted", pages, ())


def regime(dataset, *, n, seed, whole=False):
    ask = Request("How long does the warranty last?", 0, "warranty", "24 months", ("warranty",))
    requests = [
        ask,
        ask,
        replace(ask, question="How long does the warranty last, please?"),
        replace(ask, scope=Scope(tenant="other")),
        replace(ask, history=(Turn("user", "I bought a lamp."),)),
        replace(ask, edits=(Edit("gifts", None),)),
        replace(
            ask, gold="12 months", edits=(Edit("warranty", Document("warranty", "The warranty lasts 12 months.")),)
        ),
        replace(ask, gold="12 months"),
        replace(ask, question="Who signs a warranty card?", intent="planted", planted="Nobody."),
    ]
    return Workload(dataset.documents, tuple(replace(one, at=at) for at, one in enumerate(requests)), whole)
