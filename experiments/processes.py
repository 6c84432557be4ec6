"""A server in a process of its own, on loopback."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from groundedcache.errors import GroundedCacheError, InputError

HOST = "127.0.0.1"
_STOP_S = 15


def free_port(wanted: int = 0) -> int:
    try:
        with socket.create_server((HOST, wanted)) as listener:
            return listener.getsockname()[1]
    except (OSError, OverflowError) as error:
        raise InputError(f"Port {wanted} cannot be used ({error}). Stop what runs there, or name another.") from error


@contextmanager
def server_process(
    command: Sequence[str], port: int, probe: str, log: Path, environment: Mapping[str, str] | None, patience: float
) -> Iterator["subprocess.Popen[bytes]"]:
    """Yields once a GET of `probe` gives 200. At the end it stops the server, and all that the server started."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--host", HOST, "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=environment,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + patience
        while not _answers(port, probe):
            if process.poll() is not None or time.monotonic() > deadline:
                said = log.read_text(errors="replace")[-3000:]
                raise GroundedCacheError(f"The server did not start. Its log, {log}, ends:\n{said}")
            time.sleep(0.1)
        yield process
    finally:
        try:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_S)
        finally:  # also after a second Ctrl-C
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _answers(port: int, probe: str) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=5)) as connection:
        connection.request("GET", probe)
        return connection.getresponse().status == 200
    return False
