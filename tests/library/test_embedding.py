"""When the embedder is called, and with which questions."""

import asyncio
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from groundedcache import Scope
from tests.library.shop import ANSWER, QUESTION, RETURNS, REWORDED, Spy, llm, search


class Gated(Spy):
    name = "gated"

    def __init__(self):
        super().__init__()
        self.open, self.batches = threading.Event(), []
        self.open.set()

    def encode(self, texts):
        self.batches.append(len(texts))
        assert self.open.wait(30)
        if "poison" in texts:
            raise ValueError("not this one")
        return super().encode(texts)


def test_with_nothing_to_compare_the_question_is_embedded_while_the_answer_is_made(open_cache, location):
    cache, other = open_cache(location, embedder=(embedder := Gated())), Scope(tenant="other")
    cache.store(QUESTION, ANSWER, RETURNS)
    embedder.open.clear()

    def generate(question, evidence):
        embedder.open.set()
        return ANSWER

    first = cache.answer(QUESTION, search, generate, scope=other)
    assert (first.reason, first.declined) == ("no_candidate", None)
    assert cache.answer(REWORDED, search, llm, scope=other).hit
    assert embedder.texts == [QUESTION, QUESTION, REWORDED]


def test_a_program_may_end_while_a_question_is_being_embedded():
    program = f"""
import time
from groundedcache import GroundedCache, Scope
cache = GroundedCache(timeout=60)
cache.lookup("Is it loaded?", [])
cache.lookup({"Why is that so? " * 50!r}, [], scope=Scope(tenant="other"))
time.sleep(0.003)
"""
    assert [subprocess.run([sys.executable, "-c", program]).returncode for _ in range(3)] == [0] * 3


def waiting_together(cache, embedder, questions):
    embedder.open.clear()
    with ThreadPoolExecutor(len(questions)) as pool:
        lookups = [pool.submit(cache.lookup, questions[0], RETURNS)]
        while len(embedder.batches) < 2:
            time.sleep(0.01)
        lookups += [pool.submit(cache.lookup, question, RETURNS) for question in questions[1:]]
        while len(cache._parts.vectors._waiting) < len(questions) - 1:
            time.sleep(0.01)
        embedder.open.set()
    return [lookup.result() for lookup in lookups]


def test_questions_that_wait_are_embedded_in_one_call_and_each_gets_its_own_vector(open_cache):
    cache = open_cache(embedder=(embedder := Gated()))
    cache.store(QUESTION, ANSWER, RETURNS)
    results = waiting_together(cache, embedder, ["Who won the cup?", "Is rye a grain?", REWORDED, "Where is Peru?"])
    assert [result.tier or result.reason for result in results] == [*["no_candidate"] * 2, "similar", "no_candidate"]
    assert embedder.batches == [1, 1, 3]


def test_a_question_that_fails_the_embedder_fails_no_other(open_cache):
    cache = open_cache(embedder=(embedder := Gated()))
    cache.store(QUESTION, ANSWER, RETURNS)
    results = waiting_together(cache, embedder, ["Who won the cup?", "poison", REWORDED])
    assert [result.tier or result.reason for result in results] == ["no_candidate", "embedder_error", "similar"]


def test_a_task_that_only_hits_leaves_the_loop_to_others(open_cache, location):
    cache = open_cache(location)
    cache.store(QUESTION, ANSWER, RETURNS)

    async def hits_until_another_task_runs():
        other = asyncio.create_task(asyncio.sleep(0))
        return [(await cache.alookup(QUESTION, RETURNS)).hit for _ in range(100) if not other.done()]

    cache.lookup(QUESTION, RETURNS)
    assert asyncio.run(hits_until_another_task_runs()) in ([True], [True] * 2, [True] * 3)
