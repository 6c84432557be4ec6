"""Turn a request and its evidence into the prompt that a miss would send."""

from collections.abc import Sequence
from dataclasses import dataclass

from tqdm import tqdm

from groundedcache.experiments.replay.answering import prompt_key
from groundedcache.experiments.replay.meter import Meter, MeteredEmbedder
from groundedcache.experiments.replay.retrieval import Retrieval, search_text
from groundedcache.experiments.replay.settings import Pipeline
from groundedcache.models.generators import Generator, PromptTooLongError
from groundedcache.rag.compression import compress
from groundedcache.rag.prompts import Prompt, shorten
from groundedcache.workloads.workload import Request, UnsupportedRegimeError, Workload


@dataclass(frozen=True, slots=True)
class Draft:
    prompt: Prompt
    key: str
    seconds: float
    """For compression."""
    lost_turns: bool
    lost_evidence: bool
    unreadable: bool


class Drafter:
    def __init__(
        self, workload: Workload, pipeline: Pipeline, generator: Generator, embedder: MeteredEmbedder, meter: Meter
    ) -> None:
        self._workload, self._pipeline, self._generator = workload, pipeline, generator
        self._embedder, self._meter = embedder, meter
        self._drafts: dict[object, Draft] = {}

    def draft(self, retrievals: Sequence[Retrieval]) -> list[Draft | None]:
        """One for each request, or None where the workload brings the answer."""
        requests = tqdm(self._workload.requests, "compressing", leave=False, delay=1, disable=None)
        return [self._remembered(request, retrieval) for request, retrieval in zip(requests, retrievals, strict=True)]

    def _remembered(self, request: Request, retrieval: Retrieval) -> Draft | None:
        if request.answer is not None or request.planted is not None:
            return None
        key = request.question, request.search_text, request.history, retrieval.found.json
        if key not in self._drafts:
            self._drafts[key] = self._write(request, retrieval)
        return self._drafts[key]

    def _write(self, request: Request, retrieval: Retrieval) -> Draft:
        generator, protocol, whole = self._generator, self._pipeline.protocol, self._workload.whole_corpus
        start = self._meter.start(retrieval.paid)
        keep = 1 if whole else self._pipeline.rag.keep
        evidence = compress(search_text(request), retrieval.found.evidence, self._embedder, keep)
        seconds = self._meter.now() - start

        full = Prompt(request.question, evidence, request.history, protocol.chat, protocol.max_tokens)
        prompt = shorten(full, generator.fits)
        lost_evidence = prompt.evidence != full.evidence
        if lost_evidence and (whole or not generator.fits(prompt)):
            what = "The knowledge base" if whole else f"The question {request.question[:40]!r}..."
            raise (UnsupportedRegimeError if whole else PromptTooLongError)(
                f"{what} does not fit the window of {generator.model}: its prompt has "
                f"{generator.count_tokens(full)} tokens. Make it smaller, or use generator=vllm."
            )
        key = prompt_key(generator, prompt)
        unreadable = not generator.reads(request.question)
        return Draft(prompt, key, seconds, prompt.history != full.history, lost_evidence, unreadable)


def caveats(drafts: Sequence[Draft | None], model: str) -> list[str]:
    """What the model was not given, or could not read."""
    wording = {
        "lost_turns": f"left out earlier turns to fit the window of {model}",
        "lost_evidence": f"left out sentences of their evidence to fit the window of {model}",
        "unreadable": f"are in a script that {model} cannot read or write, so accuracy and harm mean nothing there",
    }
    counts = {flaw: sum(getattr(draft, flaw) for draft in drafts if draft) for flaw in wording}
    return [f"{count} of {len(drafts)} prompts {wording[flaw]}." for flaw, count in counts.items() if count]
