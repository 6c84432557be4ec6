"""Streamed answers. One is stored only once its last piece has been read."""

from collections.abc import AsyncGenerator, AsyncIterable, Callable, Iterable, Iterator
from contextlib import aclosing
from typing import Any

from groundedcache.answers import Answer
from groundedcache.errors import InputError
from groundedcache.result import Result
from groundedcache.serving.call import Call
from groundedcache.serving.flows import Flows
from groundedcache.serving.runtimes import Blocking, Runtime, drive

_END = object()


class AsyncStream:
    """Yields the answer's text piece by piece. `result` is set with the first piece, and complete after the last."""

    def __init__(
        self, flows: Flows, io: Runtime, call: Call, retrieve: Callable[..., Any], generate: Callable[..., Any]
    ):
        self.result: Result | None = None
        self._flows, self._io, self._call, self._retrieve, self._generate = flows, io, call, retrieve, generate

    async def __aiter__(self) -> AsyncGenerator[str, None]:
        flows, io, call = self._flows, self._io, self._call
        call.deadline.restart()
        try:
            self.result = result = await flows.begin(io, call, self._retrieve, self._whole)
            if result.hit:
                await flows.release(io, call)
                yield result.answer or ""
                return
            pieces = []
            async with aclosing(self._pieces()) as generated:
                async for piece in generated:
                    pieces.append(piece)
                    if piece.text:
                        yield piece.text
            self.result = await flows.finish(io, call, result, Answer.joined(pieces))
        finally:
            await flows.release(io, call)

    async def _whole(self) -> Answer:
        return Answer.joined([piece async for piece in self._pieces()])

    async def _pieces(self) -> AsyncGenerator[Answer, None]:
        source = await self._flows.generate(self._io, self._call, self._generate)
        if isinstance(source, AsyncIterable) and not isinstance(self._io, Blocking):
            async for piece in source:
                yield Answer.of(piece)
        elif isinstance(source, Iterable):
            iterator = iter([source] if isinstance(source, str) else source)
            while (piece := await self._io.callback(next, iterator, _END)) is not _END:
                yield Answer.of(piece)
        else:
            raise InputError("To stream, generate must return an iterator of pieces; an async one needs astream.")


class Stream:
    """`AsyncStream` for synchronous code."""

    def __init__(self, stream: AsyncStream) -> None:
        self._stream = stream

    @property
    def result(self) -> Result | None:
        return self._stream.result

    def __iter__(self) -> Iterator[str]:
        pieces = self._stream.__aiter__()

        async def step() -> str | None:
            return await anext(pieces, None)

        try:
            while (piece := drive(step())) is not None:
                yield piece
        finally:
            drive(pieces.aclose())
