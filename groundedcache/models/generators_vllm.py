"""A generator on vLLM, or on any other OpenAI-compatible server."""

import os
import time
from typing import Any

import openai

from groundedcache.errors import InputError, ModelError
from groundedcache.models.generators import Generation, Generator, PromptTooLongError
from groundedcache.primitives.hashing import digest
from groundedcache.rag.prompts import Prompt

_FINAL = (400, 401, 403, 404, 405, 413, 422)  # asking again cannot help


class Server(Generator):
    """Reads VLLM_BASE_URL, VLLM_MODEL and VLLM_API_KEY from the environment, which keeps them out of every config."""

    deterministic = False
    streams = True

    def __init__(
        self,
        model: str | None = None,
        temperature: float = 0.0,
        retries: int = 3,
        timeout_s: float = 120.0,
        prefix: str = "VLLM",
    ) -> None:
        """`prefix` begins the names of its three variables."""
        self._prefix, url = prefix, os.environ.get(f"{prefix}_BASE_URL", "").strip().rstrip("/")
        if not url.startswith(("http://", "https://")):
            raise InputError(f"Set {prefix}_BASE_URL to a server, such as http://127.0.0.1:8000. Try `make serve`.")
        self._key = os.environ.get(f"{prefix}_API_KEY", "").strip()
        self._temperature, self._retries = temperature, retries
        # Without a key of its own the client would send OPENAI_API_KEY to this server.
        self.client = openai.OpenAI(base_url=url, api_key=self._key or "none", max_retries=0, timeout=timeout_s)
        if "v1" not in self.client.base_url.path:
            self.client.base_url = f"{url}/v1"
        try:
            owners = {model.id: model.owned_by for model in self.client.models.list(timeout=5).data or ()}
        except (openai.OpenAIError, AttributeError, ValueError) as error:  # the last two: a reply that is no list
            raise ModelError(self._describe("did not list its models", error)) from None
        self.model = _chosen(list(owners), model, f"{prefix}_MODEL")
        self._is_vllm = owners[self.model] == "vllm"

    @property
    def identity(self) -> str:
        return f"{self.model} at temperature {self._temperature} on server {digest(str(self.client.base_url))[:8]}"

    def generate(self, prompt: Prompt, salt: str = "") -> Generation:
        attempt = 0
        while True:
            try:
                return self._stream(prompt, salt)
            except Exception as error:  # a broken stream raises the HTTP library's errors, not the client's
                status = getattr(error, "status_code", None)
                if status == 400 and "context length" in str(error):
                    raise PromptTooLongError(self._describe("refused a prompt past its window", error)) from None
                if status in _FINAL or attempt == self._retries:
                    raise ModelError(self._describe("gave no answer", error)) from None
                time.sleep(0.5 * 2**attempt)
                attempt += 1

    def _request(self, prompt: Prompt, salt: str) -> Any:
        # Sampling is spelt out, because the model's own generation config fills in whatever is left open.
        only_vllm = {"repetition_penalty": 1.0, **({"cache_salt": salt} if salt else {})}
        endpoint: Any = self.client.chat.completions if prompt.chat else self.client.completions
        options: dict[str, Any] = {
            "model": self.model,
            "temperature": self._temperature,
            "top_p": 1.0,
            "max_tokens": prompt.max_tokens,
            "stream": True,
            "stream_options": {"include_usage": True},
            "extra_body": only_vllm if self._is_vllm else None,
            **({"messages": prompt.messages} if prompt.chat else {"prompt": prompt.text}),
        }
        return endpoint.create(**options)

    def _stream(self, prompt: Prompt, salt: str) -> Generation:
        text, finish_reason, usage, ttft_s = "", None, None, None
        start = time.perf_counter()
        with self._request(prompt, salt) as stream:
            for event in stream:
                usage = event.usage or usage
                for choice in event.choices or ():
                    text += (choice.delta.content if prompt.chat else choice.text) or ""
                    finish_reason = choice.finish_reason or finish_reason
                if (text or finish_reason) and ttft_s is None:
                    ttft_s = time.perf_counter() - start
        if finish_reason in (None, "abort", "error"):
            raise ModelError("the stream ended before the answer did")
        if usage is None:
            return Generation(text.strip(), finish_reason, ttft_s=ttft_s)
        cached = usage.prompt_tokens_details.cached_tokens if usage.prompt_tokens_details else None
        return Generation(text.strip(), finish_reason, usage.prompt_tokens, usage.completion_tokens, cached, ttft_s)

    def _describe(self, problem: str, error: Exception) -> str:
        cause = str(error).replace(self._key, "[key]") if self._key else str(error)  # some servers echo the key
        hint = f" Check {self._prefix}_API_KEY." if getattr(error, "status_code", None) in (401, 403) else ""
        host = self.client.base_url.netloc.decode()
        return f"The server at {self._prefix}_BASE_URL ({host}) {problem}: {cause[:400]}{hint}"


def _chosen(served: list[str], given: str | None, variable: str) -> str:
    """The model that was given, or that the variable names, or else the server's only one."""
    named = str(given or os.environ.get(variable, "")).strip()
    if named in served or (not named and len(served) == 1):
        return named or served[0]
    problem = f"{'model' if given else variable}={named} is not served" if named else f"Set {variable}"
    raise InputError(f"{problem}. The server has: {', '.join(served[:20]) or 'no model'}.")
