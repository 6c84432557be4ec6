"""The cache inside a server: concurrency, streams and what an operator sees."""

import asyncio
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from openai.types.chat import ChatCompletionChunk
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader

from groundedcache import Answer, ContentClass, InputError, ModelError, Scope
from groundedcache.gates import Verdict
from groundedcache.language.agreement import agree
from groundedcache.policy import named
from groundedcache.serving.leases import LEASE_SECONDS
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, llm, search


def test_identical_misses_generate_once(open_cache, location):
    caches = [open_cache(location)] * 2 if location is None else [open_cache(location) for _ in range(2)]
    calls = []

    def slow(question, evidence):
        calls.append(time.sleep(0.2))
        return ANSWER

    async def burst():
        return await asyncio.gather(*(caches[1].aanswer(QUESTION, search, slow) for _ in range(20)))

    with ThreadPoolExecutor(8) as pool:
        threads = [pool.submit(caches[0].answer, QUESTION, search, slow) for _ in range(8)]
        results = [*asyncio.run(burst()), *(thread.result() for thread in threads)]
    assert ({result.answer for result in results}, len(calls)) == ({ANSWER}, 1)


def test_an_answer_that_is_not_stored_is_not_shared(cache):
    async def generate(question, evidence):
        await asyncio.sleep(0.02)
        return Answer(str(id(asyncio.current_task())), used_tools=True)

    async def burst():
        return await asyncio.gather(*(cache.aanswer(QUESTION, search, generate) for _ in range(5)))

    assert len({result.answer for result in asyncio.run(burst())}) == 5


@pytest.mark.parametrize("mishap", ["", Answer(ANSWER, "length"), "Something went wrong."])
@pytest.mark.parametrize(("mishaps", "generations"), [(1, 2), (20, 20)])
def test_a_reply_that_went_wrong_is_tried_once_more_before_all_generate(cache, mishap, mishaps, generations):
    begun, running, most_at_once = [], set(), []

    async def generate(question, evidence):
        begun.append(place := len(begun))
        running.add(place)
        await asyncio.sleep(0.2)
        most_at_once.append(len(running))
        running.remove(place)
        return mishap if place < mishaps else ANSWER

    async def burst():
        await asyncio.gather(*(cache.aanswer(QUESTION, search, generate) for _ in range(20)))

    asyncio.run(burst())
    assert (len(begun), max(most_at_once) > 1) == (generations, mishaps > 1)


def test_a_caller_does_not_wait_behind_others_whose_answers_are_never_stored(cache):
    waiting, served = threading.Event(), threading.Event()

    def cut_off(question, evidence):
        waiting.set()
        served.wait(0.1)
        return Answer(ANSWER, "length")

    def keep_asking():
        while not served.is_set():
            cache.answer(QUESTION, search, cut_off)

    with ThreadPoolExecutor() as pool:
        pool.submit(keep_asking)
        waiting.wait()
        try:
            assert pool.submit(cache.answer, QUESTION, search, llm).result(LEASE_SECONDS / 2).answer == ANSWER
        finally:
            served.set()


def test_the_async_twins_leave_the_loop_free(open_cache):
    """The verifier finishes only once the loop has served another call."""
    entered, served = threading.Event(), threading.Event()

    def verifier(request, entries):
        entered.set()
        return [Verdict("same_question", served.wait(30), 1.0)]

    async def run(cache):
        await cache.astore(QUESTION, ANSWER, RETURNS)
        reworded = asyncio.create_task(cache.alookup(REWORDED, RETURNS))
        await asyncio.to_thread(entered.wait)
        assert (await cache.alookup(QUESTION, RETURNS)).hit
        served.set()
        assert (await reworded).hit
        assert await cache.ainvalidate("returns") == 2

    asyncio.run(run(open_cache(policy=named("verified", verifier=verifier))))


def test_a_full_verifier_queue_misses_and_spares_exact_hits(open_cache):
    over = threading.Event()
    policy = named("verified", verifier=lambda request, entries: [Verdict("same_question", not over.wait(30), 0.0)])
    cache = open_cache(policy=policy, verifier_queue=2)
    cache.store(QUESTION, ANSWER, RETURNS)
    with ThreadPoolExecutor(6) as pool:
        first = next(as_completed([pool.submit(cache.lookup, REWORDED, RETURNS) for _ in range(6)]))
        assert (first.result().reason, cache.lookup(QUESTION, RETURNS).hit) == ("verifier_busy", True)
        over.set()


def test_one_call_that_hangs_does_not_end_all_rewordings(open_cache):
    over = threading.Event()
    waits = iter([30, 0])
    policy = named("verified", verifier=lambda *_: [Verdict("same_question", not over.wait(next(waits)), 1.0)])
    cache = open_cache(policy=policy, timeout=2)
    cache.store(QUESTION, ANSWER, RETURNS)
    assert [cache.lookup(REWORDED, RETURNS).reason for _ in range(2)] == ["verifier_timeout", None]
    over.set()


def test_a_model_that_does_not_load_is_tried_once_and_leaves_exact_hits(open_cache):
    class Missing:
        name, tries = "missing", 0

        def load(self):
            self.tries += 1
            raise ModelError("not there")

        encode = load

    cache = open_cache(embedder=(embedder := Missing()))
    assert [cache.answer(QUESTION, search, llm).reason for _ in range(2)] == ["embedder_error", None]
    assert (cache.lookup(REWORDED, RETURNS).reason, embedder.tries) == ("embedder_error", 1)
    with pytest.raises(ModelError):
        cache.load()


def test_an_async_function_in_a_blocking_call_is_an_error(cache):
    async def authorize(scope, sources):
        return False

    with pytest.raises(InputError, match="alookup"):
        cache.lookup(QUESTION, RETURNS, authorize=authorize)


def test_a_stale_answer_is_regenerated_behind_the_hit(open_cache, clock):
    cache = open_cache(classes={"default": ContentClass(60, stale_for=60)})
    cache.store(QUESTION, ANSWER, RETURNS)
    clock.now += 90

    async def run():
        result = await cache.aanswer(QUESTION, search, lambda *_: "Send it back.")
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return result

    stale, after = asyncio.run(run()), cache.lookup(QUESTION, RETURNS)
    assert (stale.answer, stale.stale, after.answer, after.stale) == (ANSWER, True, "Send it back.", False)


def chunk(text, finish_reason=None):
    choice = {"index": 0, "delta": {"content": text}, "finish_reason": finish_reason}
    return ChatCompletionChunk(id="", created=0, model="", object="chat.completion.chunk", choices=[choice])


@pytest.mark.parametrize(
    ("pieces", "declined"),
    [
        (["Send it ", "back."], None),
        ([chunk("Send it "), chunk("back."), chunk(None, "stop")], None),
        ([chunk("Send it "), chunk("back.")], "truncated"),
        (["Send it back.", Answer("", finish_reason="length")], "truncated"),
    ],
)
def test_a_stream_is_stored_only_if_it_finished(open_cache, pieces, declined):
    async def generate(question, evidence):
        for piece in pieces:
            yield piece

    async def read(stream):
        return [piece async for piece in stream]

    blocking = open_cache().stream(QUESTION, search, lambda *_: iter(pieces))
    offloaded = (cache := open_cache()).astream(QUESTION, search, generate)
    assert "".join(blocking) == "".join(asyncio.run(read(offloaded))) == "Send it back."
    assert blocking.result.declined == offloaded.result.declined == declined
    assert list(cache.stream(QUESTION, search, lambda *_: ["new"])) == ["new" if declined else "Send it back."]


def test_an_abandoned_stream_is_not_stored(cache):
    for _ in cache.stream(QUESTION, search, lambda *_: ["Send it ", "back."]):
        break
    assert not cache.answer(QUESTION, search, llm).hit


@pytest.mark.parametrize(
    ("mode", "kept"), [({"shadow": True}, ANSWER), ({"recheck": 1.0}, "No, lamps cannot be sent back.")]
)
def test_shadow_mode_and_rechecks_measure_disagreement(open_cache, mode, kept):
    cache = open_cache(**mode)
    cache.answer(QUESTION, search, llm)
    assert cache.answer(QUESTION, search, llm).withheld.answer == ANSWER
    assert not cache.lookup(QUESTION, RETURNS).hit
    cache.store(QUESTION, "No, lamps cannot be sent back.", RETURNS)
    assert (cache.stats()["disagreement_rate"], cache.lookup(QUESTION, RETURNS).withheld.answer) == (0.5, kept)


@pytest.mark.parametrize(
    ("fresh", "same"), [("You have 30 days.", True), ("14 days", False), ("not 30 days", False), ("30 weeks", False)]
)
def test_agreement(fresh, same):
    assert agree("30 days", fresh) == same


def test_metrics_hold_no_user_text(open_cache):
    cache = open_cache(meter_provider=MeterProvider([reader := InMemoryMetricReader()]))
    for question in (QUESTION, QUESTION, REWORDED):
        cache.answer(question, search, llm, scope=Scope(tenant="lighting", knowledge_version="v7"))
    data = reader.get_metrics_data()
    points = {metric.name: metric.data.data_points for metric in data.resource_metrics[0].scope_metrics[0].metrics}
    exact = {"outcome": "hit", "hit": True, "similarity": "exact", "age": "<1m", "knowledge_version": "v7"}
    assert exact in [point.attributes for point in points["groundedcache.lookups"]]
    assert sum(point.count for point in points["groundedcache.lookup.duration"]) == 3
    assert not any(text in data.to_json() for text in ("lamp", "lighting"))


def test_the_import_is_light():
    code = "import sys, groundedcache; groundedcache.GroundedCache(); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert not loaded & {"hydra", "pandas", "matplotlib", "onnxruntime", "ctranslate2", "torch", "openai", "redis"}
