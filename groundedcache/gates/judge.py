"""The judge variant of G4: one yes-or-no call to a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from groundedcache.entry import Entry
from groundedcache.gates import Verdict
from groundedcache.rag.chunking import terms
from groundedcache.rag.prompts import Prompt
from groundedcache.request import Request

_INSTRUCTION = "Decide whether the context supports a proposed answer. Reply with yes or no."


@dataclass(frozen=True)
class Judge:
    """`ask` returns a model's reply to a prompt. Any reply but a yes is a refusal."""

    ask: Callable[[Prompt], str]

    def __call__(self, request: Request, entries: Sequence[Entry]) -> list[Verdict]:
        supported = [terms(self.ask(_prompt(request, entry)))[:1] == ["yes"] for entry in entries]
        return [Verdict("judge", passed, float(passed)) for passed in supported]


def _prompt(request: Request, entry: Entry) -> Prompt:
    question = (
        f"{request.question}\nProposed answer: {entry.answer}\nDoes the context support the proposed answer, yes or no?"
    )
    return Prompt(question, request.evidence, max_tokens=4, instruction=_INSTRUCTION)
