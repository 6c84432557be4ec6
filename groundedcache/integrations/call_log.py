"""What went on behind a framework's answer. Frameworks pass on bare text, which hides truncation, tool use and cost."""

from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator
from dataclasses import replace
from typing import Any

from groundedcache.admission.faults import bad_ending
from groundedcache.answers import Answer
from groundedcache.clients.adapters import total
from groundedcache.clients.replies import join, read_reply


class CallLog:
    """One run of a chain or synthesizer. An adapter's listener adds each model or tool call to `calls`."""

    def __init__(self) -> None:
        self.calls: list[Answer] = []
        self._read: list[Answer] = []

    def answer(self, output: Any) -> Any:
        """For `cache.answer`: the output with what was heard, or as it is if it has no text form."""
        answer = read_reply(output)
        return output if answer is None else self.completed(answer)

    def pieces(self, chunks: Iterable[Any]) -> Iterator[Any]:
        """For `cache.stream`: each chunk's text, and then what was heard."""
        yield from map(self._text_of, chunks)
        yield self._ending()

    async def apieces(self, chunks: AsyncIterable[Any]) -> AsyncIterator[Any]:
        async for chunk in chunks:
            yield self._text_of(chunk)
        yield self._ending()

    def completed(self, answer: Answer) -> Answer:
        """Any call that went wrong spoils the answer, and every call counts towards its cost."""
        parts = [*(replace(call, text="") for call in self.calls), answer]
        whole = join(parts) or answer
        for part in parts:
            if bad_ending(part.finish_reason):
                whole = replace(whole, finish_reason=part.finish_reason)
        costs: dict[str, Any] = {
            name: count
            for name in ("prompt_tokens", "completion_tokens")
            if (count := total(getattr(call, name) for call in self.calls)) is not None
        }
        return replace(whole, **costs)

    def _text_of(self, chunk: Any) -> Any:
        if (piece := read_reply(chunk)) is None:
            return chunk
        self._read.append(piece)
        return piece.text

    def _ending(self) -> Answer:
        return replace(self.completed(join(self._read) or Answer("")), text="")
