"""The work that all routers of one workload share. Each part is done on first use."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple
from uuid import uuid4

from tqdm import tqdm

from groundedcache.evidence import Evidence
from groundedcache.experiments.config.settings import Pipeline
from groundedcache.experiments.memo.calls import Memo
from groundedcache.experiments.memo.meter import Meter, MeteredEmbedder
from groundedcache.experiments.prepared.generations import Generations, TimedGeneration
from groundedcache.experiments.prepared.prompts import KeyedPrompt, Prompts
from groundedcache.experiments.prepared.retrieval import Retrieval, Searches, search_text, through_a_cache
from groundedcache.experiments.prepared.truth import Truth
from groundedcache.models.generators import Generation, Generator
from groundedcache.primitives.hashing import digest
from groundedcache.rag.prompts import Prompt
from groundedcache.workloads.workload import Request, Workload


class PreparedRequest(NamedTuple):
    position: int
    request: Request
    retrieval: Retrieval
    """What a router is shown."""
    prompt: KeyedPrompt | None
    """What a miss would send. None where the workload brings the answer."""


class Preparation:
    """`memo` keeps embeddings and scores. `journal` keeps generations: the same, or under live timing the run's."""

    def __init__(
        self, workload: Workload, pipeline: Pipeline, generator: Generator, memo: Memo, journal: Memo, concurrency: int
    ) -> None:
        self.workload, self.pipeline, self.generator = workload, pipeline, generator
        self._journal, self._concurrency = journal, concurrency
        self.meter = Meter(memo, pipeline.timing)
        identity = json.dumps([pipeline.embedder.target, pipeline.embedder.options], sort_keys=True)
        self.embedder = MeteredEmbedder(pipeline.embedder.build(), identity, self.meter)
        self.generations = Generations(generator, journal, pipeline.timing == "composed", concurrency)
        self._prompts = Prompts(pipeline, workload.whole_corpus, generator, self.embedder, self.meter)
        self._search_texts = {(each.context, each.question): each.search_text for each in workload.requests}

    def requests(self, router: str) -> list[PreparedRequest]:
        """`no_cache` has no retrieval cache either."""
        return self.fresh if router == "no_cache" else self._behind_the_retrieval_cache

    @cached_property
    def fresh(self) -> list[PreparedRequest]:
        return self._prepared(self._walk[0])

    @property
    def truth(self) -> Truth:
        return self._walk[1]

    def fresh_digest(self, position: int) -> str:
        """Of what a search finds, whatever a router is shown."""
        return self._walk[0][position].digest

    def retriever(self, prepared: PreparedRequest) -> Callable[[str], Sequence[Evidence]] | None:
        """The application's retriever at that moment. A log's evidence, and the paper's protocol, come without one."""
        if prepared.request.evidence is not None or self.pipeline.protocol.name == "paper":
            return None

        def retrieve(question: str) -> Sequence[Evidence]:
            start, paid = self.meter.now(), self.meter.paid
            text = self._search_texts.get((prepared.request.context, question)) or question
            found = self._searches.search(prepared.position, text)
            self.meter.resume(start + found.seconds, paid)
            return found.evidence

        return retrieve

    @cached_property
    def references(self) -> list[tuple[Generation | None, str | None]]:
        """For each request under protocol=paired, the `no_cache` answer and, without gold, a second one."""
        if self.pipeline.protocol.name != "paired":
            return [(None, None)] * len(self.workload.requests)
        self.generations.answer_all(self._shared_prompts(self.fresh))
        found: list[tuple[Generation | None, str | None]] = []
        for position, request, _, keyed in self.fresh:
            second = None
            if request.gold is None and keyed:
                second = self.generations.answer(self._second_key(keyed), keyed.prompt).generation.text
            elif request.gold is None:
                second = self.truth.reuse[position].earlier_answer
            first = self.generations.answer(keyed.key, keyed.prompt) if keyed else _brought(request)
            found.append((first.generation, second))
        return found

    def generate(self, cell_id: str, requests: list[PreparedRequest]) -> Callable[[PreparedRequest], TimedGeneration]:
        """How one cell answers its misses."""
        live, generations = self.pipeline.timing == "live", self.generations
        if live:  # a new salt starts the server's prefix cache cold
            generations = Generations(self.generator, self._journal, timed=True, concurrency=1, salt=uuid4().hex)
        elif self._concurrency > 1:
            generations.answer_all(self._shared_prompts(requests))

        def answer(prepared: PreparedRequest) -> TimedGeneration:
            position, request, _, keyed = prepared
            if keyed is None:
                return _brought(request)
            return generations.answer(_own_key(cell_id, position, keyed) if live else keyed.key, keyed.prompt)

        return answer

    def unanswered(self, cell_id: str, requests: list[PreparedRequest]) -> dict[str, Prompt]:
        """By memo key, the prompts that a cell would still have to send if it never hit."""
        live = requests if self.pipeline.timing == "live" else []
        own = {_own_key(cell_id, position, keyed): keyed.prompt for position, _, _, keyed in live if keyed}
        return self.generations.missing(self._shared_prompts(requests) | own)

    @cached_property
    def _searches(self) -> Searches:
        return Searches(self.workload, self.pipeline, self.embedder, self.meter)

    @cached_property
    def _walk(self) -> tuple[list[Retrieval], Truth]:
        found, truth = [], Truth()
        for position, request in enumerate(_progress(self.workload.requests, "retrieving")):
            for edit in self._searches.edit_up_to(position):
                truth.edit(*edit)
            found.append(self._searches.search(position, search_text(request)))
            truth.ask(request, found[-1].evidence)
        return found, truth

    @cached_property
    def _behind_the_retrieval_cache(self) -> list[PreparedRequest]:
        if (threshold := self.pipeline.protocol.retrieval_cache) is None:
            return self.fresh
        return self._prepared(through_a_cache(self.workload, self._walk[0], threshold, self.embedder, self.meter))

    def _prepared(self, retrievals: Iterable[Retrieval]) -> list[PreparedRequest]:
        pairs = zip(_progress(self.workload.requests, "compressing"), retrievals, strict=True)
        return [PreparedRequest(position, *pair, self._prompts.of(*pair)) for position, pair in enumerate(pairs)]

    def _shared_prompts(self, requests: list[PreparedRequest]) -> dict[str, Prompt]:
        """By memo key, those whose answers all routers have in common."""
        shared = [] if self.pipeline.timing == "live" else requests
        prompts = {keyed.key: keyed.prompt for *_, keyed in shared if keyed}
        for _, request, _, keyed in self.fresh if self.pipeline.protocol.name == "paired" else ():
            if keyed:
                prompts[keyed.key] = keyed.prompt
                if request.gold is None:
                    prompts[self._second_key(keyed)] = keyed.prompt
        return prompts

    def _second_key(self, keyed: KeyedPrompt) -> str:
        return keyed.key if self.generator.deterministic else digest(keyed.key, "again")


def _progress(requests: Sequence[Request], doing: str) -> Iterable[Request]:
    return tqdm(requests, doing, leave=False, delay=1, disable=None)


def _brought(request: Request) -> TimedGeneration:
    return TimedGeneration(Generation(request.planted or request.answer or "", "stop", *request.tokens), None)


def _own_key(cell_id: str, position: int, keyed: KeyedPrompt) -> str:
    """Found again only by the same cell, when it is resumed."""
    return digest(cell_id, str(position), keyed.key)
