from fastapi.testclient import TestClient

from examples.server import create_app
from tests.runner.vllm_server import CHAT_ANSWER, MODEL


def test_the_second_customer_is_served_from_the_cache(vllm_server, monkeypatch, tmp_path):
    settings = {"OPENAI_BASE_URL": f"{vllm_server.url}/v1", "OPENAI_API_KEY": "none", "MODEL": MODEL}
    for name, value in {**settings, "CACHE": str(tmp_path / "answers.db")}.items():
        monkeypatch.setenv(name, value)
    with TestClient(create_app()) as client:
        replies = [client.post("/ask", json={"question": "How long are returns accepted?"}).json() for _ in range(2)]
    assert [(reply["answer"], reply["cached"]) for reply in replies] == [(CHAT_ANSWER, False), (CHAT_ANSWER, True)]
    assert len(vllm_server.calls) == 1
