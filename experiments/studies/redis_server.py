"""Throwaway Redis servers on loopback, for studies and tests."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from groundedcache.errors import GroundedCacheError, import_extra
from groundedcache.experiments.processes import HOST, free_port

DURABLE = {"appendonly": "yes", "appendfsync": "always"}
CLUSTER_SLOTS = 16384


class RedisServer:
    """`redis-server` from PATH on a free port, with its files in `folder`. Settings are redis.conf lines."""

    def __init__(self, folder: Path, settings: dict[str, str] | None = None) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}/0"
        self.settings = {"bind": HOST, "port": str(self.port), "save": '""', "logfile": "redis.log"} | (settings or {})
        password = self.settings.get("requirepass")
        self.client: Any = import_extra("redis", "redis").Redis(HOST, self.port, password=password, retry=None)

    def start(self) -> None:
        """Start the server, or start it again on the same port and files, and wait until it has loaded them."""
        if not shutil.which("redis-server"):
            raise GroundedCacheError("redis-server is not on PATH. docs/redis.md says how to install it.")
        (self.folder / "redis.conf").write_text("".join(f"{name} {value}\n" for name, value in self.settings.items()))
        self.process = subprocess.Popen(["redis-server", "redis.conf"], cwd=self.folder)
        failure = f"Redis did not start: see {self.folder / 'redis.log'}"
        try:
            _wait_for(lambda: self.process.poll() is not None or self.client.ping(), failure)
            if self.process.returncode is not None:
                raise GroundedCacheError(failure)
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """As `kill -9`: the server gets no chance to save."""
        self.process.kill()
        self.process.wait()
        self.client.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()


@contextmanager
def redis_cluster(folder: Path, nodes: int = 3) -> Iterator[list[RedisServer]]:
    """A cluster of primaries that share the slots evenly."""
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                RedisServer(folder / str(node), {"cluster-enabled": "yes", "cluster-port": str(free_port())})
            )
            for node in range(nodes)
        ]
        for node, server in enumerate(servers):
            first, last = node * CLUSTER_SLOTS // nodes, (node + 1) * CLUSTER_SLOTS // nodes - 1
            server.client.execute_command("CLUSTER", "ADDSLOTSRANGE", first, last)
            server.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", node + 1)
        for server in servers[1:]:
            servers[0].client.execute_command("CLUSTER", "MEET", HOST, server.port, server.settings["cluster-port"])
        _wait_for(
            lambda: all(server.client.cluster("INFO")["cluster_state"] == "ok" for server in servers),
            f"The Redis cluster did not form: see the logs in {folder}",
        )
        yield servers


def _wait_for(ready: Callable[[], bool], failure: str, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(import_extra("redis", "redis").ConnectionError):
            if ready():
                return
        time.sleep(0.02)
    raise GroundedCacheError(failure)
