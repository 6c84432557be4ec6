"""HotpotQA's distractor setting: questions that need two Wikipedia paragraphs out of ten."""

import os
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field, field_validator, model_validator

from groundedcache.models import hub
from groundedcache.workloads.dataset import Dataset, Document, Question
from groundedcache.workloads.datasets import published
from groundedcache.workloads.datasets.published import Text
from groundedcache.workloads.datasets.wikipedia import derived_questions

REPOSITORY = "hotpotqa/hotpot_qa"
REVISION = "1908d6afbbead072334abe2965f91bd2709910ab"
FILE = "hotpotqa/validation_sample.jsonl"


class HotpotRow(BaseModel):
    question: Text
    answer: Text
    supporting_facts: list[tuple[str, int]] = Field(min_length=1)
    context: list[tuple[str, list[str]]]

    @field_validator("supporting_facts", "context", mode="before")
    @classmethod
    def _as_pairs(cls, value: object) -> object:
        """The authors' files hold pairs, and Hugging Face's hold two columns."""
        match value:
            case {"title": list(titles), "sent_id": list(rest)} | {"title": list(titles), "sentences": list(rest)}:
                return list(zip(titles, rest, strict=True))
        return value

    @model_validator(mode="after")
    def _has_its_sources(self) -> Self:
        if absent := set(self.sources) - {title for title, paragraph in self.context if "".join(paragraph).strip()}:
            raise ValueError(f"field context lacks {min(absent)!r} of supporting_facts. Use the distractor setting")
        return self

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(title for title, _ in self.supporting_facts))

    @property
    def excerpts(self) -> tuple[tuple[str, str], ...]:
        """The supporting facts, each with its paragraph's first sentence, which names the subject."""
        return tuple(
            (title, sentence.strip())
            for title, paragraph in self.context
            for number, sentence in enumerate(paragraph)
            if (title, number) in self.supporting_facts or (number == 0 and title in self.sources)
        )


def load(path: str | None = None, limit: int = 200) -> Dataset:
    every = published.read_rows(published.local_file(path, FILE) or _from_datasets_cache() or _download(), HotpotRow)
    rows = published.sample(every, limit)
    texts = {title: "".join(sentences).strip() for row in rows for title, sentences in row.context}
    documents = tuple(Document(title, text) for title, text in texts.items() if text)
    questions = [
        Question(f"q{index}", row.question, row.answer, row.sources, excerpts=row.excerpts)
        for index, row in enumerate(rows)
    ]
    return Dataset(
        "hotpotqa",
        documents,
        (*questions, *derived_questions(documents)),
        origin=f"HotpotQA (Yang et al. 2018), {len(rows)} of {len(every):,} questions",
        fitted="verified's rules",
    )


def _from_datasets_cache() -> Path | None:
    """What `datasets.load_dataset` left of this revision, if it has been called on this machine."""
    root = os.environ.get("HF_DATASETS_CACHE") or Path(hub.client().constants.HF_HOME, "datasets")
    pattern = f"{REPOSITORY.replace('/', '___')}/distractor/*/{REVISION}/hotpot_qa-validation.arrow"
    return next(Path(root).expanduser().glob(pattern), None)


def _download() -> Path:
    with published.downloading(FILE):
        return Path(hub.fetch(REPOSITORY, "distractor/validation-00000-of-00001.parquet", "dataset", REVISION))
