import json
import socket

import pytest

from groundedcache import Evidence
from groundedcache.errors import InputError, ModelError
from groundedcache.models.generators import Extractive, Local, PromptTooLongError
from groundedcache.models.generators_vllm import Server
from groundedcache.rag.prompts import Prompt
from tests.runner.vllm_server import CHAT_ANSWER, MODEL, REPLIES

EVIDENCE = (Evidence("returns", "We sell lamps. Returns are accepted for 30 days.", "7"),)
PROMPT = Prompt("For how many days are returns accepted?", EVIDENCE)
EVENTS = REPLIES["chat_stream"]["body"].split("\n\n")
BROKEN_OFF = REPLIES["chat_stream"] | {"body": "\n\n".join(EVENTS[:3]) + "\n\n"}
ERROR_EVENT = BROKEN_OFF | {"body": BROKEN_OFF["body"] + 'data: {"error": {"message": "died"}}\n\ndata: [DONE]\n\n'}


def test_extractive_copies_the_best_sentence():
    assert Extractive().generate(PROMPT).text == "Returns are accepted for 30 days."


def test_local_answers_and_knows_its_limits():
    local = Local()
    assert "30" in local.generate(PROMPT).text
    assert not local.fits(Prompt("word " * 600, EVIDENCE))
    assert local.reads("Wie groß ist die Lampe?")
    assert not local.reads("黑豹队的防守丢了多少分？")


@pytest.mark.parametrize("suffix", ["", "/", "/v1", "/v1/"])
def test_chat_reports_tokens_and_the_prefix_cache(vllm_server, monkeypatch, suffix):
    monkeypatch.setenv("VLLM_BASE_URL", vllm_server.url + suffix)
    server = Server()
    cold, warm = server.generate(PROMPT, "salt"), server.generate(PROMPT, "salt")
    assert (server.model, *cold[:5], warm.cached_tokens) == (MODEL, CHAT_ANSWER, "stop", 220, 11, 0, 128)
    assert cold.ttft_s > 0
    assert vllm_server.calls[0]["cache_salt"] == "salt"


def test_the_papers_prompt_goes_raw(vllm_server):
    made = Server().generate(Prompt(PROMPT.question, EVIDENCE, chat=False, max_tokens=128))
    [call] = vllm_server.calls
    assert (made.text, made.finish_reason) == ("accepted for 30", "length")
    assert "[returns#0, version 7]" in call["prompt"]
    assert (call["temperature"], call["max_tokens"], "stop" in call) == (0, 128, False)


def test_other_servers_get_no_vllm_fields(vllm_server):
    vllm_server.replies["models"] = REPLIES["models"] | {"body": REPLIES["models"]["body"].replace('"vllm"', '"other"')}
    Server().generate(PROMPT, "salt")
    assert not {"cache_salt", "repetition_penalty"} & vllm_server.calls[0].keys()


@pytest.mark.parametrize("failure", [BROKEN_OFF, ERROR_EVENT, REPLIES["not_found"] | {"status": 503}])
def test_a_failed_call_is_retried_and_never_an_answer(vllm_server, failure):
    vllm_server.script = [failure, None, failure]
    assert Server(retries=1).generate(PROMPT).text == CHAT_ANSWER
    with pytest.raises(ModelError, match="gave no answer"):
        Server(retries=0).generate(PROMPT)


@pytest.mark.parametrize(
    ("reply", "error", "cause"),
    [
        ("too_long", PromptTooLongError, "2048 tokens"),
        ("unknown_model", ModelError, "does not exist"),
        ("not_found", ModelError, "404"),
        ("unauthorized", ModelError, "VLLM_API_KEY"),
    ],
)
def test_a_refusal_is_final(vllm_server, reply, error, cause):
    vllm_server.script = [REPLIES[reply]]
    with pytest.raises(error, match=cause):
        Server().generate(PROMPT)
    assert len(vllm_server.calls) == 1


def test_the_model_must_be_on_the_servers_list(vllm_server, monkeypatch):
    monkeypatch.setenv("VLLM_MODEL", "Qwen/Qwen2.5-7B-Instruct")
    with pytest.raises(InputError, match=MODEL):
        Server()


def test_an_echoed_key_is_hidden(vllm_server, monkeypatch):
    monkeypatch.setenv("VLLM_API_KEY", "sesame")
    vllm_server.replies["models"] = REPLIES["unauthorized"] | {
        "body": json.dumps({"error": {"message": "Bad key sesame"}})
    }
    with pytest.raises(ModelError, match=r"Bad key \[key\]"):
        Server()


def test_a_server_that_is_down_is_an_error(monkeypatch):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        monkeypatch.setenv("VLLM_BASE_URL", f"http://127.0.0.1:{unserved.getsockname()[1]}")
        with pytest.raises(ModelError, match="VLLM_BASE_URL"):
            Server()
