"""Passing through, administration, and staying up."""

import asyncio
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import openai
import pytest
from prometheus_client.parser import text_string_to_metric_families

from groundedcache.experiments.cli import main
from tests.proxy.conftest import ADMIN, MODEL, QUESTION, REWORDED, SYSTEM, ask, client_of, command, outcome, until

STREAM = {"model": MODEL, "messages": [{"role": "user", "content": QUESTION}], "stream": True}


def administer(url, action, **body):
    return httpx.post(f"{url}/groundedcache/{action}", json=body, headers=ADMIN)


@pytest.mark.parametrize(("base", "seen"), [("", "/v1"), ("/v1/", "/v1"), ("/v1beta/openai", "/v1beta/openai")])
def test_other_paths_pass_unchanged(start, echo, base, seen):
    url = start(echo.url + base)
    headers = {"authorization": "Bearer k", "x-theirs": "1"}
    for _ in range(2):
        reply = httpx.put(f"{url}/v1/files/a%2Fb?x=%20y", content=b"\xff\x00abc", headers=headers)
    assert (reply.status_code, reply.content, reply.headers["x-mine"]) == (201, b"cba\x00\xff", "yes")
    last = echo.seen[-1]
    assert (last.method, last.path, last.query) == ("PUT", f"{seen}/files/a%2Fb", "x=%20y")
    assert [last.header(name) for name in (*headers, "cookie")] == [*headers.values(), ""]


def test_a_dead_or_silent_upstream_is_an_error_in_openais_form(start, echo):
    with pytest.raises(openai.APIError, match="did not answer in time"):
        ask(start(echo.url, upstream_timeout=0.2), stream=True)
    with command("--upstream", echo.url) as (stopped, _):
        pass
    with pytest.raises(openai.InternalServerError, match="upstream failed"):
        ask(start(stopped))


@pytest.mark.parametrize("content", [b"x" * 2000, iter([b"x" * 600] * 2)], ids=["announced", "chunked"])
def test_a_large_body_is_refused(start, echo, content):
    reply = httpx.post(f"{start(echo.url, max_body=1000)}/v1/chat/completions", content=content)
    assert (reply.status_code, echo.seen) == (413, [])


def test_a_client_that_leaves_stops_the_generation_and_stores_nothing(start, echo):
    url = start(echo.url)
    with client_of(url).chat.completions.create(**STREAM) as stream:
        next(iter(stream))
    assert echo.hung_up.wait(30)
    echo.gate.set()
    assert [outcome(url, before=(), stream=True) for _ in range(2)] == ["miss", "hit"]


def test_identical_requests_generate_once(start, echo):
    url = start(echo.url)
    with ThreadPoolExecutor(8) as pool:
        replies = [pool.submit(outcome, url, stream=True) for _ in range(8)]
        until(lambda: echo.seen)
        echo.gate.set()
    assert (sorted(reply.result() for reply in replies), len(echo.seen)) == (["hit"] * 7 + ["miss"], 1)


def test_requests_pass_while_the_store_is_down(start, start_redis):
    url = start(store=(redis := start_redis()).url)
    ask(url)
    redis.kill()
    assert ask(url)[:2] == ask(url, stream=True)[:2] == ("miss", "store_unavailable")
    assert outcome(url, extra_headers={"cache-control": "no-cache"}) == "miss"
    assert httpx.get(f"{url}/health").json() == {"status": "ok", "store": "down"}
    assert administer(url, "invalidate", source="returns").status_code == 503


@pytest.mark.parametrize("action", ["stats", "invalidate", "forget", "report", "other"])
def test_administration_needs_its_own_token(start, echo, action):
    path = f"/groundedcache/{action}"
    assert httpx.post(start(echo.url) + path, headers={"authorization": "Bearer key-a"}).status_code == 401
    assert httpx.post(start(echo.url, admin_token="") + path, headers={"authorization": "Bearer"}).status_code == 403
    assert echo.seen == []


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("invalidate", {"source": "returns"}),
        ("forget", {"source": "returns", "api_key": "key-a"}),
        ("forget", {"conversation": "c1"}),
        ("forget", {"api_key": "key-a"}),
    ],
)
def test_answers_are_erased(url, action, body):
    options = {"extra_body": {"documents": [{"source": "returns", "text": SYSTEM["content"]}]}}
    ask(url, **options, extra_headers={"x-groundedcache-conversation": "c1"})
    assert administer(url, action, **{name: f"not {value}" for name, value in body.items()}).json() == {"removed": 0}
    assert administer(url, action, **body).json() == {"removed": 1}
    assert outcome(url, **options) == "miss"


@pytest.mark.parametrize("asked", [[QUESTION], [QUESTION, REWORDED]], ids=["miss", "hit"])
def test_a_reported_answer_is_not_served_again(url, asked):
    _, _, text, headers = [ask(url, question, stream=True) for question in asked][-1]
    assert administer(url, "report", id=headers["x-groundedcache-id"], answer=text).is_success
    assert [outcome(url, question) for question in asked] == ["miss"] * len(asked)


@pytest.mark.parametrize(
    ("action", "body"),
    [("forget", {}), ("forget", {"user": "a"}), ("invalidate", {"source": 1}), ("report", {"id": "x"})],
)
def test_a_wrong_body_is_named(url, action, body):
    assert administer(url, action, **body).json()["error"]["code"] == "invalid_request"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--upstream", "localhost:8000"], "--upstream must be a URL"),
        (["--upstream", "http://kim:secret@127.0.0.1"], "no query or password"),
        (["--workers", "2"], "need a store"),
        (["--port", "0"], "--port"),
        (["--retrieve", "nowhere:search"], "No module named 'nowhere'"),
        (["--retrieve", "json"], "must name a function"),
        (["--policy", "best"], "No policy"),
        (["--price", "cheap"], "--price"),
    ],
)
def test_wrong_options_are_named(capsys, words, message):
    assert main(["proxy", "--upstream", "http://127.0.0.1", *words]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_workers_share_answers_and_savings_and_keep_no_key(echo, tmp_path, request, kind, capsys):
    store = request.getfixturevalue("redis_url") if kind == "redis" else str(tmp_path / "answers.db")
    words = ["--upstream", echo.url, "--store", store, "--workers", "2", "--price", "1,10"]

    async def crowd(url):
        async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="secret-key", max_retries=0) as client:
            questions = [f"What does a table for {number % 10} cost?" for number in range(200)]
            calls = (
                client.chat.completions.create(model="m", messages=[{"role": "user", "content": q}]) for q in questions
            )
            return questions, [reply.choices[0].message.content for reply in await asyncio.gather(*calls)]

    def stats():
        return httpx.get(f"{url}/groundedcache/stats", headers=ADMIN).json()

    with (tmp_path / "log").open("w") as log, command(*words, stdout=log, stderr=log) as (url, _):
        questions, answers = asyncio.run(crowd(url))
        assert answers == list(map(echo.answer, questions))
        until(lambda: sum(stats()["lookups"].values()) == 200)
        saved = 200 - sum(exchange.method == "POST" for exchange in echo.seen)  # the others check the key
        assert (stats()["tokens_saved"], stats()["money_saved"]) == (110 * saved, pytest.approx(200e-6 * saved))
        metrics = {each.name: each for each in text_string_to_metric_families(httpx.get(f"{url}/metrics").text)}
        assert metrics["groundedcache_generations_saved"].samples[0].value == saved > 0
    assert main(["cache", "stats", store]) == 0
    assert json.loads(capsys.readouterr().out)["generations_saved"] == saved
    assert not any(b"secret-key" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize("finishes", [True, False])
def test_a_stream_ends_cleanly_at_shutdown(echo, finishes):
    words = ["--upstream", echo.url, "--grace", "30" if finishes else "1"]
    with command(*words, stderr=subprocess.PIPE) as (url, process):
        with httpx.stream("POST", f"{url}/v1/chat/completions", json=STREAM, timeout=60) as reply:
            lines = filter(None, reply.iter_lines())
            next(lines)
            process.terminate()
            assert any(b"Shutting down" in line for line in process.stderr)
            if finishes:
                echo.gate.set()
            *_, last = lines
        assert ("[DONE]" if finishes else "The proxy is shutting down.") in last
        assert b"Traceback" not in process.stderr.read()
