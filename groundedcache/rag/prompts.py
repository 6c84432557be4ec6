"""What a generator is asked. The context comes first, so that equal evidence gives an equal prefix."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from groundedcache.evidence import Evidence
from groundedcache.rag.chunking import sentences

INSTRUCTION = 'Answer the question using only the context. If the context is not enough, answer "I don\'t know."'


@dataclass(frozen=True, slots=True)
class Prompt:
    question: str
    evidence: tuple[Evidence, ...]
    history: tuple[tuple[str, str], ...] = ()
    """Earlier turns, as (role, content)."""
    chat: bool = True
    """False for the paper's prompt, which labels each chunk and goes to the model without a chat template."""
    max_tokens: int = 512
    instruction: str = INSTRUCTION

    @property
    def text(self) -> str:
        """For a model that completes raw text. Without the last line break, some end their reply at once."""
        turns = "".join(f"{role.capitalize()}: {content}\n" for role, content in self.history)
        conversation = f"Conversation:\n{turns}\n" if turns else ""
        return f"{self._prefix}\n\n{conversation}Question:\n{self.question}\n\nAnswer:\n"

    @property
    def messages(self) -> list[dict[str, str]]:
        turns = [("system", self._prefix), *self.history, ("user", self.question)]
        return [{"role": role, "content": content} for role, content in turns]

    @property
    def _prefix(self) -> str:
        passages = [passage.text if self.chat else f"{_label(passage)} {passage.text}" for passage in self.evidence]
        return f"{self.instruction}\n\nContext:\n" + "\n\n".join(passages)


def shorten(prompt: Prompt, fits: Callable[[Prompt], bool]) -> Prompt:
    """Leave out whole turns, then whole sentences, until the prompt fits or only the question is left.

    Replies go before the user's turns, which name what a follow-up refers to. The oldest go first.
    """
    while (prompt.history or prompt.evidence) and not fits(prompt):
        history, evidence = list(prompt.history), list(prompt.evidence)
        if history:
            history.remove(next((turn for turn in history if turn[0] != "user"), history[0]))
        else:
            longest = max(range(len(evidence)), key=lambda row: len(evidence[row].text))
            text = " ".join(sentences(evidence[longest].text)[:-1])
            evidence[longest : longest + 1] = [replace(evidence[longest], text=text)] if text else []
        prompt = replace(prompt, history=tuple(history), evidence=tuple(evidence))
    return prompt


def _label(passage: Evidence) -> str:
    return f"[{passage.source}#{passage.chunk or 0}, version {passage.version}]"
