"""Streamed answers. One is stored only once its last piece has been read."""

from collections.abc import AsyncGenerator, AsyncIterable, Callable, Iterable, Iterator, Mapping
from contextlib import aclosing, nullcontext
from typing import Any

from groundedcache.clients.replies import join, read_reply
from groundedcache.errors import InputError
from groundedcache.evidence import Evidence
from groundedcache.result import Result
from groundedcache.serving.answering import look_up
from groundedcache.serving.call import Call
from groundedcache.serving.runtimes import drive

_END = object()


class AsyncStream:
    """Yields the answer's text piece by piece. `result` is set with the first piece, and complete after the last.

    A piece that has no text form is passed on as it is, and then nothing is stored.
    """

    def __init__(self, call: Call, generator: Callable[..., Any]) -> None:
        self.result: Result | None = None
        self._call, self._generator = call, generator

    async def __aiter__(self) -> AsyncGenerator[str, None]:
        self._call.deadline.restart()
        attempt = await look_up(self._call, self._whole)
        self.result = attempt.result
        if attempt.result.hit:
            yield attempt.result.answer
            return
        async with attempt:
            given, read = [], []
            async with aclosing(self._pieces(attempt.query.evidence)) as pieces:
                async for piece in pieces:
                    given.append(piece)
                    read.append(answer := read_reply(piece))
                    if answer is None or answer.text:
                        with attempt.lease.idle() if attempt.lease else nullcontext():
                            yield piece if answer is None else answer.text
            self.result = await attempt.finish(join(read) or given)

    async def _whole(self, evidence: tuple[Evidence, ...]) -> Any:
        return join([read_reply(piece) async for piece in self._pieces(evidence)]) or []

    async def _pieces(self, evidence: tuple[Evidence, ...]) -> AsyncGenerator[Any, None]:
        io, source = self._call.io, await self._call.generate(self._generator, evidence)
        if isinstance(source, AsyncIterable) and io.suspends:
            async for piece in source:
                yield piece
        elif (
            isinstance(source, Iterable) and not isinstance(source, str | Mapping) and not hasattr(source, "model_dump")
        ):
            iterator = iter(source)
            while (piece := await io.callback(next, iterator, _END)) is not _END:
                yield piece
        elif isinstance(source, AsyncIterable):
            raise InputError("generate returned an async iterator, which needs astream.")
        else:  # a whole reply
            yield source


class Stream:
    """`AsyncStream` for synchronous code."""

    def __init__(self, stream: AsyncStream) -> None:
        self._stream = stream

    @property
    def result(self) -> Result | None:
        return self._stream.result

    def __iter__(self) -> Iterator[str]:
        pieces = self._stream.__aiter__()

        async def step() -> Any:
            return await anext(pieces, _END)

        try:
            while (piece := drive(step())) is not _END:
                yield piece
        finally:
            drive(pieces.aclose())
