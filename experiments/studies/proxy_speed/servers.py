"""The servers that the proxy's benchmark times: each is a process with one worker, on loopback."""

import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import yaml

from groundedcache.errors import GroundedCacheError
from groundedcache.experiments.processes import HOST, free_port, server_process
from groundedcache.experiments.studies.proxy_speed.upstream import SLOW_MODEL, StandInUpstream
from groundedcache.experiments.studies.redis_server import RedisServer

MODEL = "stand-in"
KEY = f"sk-{secrets.token_hex(24)}"
"""LiteLLM does not start without a strong key of its own."""

_START_S = 180
_OUR_COMMAND = "import sys; from groundedcache.experiments.cli import main; sys.exit(main())"
# All of LiteLLM's environment, so that it finds no licence to check, database, provider's key or .env file.
_LITELLM_ENVIRONMENT = {
    "PATH": os.defpath,
    "LITELLM_MODE": "PRODUCTION",
    "LITELLM_LOG": "ERROR",
    "LITELLM_TELEMETRY_DISABLED": "True",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
    "HF_HUB_OFFLINE": "1",
}


class ServerProcess(NamedTuple):
    url: str
    pid: int

    def resident_mib(self) -> float:
        return psutil.Process(self.pid).memory_info().rss / 2**20


class LoopbackServers(ExitStack):
    """Each method returns once its server answers. All are stopped at the end of the context."""

    def upstream(self) -> ServerProcess:
        app = f"{StandInUpstream.__module__}:{StandInUpstream.__name__}"
        options = ["--factory", "--lifespan=off", "--no-access-log", "--timeout-keep-alive=75", "--workers=1"]
        return self._start([sys.executable, "-m", "uvicorn", app, *options], "/")

    def ours(self, upstream: ServerProcess, store: str, *options: str) -> ServerProcess:
        if store != "memory":
            options += ("--store", self._redis().url if store == "redis" else str(self._folder() / "answers.db"))
        command = [sys.executable, "-c", _OUR_COMMAND, "proxy", "--upstream", upstream.url, *options]
        return self._start(command, "/health")

    def litellm(self, upstream: ServerProcess, store: str, executable: Path) -> ServerProcess:
        cache = {"type": "redis", "host": HOST, "port": self._redis().port} if store == "redis" else {"type": "local"}
        config = self._folder() / "config.yaml"
        config.write_text(yaml.safe_dump(_litellm_config(upstream.url, cache)))
        command = [str(executable), "--config", str(config), "--num_workers", "1", "--keepalive_timeout", "75"]
        return self._start(command, "/health/liveliness", _LITELLM_ENVIRONMENT | {"HOME": str(config.parent)})

    def _folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory()))

    def _redis(self) -> RedisServer:
        return self.enter_context(RedisServer(self._folder()))

    def _start(self, command: Sequence[str], probe: str, environment: Mapping[str, str] | None = None) -> ServerProcess:
        port, log = free_port(), self._folder() / "server.log"
        process = self.enter_context(server_process(command, port, probe, log, environment, _START_S))
        return ServerProcess(f"http://{HOST}:{port}", process.pid)


def litellm_version(executable: Path) -> str:
    said = subprocess.run([executable, "--version"], env=_LITELLM_ENVIRONMENT, capture_output=True, text=True)
    if said.returncode or "LiteLLM" not in said.stdout:
        raise GroundedCacheError(f"{executable} gave no version of LiteLLM. {said.stderr[-2000:]}")
    return said.stdout.split()[-1]


def _litellm_config(upstream: str, cache: dict[str, Any]) -> dict[str, Any]:
    deployment = {"api_base": f"{upstream}/v1", "api_key": KEY}
    return {
        "model_list": [
            {"model_name": name, "litellm_params": {"model": f"openai/{name}", **deployment}}
            for name in (MODEL, SLOW_MODEL)
        ],
        "litellm_settings": {
            "cache": True,
            "cache_params": cache,
            "telemetry": False,  # for releases before LITELLM_TELEMETRY_DISABLED
            "disable_hf_tokenizer_download": True,
            "turn_off_message_logging": True,
        },
        "general_settings": {
            "master_key": KEY,
            "disable_model_info_refresh": True,
            "disable_spend_logs": True,
            "disable_spend_updates": True,
            "disable_error_logs": True,
        },
    }
