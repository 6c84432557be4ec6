"""`groundedcache vllm`, with stand-ins for nvidia-smi and for the server, which replays recorded replies."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from groundedcache.errors import InputError
from groundedcache.experiments import vllm
from groundedcache.experiments.processes import free_port
from tests.runner.vllm_server import MODEL, RecordedServer

ROOT = Path(__file__).parents[2]
SERVER = f"""#!{sys.executable}
import json, os, subprocess, sys, time
sys.path.insert(0, {str(ROOT)!r})
from tests.runner.vllm_server import RecordedServer

worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open("started.json", "w") as file:
    json.dump({{"pids": [os.getpid(), worker.pid], "argv": sys.argv, "environment": dict(os.environ)}}, file)
if "--fail" in sys.argv:
    sys.exit("CUDA out of memory")
if "--hang" in sys.argv:
    time.sleep(600)
RecordedServer(int(sys.argv[-1])).serve_forever()
"""


def executable(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def gpu(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda said, status=0: executable(tmp_path / "nvidia-smi", f"#!/bin/sh\necho '{said}'\nexit {status}\n")


@pytest.fixture
def start(tmp_path):
    def started(*words, port=None):
        command = [str(Path(sys.executable).with_name("groundedcache")), "vllm", *words, "--cpu", "--model", MODEL]
        command += ["--python", executable(tmp_path / "python", SERVER), "--port", str(port or free_port())]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"VLLM_PORT": "1"}, **pipes)

    return started


def server_that_has_gone(folder):
    server = json.loads((folder / "started.json").read_text())
    left = [process for process in psutil.process_iter() if process.pid in server["pids"]]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(left, 2)[1])
    return server


@pytest.mark.parametrize(
    ("said", "status", "message"),
    [
        ("NVIDIA A10G, 550.54.15, 22500, 23028", 0, "driver is 550.54.15, and vLLM needs 580"),
        ("Tesla T4, 580.65.06, 15000, 15360", 0, "Tesla T4 has 14.6 of 15.0 GiB free, .* needs about 18"),
        ("NVIDIA H100, 580.65.06, 2048, 81559", 0, "2.0 of 79.6 GiB free"),
        ("No devices were found", 6, "No devices were found"),
    ],
)
def test_a_gpu_that_will_not_do_is_refused_with_the_cause(gpu, said, status, message):
    gpu(said, status)
    with pytest.raises(InputError, match=message):
        vllm.check_gpu(vllm.PAPER_MODEL)


def test_a_gpu_that_will_do_is_named(gpu):
    with pytest.raises(InputError, match=r"No NVIDIA driver.*make reproduce"):
        vllm.check_gpu(vllm.PAPER_MODEL)
    gpu("NVIDIA L4, 580.65.06, 22500, 23034")
    assert vllm.check_gpu(vllm.PAPER_MODEL) == "NVIDIA L4, driver 580.65.06"
    gpu("Tesla T4, 590.1, 15000, 15360")
    assert vllm.check_gpu(MODEL) == "Tesla T4, driver 590.1"


def test_the_grid_runs_on_a_quiet_server_that_is_stopped_after_it(start, tmp_path):
    command = start("reproduce", "dataset=helpdesk", "regime=exact_repeat", "router=naive", "n=3", "out=run", "memo=m")
    said, _ = command.communicate(timeout=120)
    assert command.returncode == 0, said
    assert MODEL in (tmp_path / "run/tables/paper_helpdesk_latency.md").read_text()
    server = server_that_has_gone(tmp_path)
    assert (server["environment"]["VLLM_NO_USAGE_STATS"], server["environment"]["VLLM_HOST_IP"]) == ("1", "127.0.0.1")
    assert "VLLM_PORT" not in server["environment"]
    assert server["argv"][-4:-2] == ["--host", "127.0.0.1"]


@pytest.mark.parametrize(("ending", "options"), [(signal.SIGINT, "--hang"), (signal.SIGINT, ""), (signal.SIGTERM, "")])
def test_an_interruption_stops_the_server_and_its_workers(start, tmp_path, ending, options):
    command = start("serve", f"--options={options}")
    while not (options or command.stdout.readline().startswith("Ready")):
        assert command.poll() is None
    while not ((tmp_path / "started.json").exists() and (tmp_path / "started.json").stat().st_size):
        time.sleep(0.05)
    command.send_signal(ending)
    command.communicate(timeout=30)
    assert command.returncode == 130
    server_that_has_gone(tmp_path)


def test_a_server_that_fails_shows_the_end_of_its_log(start, tmp_path):
    assert "CUDA out of memory" in start("serve", "--options=--fail").communicate(timeout=30)[0]
    server_that_has_gone(tmp_path)


def test_a_taken_port_or_a_wrong_setting_is_refused_before_the_server_starts(start, tmp_path):
    with RecordedServer() as other:
        assert "name another" in start("serve", port=other.server_port).communicate(timeout=30)[0]
    assert "seeed" in start("reproduce", "seeed=1").communicate(timeout=60)[0]
    assert not (tmp_path / "started.json").exists()
