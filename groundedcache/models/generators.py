"""Generators answer a prompt. The two here need no server."""

from dataclasses import dataclass
from typing import NamedTuple

from groundedcache.errors import InputError
from groundedcache.language.terms import terms
from groundedcache.models import t5
from groundedcache.models.hub import REVISIONS
from groundedcache.rag.chunking import sentences
from groundedcache.rag.prompts import Prompt


class PromptTooLongError(InputError):
    """A prompt is longer than the model's window."""


class Generation(NamedTuple):
    """None stands for what the generator does not report."""

    text: str
    finish_reason: str = "stop"
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    ttft_s: float | None = None


class Generator:
    """Subclasses set `model` and write `generate`, which threads may call at once."""

    model: str
    deterministic = True
    """Whether the same prompt always gets the same answer."""
    streams = False
    """Whether it reports a time to first token."""

    @property
    def identity(self) -> str:
        """Everything but the prompt that shapes an answer."""
        return self.model

    def load(self, workers: int = 1) -> None:
        """Get ready for `workers` calls at once, so that loading is never timed as generation."""

    def generate(self, prompt: Prompt, salt: str = "") -> Generation:
        """Calls with different `salt` share no prefix cache."""
        raise NotImplementedError

    def count_tokens(self, prompt: Prompt) -> int:
        """An estimate, unless the tokenizer is at hand."""
        return len(prompt.text) // 4

    def fits(self, prompt: Prompt) -> bool:
        """False where the prompt is known to be too long."""
        return True

    def reads(self, text: str) -> bool:
        """False where the model's vocabulary is known to lack the text's script."""
        return True


class Extractive(Generator):
    """The sentence that shares most words with the question. For tests and quick sweeps."""

    model = "best-matching sentence"

    def generate(self, prompt: Prompt, salt: str = "") -> Generation:
        asked = set(terms(prompt.question))
        choices = [sentence for passage in prompt.evidence for sentence in sentences(passage.text)]
        text = max(choices, key=lambda sentence: len(asked.intersection(terms(sentence))), default="I don't know.")
        return Generation(text, "stop", self.count_tokens(prompt), len(text.split()))

    def count_tokens(self, prompt: Prompt) -> int:
        """Having no tokenizer, it counts words."""
        return len(prompt.text.split())


@dataclass
class Local(Generator):
    """A flan-t5 model on the CPU, decoded greedily."""

    model: str = t5.MODEL
    window: int = t5.WINDOW
    _workers = 1

    @property
    def identity(self) -> str:
        return f"{self.model}@{REVISIONS.get(self.model, 'main')} int8 greedy"

    def load(self, workers: int = 1) -> None:
        self._workers = workers
        t5.runtime(self.model, workers)

    def generate(self, prompt: Prompt, salt: str = "") -> Generation:
        return Generation(*self._runtime.generate(prompt.text.rstrip(), prompt.max_tokens, self.window))

    def count_tokens(self, prompt: Prompt) -> int:
        return len(self._runtime.tokens(prompt.text.rstrip()))

    def fits(self, prompt: Prompt) -> bool:
        return self.count_tokens(prompt) <= self.window

    def reads(self, text: str) -> bool:
        tokens = self._runtime.tokens(text)
        return tokens.count("<unk>") < len(tokens) / 6

    @property
    def _runtime(self) -> t5.T5:
        return t5.runtime(self.model, self._workers)
