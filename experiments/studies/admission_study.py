"""How many right answers admission keeps for their full age, and how many with an invented detail it refuses."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from groundedcache.admission import Keep, admit_supported
from groundedcache.answers import Answer
from groundedcache.decision.query import Message, Query
from groundedcache.evidence import Evidence
from groundedcache.experiments.analysis.table import Table
from groundedcache.experiments.studies.pair_sets import ALL, WRITTEN
from groundedcache.experiments.studies.vectors import public_file
from groundedcache.workloads.dataset import Dataset, Question
from groundedcache.workloads.datasets import helpdesk, hotpotqa, mtrag, xquad

PLANTED_KINDS = ("number", "name", "address", "code")


class Case(NamedTuple):
    query: Query
    answer: str


def outcomes() -> Table:
    rows = []
    for name, cases in answer_sets():
        admissions = [admit_supported(case.query, Answer(case.answer)) for case in cases]
        kept = Counter(admission.keep for admission in admissions)
        reasons = Counter(admission.reason for admission in admissions if admission.reason)
        row = {"answers": name, "n": len(cases), "share_fully": kept[Keep.FULLY] / len(cases)}
        row |= {keep.name.lower(): kept[keep] for keep in reversed(Keep)}
        rows.append(row | {"reasons": ", ".join(f"{reason} {count}" for reason, count in reasons.most_common())})
    caption = (
        "How long admission keeps each answer; no generator, and nothing is timed. A planted answer is a right one "
        "with one invented detail, and 'other evidence' has the passages of another conversation: these and outage "
        "notices should not be kept, nor non-answers fully. Admission was fitted on the fitting sets. The totals of "
        "the held-out sets were seen while it changed, and the blind sets were first scored afterwards. All but "
        "mtRAG, HotpotQA and XQuAD are model-written."
    )
    return Table("admission", caption, pd.DataFrame(rows))


def answer_sets() -> Iterator[tuple[str, list[Case]]]:
    for part in ("fitting", "held_out"):
        label = part.replace("_", " ")
        replies = human_replies(held_out=part == "held_out")
        yield f"mtRAG replies, {label}", replies
        others = [replies[at - len(replies) // 2].query.evidence for at in range(len(replies))]
        swapped = zip(replies, others, strict=True)
        yield f"mtRAG other evidence, {label}", [Case(q._replace(evidence=other), text) for (q, text), other in swapped]
    for part in ("fitting", "held_out", "blind"):
        label = part.replace("_", " ")
        yield f"written, {label}", written(part)
        yield from ((f"planted {kind}, {label}", written(part, kind)) for kind in PLANTED_KINDS)
        yield f"troubleshooting, {label}", written(f"trouble_{part}")
        yield f"outage notices, {label}", written(f"trouble_{part}", "notice")
    yield "short answers, blind", written("short_blind")
    yield "non-answers, blind", written("short_blind", "non_answer")
    datasets = {"HotpotQA": hotpotqa.load(str(public_file("hotpotqa/validation_sample.jsonl")), limit=ALL)}
    datasets["helpdesk"] = helpdesk.load()
    datasets |= {f"XQuAD {code}": xquad.load(language=code, limit=ALL) for code in xquad.LANGUAGES}
    for name, dataset in datasets.items():
        yield f"{name} gold", _gold(dataset, dataset.questions)


def human_replies(*, held_out: bool) -> list[Case]:
    """mtRAG's replies to answerable turns, split by conversation. A quarter is held out."""
    talks = mtrag.load(str(public_file(mtrag.FILE)), limit=ALL)
    return _gold(talks, [q for q in talks.questions if q.answerable and (int(q.group[1:]) % 4 == 3) == held_out])


def written(part: str, planted_kind: str | None = None) -> list[Case]:
    """The right answers, or what was planted in their place: an invented detail, a notice or a non-answer."""
    cases = []
    for row in map(json.loads, (WRITTEN / f"answers_{part}.jsonl").read_bytes().splitlines()):
        evidence = tuple(Evidence(passage["source"], passage["text"]) for passage in row["evidence"])
        history = tuple(Message(message["role"], message["content"]) for message in row["history"])
        if planted_kind in (None, row["planted_kind"]):
            cases.append(Case(Query(row["question"], evidence, history), row["planted" if planted_kind else "answer"]))
    return cases


def _gold(dataset: Dataset, questions: Sequence[Question]) -> list[Case]:
    passages = {document.id: Evidence(document.id, document.text) for document in dataset.documents}

    def query(question: Question) -> Query:
        evidence = tuple(passages[source] for source in question.sources)
        return Query(question.text, evidence, tuple(Message(*turn) for turn in question.history))

    return [Case(query(question), question.gold) for question in questions]
