"""Datasets in which people edited a passage and answered the same questions for each version."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from groundedcache.errors import InputError
from groundedcache.workloads.dataset import Dataset, Document, Question, Revision
from groundedcache.workloads.datasets.published import sample


class Label(NamedTuple):
    source: str
    text: str
    question: str
    gold: str


def assemble(name: str, credit: str, labels: Iterable[Label], limit: int) -> Dataset:
    """A source's first text is its original. A question is kept only if every version has its gold."""
    golds: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for label in labels:
        golds[label.source][label.text][label.question] = label.gold
    documents, questions, revisions = [], [], []
    for source in sample(list(golds), limit):
        (original, first), *edits = golds[source].items()
        kept = [text for text in first if all(text in answers for _, answers in edits)]
        intents = {text: f"{source}/{index}" for index, text in enumerate(kept)}
        documents.append(Document(source, original))
        questions += [Question(intents[text], text, first[text], (source,), group=source) for text in kept]
        revisions += [
            Revision(source, edit, {intents[text]: answers[text] for text in kept if answers[text] != first[text]})
            for edit, answers in edits
        ]
    if not questions:
        raise InputError(f"{name}: no question is answered for every version of its passage. Is the file complete?")
    origin = f"{credit}, {len(documents)} of {len(golds):,} passages"
    return Dataset(name, tuple(documents), tuple(questions), tuple(revisions), origin)
