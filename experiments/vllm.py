"""Check that this machine can run vLLM, and run it on loopback."""

import csv
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from groundedcache.errors import InputError
from groundedcache.experiments.processes import HOST, free_port, server_process

PAPER_MODEL = "Qwen/Qwen2.5-7B-Instruct"
PAPER_MODEL_GIB = 18
"""An estimate: 14.2 GiB of weights, and room to work in."""
OLDEST_DRIVER = 580
"""The pinned vLLM is built for CUDA 13."""

_START_S = 7200  # the first start downloads the model
_SERVER = "vllm.entrypoints.openai.api_server"  # `vllm serve` fails in the build for the CPU
_OPTIONS = ("--enable-prefix-caching", "--enable-prompt-tokens-details", "--generation-config", "vllm")
_NO_CALLS_OUT = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    # Or vLLM finds its own address by opening a socket to a public one, and its workers listen on the network.
    "VLLM_HOST_IP": HOST,
    "GLOO_SOCKET_IFNAME": "lo",
}
_WITHOUT_A_GPU = "`make reproduce` runs the same grid on the CPU, or on the server at VLLM_BASE_URL."


def check_gpu(model: str) -> str:
    """Describe the card that vLLM will take, or raise what is wrong with it."""
    card = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0]
    query = [
        f"--id={card}",
        "--query-gpu=name,driver_version,memory.free,memory.total",
        "--format=csv,noheader,nounits",
    ]
    if not shutil.which("nvidia-smi"):
        raise InputError(f"No NVIDIA driver was found: nvidia-smi is not on PATH. {_WITHOUT_A_GPU}")
    said = subprocess.run(["nvidia-smi", *query], capture_output=True, text=True)
    if said.returncode:
        cause = (said.stdout + said.stderr).strip()
        raise InputError(f"nvidia-smi cannot use GPU {card!r}: {cause}\n{_WITHOUT_A_GPU}")
    name, driver, free, total = next(csv.reader(said.stdout.splitlines(), skipinitialspace=True))
    if int(driver.partition(".")[0]) < OLDEST_DRIVER:
        raise InputError(f"The NVIDIA driver is {driver}, and vLLM needs {OLDEST_DRIVER} or later, for CUDA 13.")
    # A card that shares the machine's memory reports none.
    if model == PAPER_MODEL and free.isdecimal() and int(free) < PAPER_MODEL_GIB * 1024:
        raise InputError(
            f"{name} has {int(free) / 1024:.1f} of {int(total) / 1024:.1f} GiB free, and {model} needs about "
            f"{PAPER_MODEL_GIB}. Choose another card with CUDA_VISIBLE_DEVICES, or a smaller model with VLLM_MODEL."
        )
    return f"{name}, driver {driver}"


def running(
    python: str, model: str, port: int, options: Sequence[str], log: Path
) -> AbstractContextManager["subprocess.Popen[bytes]"]:
    if (found := shutil.which(python)) is None:
        raise InputError(f"{python} is not an executable. `make reproduce-qwen` installs vLLM.")
    # vLLM would take VLLM_PORT for its workers' own connections. It calls tools that lie beside it.
    environment = {name: value for name, value in os.environ.items() if name != "VLLM_PORT"} | _NO_CALLS_OUT
    environment["PATH"] = os.pathsep.join((str(Path(found).absolute().parent), os.environ.get("PATH", os.defpath)))
    log.parent.mkdir(parents=True, exist_ok=True)
    command, port = [found, "-m", _SERVER, "--model", model, *_OPTIONS, *options], free_port(port)
    print(f"Starting vLLM with {model}. The first start downloads it. Its log is {log}.", file=sys.stderr)
    return server_process(command, port, "/health", log, environment, _START_S)
