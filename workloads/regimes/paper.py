"""The paper's six regimes as published, flaws included, so that our tables compare with its tables."""

import random
import re
from collections.abc import Iterable
from dataclasses import replace

from groundedcache.workloads.dataset import Dataset, Document, Question
from groundedcache.workloads.text import jaccard
from groundedcache.workloads.workload import Edit, Request, UnsupportedRegimeError, Workload


def exact_repeat(dataset: Dataset, *, n: int, seed: int) -> Workload:
    return _workload(dataset, map(_ask, random.Random(seed).choices(_pool(dataset), k=n)))


def not_built(dataset: Dataset, *, n: int, seed: int) -> Workload:
    """long_shared_doc and bounded_kb_cag."""
    note = "As in the paper, this regime is the same stream as exact_repeat."
    return replace(exact_repeat(dataset, n=n, seed=seed), notes=(note,))


def paraphrase(dataset: Dataset, *, n: int, seed: int) -> Workload:
    rng = random.Random(seed)
    requests = [
        replace(_ask(question), question=rng.choice(_polite(question.text)), kind="template")
        for question in rng.choices(_pool(dataset), k=n)
    ]
    return _workload(dataset, requests, "As in the paper, the paraphrases are three fixed templates.")


def near_miss(dataset: Dataset, *, n: int, seed: int) -> Workload:
    pool = _pool(dataset)
    tokens = {question.intent: set(re.findall(r"[a-z0-9]{3,}", question.text.lower())) for question in pool}
    by_conversation = dataset.name == "mtrag"
    neighbours = []
    for question in pool:
        overlaps = [
            (jaccard(tokens[question.intent], tokens[other.intent]), other)
            for other in pool
            if set(question.sources).isdisjoint(other.sources)
            and (not by_conversation or other.group == question.group)
        ]
        overlap, nearest = max(overlaps, key=lambda pair: pair[0], default=(0, question))
        if overlap > (0.1 if by_conversation else 0.15):
            neighbours.append(replace(_ask(nearest), gold=None, kind="near_miss"))
    if not neighbours:
        raise UnsupportedRegimeError(f"near_miss needs look-alike questions on other sources. {dataset.name} has none.")
    note = "As in the paper, near misses have no gold, so USR is 0 for any cache."
    return _workload(dataset, random.Random(seed).choices(neighbours, k=n), note)


def document_drift(dataset: Dataset, *, n: int, seed: int) -> Workload:
    before = [_ask(question) for question in random.Random(seed).choices(_pool(dataset), k=(n + 1) // 2)]
    after = before[: n // 2]
    if after:
        after[0] = replace(after[0], edits=tuple(Edit(old.id, _drifted(old)) for old in dataset.documents))
    note = "As in the paper, every document changes at once and gold stays the old answer."
    return _workload(dataset, before + after, note)


def _pool(dataset: Dataset) -> list[Question]:
    if pool := [question for question in dataset.questions if not question.derived]:
        return pool
    raise UnsupportedRegimeError(f"The paper's regimes need questions with gold. {dataset.name} has none.")


def _ask(question: Question) -> Request:
    return Request(question.text, 0, question.intent, question.gold, question.sources, question.scope, kind="draw")


def _workload(dataset: Dataset, requests: Iterable[Request], *notes: str) -> Workload:
    timed = tuple(replace(request, at=float(position)) for position, request in enumerate(requests))
    return Workload(dataset.documents, timed, notes=notes)


def _polite(text: str) -> tuple[str, ...]:
    return f"Could you tell me: {text}", f"Please answer this: {text}", f"I would like to know, {text.lower()}"


def _drifted(document: Document) -> Document:
    rng = random.Random(document.id)

    def move(match: re.Match[str]) -> str:
        number = int(match[0])
        if number < 10:
            return str(rng.choice([digit for digit in range(10) if digit != number]))
        return str(number + rng.choice((-1, 1)) * max(1, round(number * rng.uniform(0.05, 0.2))))

    text, numbers = re.subn(r"[0-9]{1,15}", move, document.text)
    return replace(document, text=text if numbers else f"{text} [revised]", version=f"{document.version}.1")
